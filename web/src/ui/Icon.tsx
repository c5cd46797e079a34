import type { JSX } from 'preact';
import { icons } from './icons';

export type IconName = keyof typeof icons;

/** Without a label it is decoration, which a screen reader skips. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" role={label ? 'img' : undefined} aria-label={label} aria-hidden={!label}>
      <path d={icons[name]} />
    </svg>
  );
}
