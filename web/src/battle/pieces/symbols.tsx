// Troop symbols, on a 40 by 40 grid.
import type { JSX } from 'preact';

export interface Troops {
  type?: string;
  weapon?: string;
  mounted?: boolean;
}

const sword = 'M20-2l2.4 4.5V27h-4.8V2.5zM12.5 27h15v2.8h-15zM18.5 29.8h3V37h-3zM20 36a2.6 2.6 0 1 0 .01 0z';
const axe = 'M18.7 0h2.6v42h-2.6zM21 5c4 1 7 0 9-3 4 5 4 12 0 17-2-4-5-6-9-6zM15 6h4v6h-4z';
const spear = 'M20-4c4 6 4 10 1.1 13V43h-2.2V9C16 6 16 2 20-4z';
const pike = 'M20-3l2.7 8-1.7 2v34h-2V7l-1.7-2z';
const bow =
  'M16 1c21 8 21 30 0 38l-.5-1.5c16.5-8 16.5-27 0-35zM15.5 2h1.1v36h-1.1zM4 19h28v-3l8 4-8 4v-3H4l-3 3h5l3-3v-2l-3-3H1z';
const crossbow =
  'M18.3 9h3.4v30h-3.4zM20 0l3.5 7H21v3h-2V7h-2.5zM1 20C9 6 31 6 39 20l-1.4 1C29 11 11 11 2.4 21zM2 20l18 7 18-7v1.3l-18 7-18-7z';
const horse =
  'M10 39c0-8 6-10 9-17-3 2-6 1.5-8 4-2 2.5-5 1.5-6.5-.5-1-1.5-.5-3 .5-4.5l8-12 .5-7 4.5 4 2-4 2 4.5C33 8 36 22 34 39zM14 13.5a1.4 1.4 0 1 0 .01 0z';

const shape = (path: string, transform = ''): string => `<path d='${path}' transform='${transform}'/>`;
const turned = (degrees: number): string => `rotate(${degrees} 20 20)`;

function drawing({ type, weapon, mounted }: Troops, alone: boolean): string {
  const shoots = weapon === 'bow' || weapon === 'crossbow';
  if (mounted && shoots)
    return shape(horse, 'translate(8 3) scale(.92)') + shape(bow, 'translate(16 17) scale(-.55 .55)');
  if (mounted) return `<path d='${horse}' fill-rule='evenodd'/>`;
  if (shoots) return weapon === 'bow' ? shape(bow, turned(-35)) : shape(crossbow);
  const long = type === 'pikemen' || weapon === 'polearm' || weapon === 'pike';
  if (long && !alone) return [-10, 0, 10].map((x) => shape(pike, `translate(${x} 1) ${turned(18)}`)).join('');
  const arm = long ? pike : weapon === 'axe' ? axe : weapon === 'spear' ? spear : sword;
  return shape(arm, turned(40)) + (alone ? '' : shape(arm, `matrix(-1 0 0 1 40 0) ${turned(40)}`));
}

// As a background a symbol is one thing to paint, where inline it would be several layers' worth for each counter.
const picture = (box: string, shapes: string): JSX.CSSProperties => ({
  backgroundImage: `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='${box}' fill='%23fdf8ec'>${shapes}</svg>")`,
});

/** In cream, for a side's card. `alone` draws one fighter's weapon, not a unit's. */
export function TroopSymbol({ troops, alone = false }: { troops: Troops; alone?: boolean }): JSX.Element {
  return <span class="symbol" style={picture('-2 -2 44 44', drawing(troops, alone))} />;
}

const marks = [
  'M5 .5a4.5 4.5 0 1 0 .01 0z',
  'M5 0l5 9.5H0z',
  'M1 1h8v8H1z',
  'M5 0l5 5-5 5-5-5z',
  'M3.5 0h3v3.5H10v3H6.5V10h-3V6.5H0v-3h3.5z',
  'M0 .5h10L5 10z',
];

/** Each side has a shape as well as a colour. */
export function SideMark({ side }: { side: number }): JSX.Element {
  return (
    <svg class={`side-mark ${sideClass(side)}`} viewBox="0 0 10 10" aria-hidden>
      <path d={marks[side % marks.length]} />
    </svg>
  );
}

/** The same in cream, for a counter's corner. */
export function CornerMark({ side }: { side: number }): JSX.Element {
  return <span class="corner-mark" style={picture('0 0 10 10', shape(marks[side % marks.length]))} />;
}

export const sideClass = (side: number): string => `side-${side % marks.length}`;

/** A small counter that shows only its troops. */
export function Chit({ troops, side, alone }: { troops: Troops; side: number; alone?: boolean }): JSX.Element {
  return (
    <span class={`chit ${sideClass(side)}`}>
      <TroopSymbol troops={troops} alone={alone} />
    </span>
  );
}
