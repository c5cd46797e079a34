import type { JSX } from 'preact';
import { withCommas } from '../../ui';
import type { Band, Unit } from '../types';

type Tracked = Pick<Unit, 'start' | 'strength' | 'recoverable' | 'bands' | 'band'>;

export interface Box {
  band: Band;
  mark: 'whole' | 'recoverable' | 'lost';
}

const mostBoxes = 100;
const pitch = 12;

/** How many points each box stands for, so that a host's track still fits. */
export function pointsPerBox(points: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((each) => points <= each * mostBoxes);
    if (step) return step;
  }
}

/** From full strength down. A box is crossed off only when all its points are gone. */
export function boxesOf({ start, strength, recoverable, bands, band }: Tracked): Box[] {
  const top = Math.max(start, strength + recoverable);
  const each = pointsPerBox(top);
  const count = Math.ceil(top / each);
  return Array.from({ length: count }, (_, index) => {
    const least = (count - index - 1) * each + 1;
    const colour = least >= bands.green_from ? 'green' : least >= bands.yellow_from ? 'yellow' : 'red';
    const mark = least <= strength ? 'whole' : least <= strength + recoverable ? 'recoverable' : 'lost';
    return { band: band === 'grey' ? band : colour, mark };
  });
}

/** A unit's boxes. Bands are parted by a gap; a loss is a cross, and a recoverable one a ring. */
export function Track({ unit, perRow = 20 }: { unit: Tracked; perRow?: number }): JSX.Element {
  const boxes = boxesOf(unit);
  const each = pointsPerBox(Math.max(unit.start, unit.strength + unit.recoverable));
  const size = boxes.length <= 12 ? 1.4 : 1;
  // One path for each look, since a hundred units would otherwise be thousands of elements.
  const paths: Record<string, string> = {};
  const draw = (look: string, path: string): string => (paths[look] = (paths[look] ?? '') + path);
  let x = 0;
  let width = 0;
  for (const [index, { band, mark }] of boxes.entries()) {
    x = index % perRow === 0 ? 1 : x + pitch + (band === boxes[index - 1].band ? 0 : 4);
    const y = 1 + Math.floor(index / perRow) * pitch;
    width = Math.max(width, x + pitch);
    draw(`box ${band} ${mark}`, `M${x} ${y}h10v10h-10z`);
    if (mark === 'lost') draw('pencil', `M${x + 1.5} ${y + 1.5}l7 7m0-7l-7 7`);
    if (mark === 'recoverable') draw('pencil', `M${x + 5} ${y + 2}a3 3 0 1 0 .01 0`);
  }
  const height = Math.ceil(boxes.length / perRow) * pitch;
  const label = `${unit.strength} of ${unit.start}, ${unit.band}${unit.recoverable ? `, ${unit.recoverable} recoverable` : ''}`;
  return (
    <span class="track">
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `calc(${width * size} * var(--track-unit, 1px))` }}
      >
        {Object.entries(paths).map(([look, path]) => (
          <path key={look} class={look} d={path} />
        ))}
      </svg>
      {each > 1 && <small>{withCommas(each)} to a box</small>}
    </span>
  );
}
