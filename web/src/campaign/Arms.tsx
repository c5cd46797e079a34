import './arms.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

const shield = 'M3 3h34v19c0 11-9 18-17 22C12 40 3 33 3 22z';
const ordinaries = [
  'M0 33L20 13l20 20v10L20 23 0 43z', // chevron
  'M0 0h9l31 36v12L0 8z', // bend
  'M16 0h8v15h16v8H24v25h-8V23H0v-8h16z', // cross
  'M20 0h20v21H0v27h20z', // quarterly
  'M0 12q5-4 10 0t10 0 10 0 10 0v7q-5 4-10 0t-10 0-10 0-10 0zM0 27q5-4 10 0t10 0 10 0 10 0v7q-5 4-10 0t-10 0-10 0-10 0z', // bars wavy
  'M8 0h24L20 38z', // pile
  'M20 8l11 14-11 14L9 22z', // lozenge
  'M0 0h40v12l-7 7-6.5-7-6.5 7-6.5-7L7 19l-7-7z', // chief indented
];

/** A coat of arms that follows from a name. */
export function Arms({ name, colour }: { name: string; colour?: string }): JSX.Element {
  const id = useId();
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);
  return (
    <svg class="arms" viewBox="0 0 40 47" aria-hidden="true">
      <clipPath id={id}>
        <path d={shield} />
      </clipPath>
      <path d={shield} fill={colour ?? `var(--card-${hash % 6})`} />
      <path
        d={ordinaries[(hash >> 3) % 8]}
        fill={hash & 64 ? 'var(--gilt)' : 'var(--on-spine)'}
        clip-path={`url(#${id})`}
      />
      <path d={shield} fill="none" stroke="var(--ink)" stroke-width="1.5" stroke-linejoin="round" />
    </svg>
  );
}
