import type { JSX } from 'preact';

// Where a d6's pips stand, on a three by three grid read row by row.
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pipPaths = pips.map((spots) =>
  spots.map((at) => `M${9 + (at % 3) * 7} ${9 + Math.floor(at / 3) * 7}h0`).join(''),
);

const square = 'M7 2h18a5 5 0 0 1 5 5v18a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5V7a5 5 0 0 1 5-5z';
const outlines: Record<number, string> = {
  4: 'M16 1l15 27H1z',
  8: 'M16 1l15 15-15 15L1 16z',
  10: 'M16 1l15 14-3 8-12 8-12-8-3-8z',
  12: 'M16 1l15 11-5.5 18h-19L1 12z',
  20: 'M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z',
  100: 'M16 1a15 15 0 1 0 .01 0z',
};

export interface DieProps {
  sides: number;
  face: number;
  /** A hit is filled, a save is filled and ringed, a miss is hollow, and a dropped die is struck through. */
  mark?: 'hit' | 'save' | 'miss' | 'dropped';
  size?: 'small' | 'large';
}

export function Die({ sides, face, mark, size }: DieProps): JSX.Element {
  const name = `d${sides}: ${face}${mark ? `, ${mark}` : ''}`;
  return (
    <svg class={`die ${mark ?? ''} ${size ?? ''}`} viewBox="0 0 32 32" role="img" aria-label={name}>
      <path class="body" d={outlines[sides] ?? square} />
      {sides === 6 && pipPaths[face - 1] ? (
        <path class="pips" d={pipPaths[face - 1]} />
      ) : (
        <text x="16" y={sides === 4 ? 24 : 21.5} font-size={Math.abs(face) > 99 ? 12 : 16}>
          {face}
        </text>
      )}
      {mark === 'dropped' && <path class="strike" d="M2 30L30 2" />}
    </svg>
  );
}
