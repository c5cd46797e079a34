// What is chalked on the field between the pieces: goals, marches, ranges, engagements, the blow in hand and panic.
import type { JSX } from 'preact';
import { sideClass } from '../pieces/symbols';
import { type BattleEvent, hasLeft, type Position, sideNumber } from '../types';
import type { Box, Layout, Point } from './layout';
import { outline } from './Terrain';

export interface Blow {
  unit?: string;
  target?: string;
}

interface MarkingsProps {
  position: Position;
  layout: Layout;
  /** Zones that the chosen unit may be sent to. */
  destinations: string[];
  /** The commanders whose range is shown. */
  ranges: string[];
  blows: Blow[];
  panics: BattleEvent[];
}

/** A bowed arrow that stops short of both counters. */
function arrow(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const clear = Math.min(46, length / 3);
  const bow = Math.min(46, 22 + length / 10);
  const via = { x: (from.x + to.x) / 2 + dy * bow, y: (from.y + to.y) / 2 - dx * bow };
  const tip = { x: to.x - dx * clear + dy * 12, y: to.y - dy * clear - dx * 12 };
  const heading = Math.atan2(tip.y - via.y, tip.x - via.x);
  const barb = (turn: number): string =>
    `${tip.x - 14 * Math.cos(heading + turn)} ${tip.y - 14 * Math.sin(heading + turn)}`;
  const tail = `${from.x + dx * clear + dy * 12} ${from.y + dy * clear - dx * 12}`;
  return `M${tail}Q${via.x} ${via.y} ${tip.x} ${tip.y}M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`;
}

export function Markings({ position, layout, destinations, ranges, blows, panics }: MarkingsProps): JSX.Element {
  const outlines = (zones: string[]): string =>
    zones
      .map((zone) => layout.zones.get(zone))
      .filter((box): box is Box => !!box)
      .map((box) => outline(position.field, box))
      .join('');
  // One that has left is drawn at the table's edge, but did what it did where it stood.
  const lastStood = new Map(position.units.filter(hasLeft).map(({ name, zone }) => [name, zone]));
  const whereIs = (name: string): Point | undefined =>
    layout.zones.get(lastStood.get(name) ?? '') ?? layout.units.get(name);
  const between = ({ unit = '', target = '' }: Blow, draw: (from: Point, to: Point) => string): string => {
    const [from, to] = [whereIs(unit), whereIs(target)];
    return from && to && from !== to ? draw(from, to) : '';
  };
  const engagements = position.units
    .flatMap(({ name, engaged }) => engaged.map((target) => ({ unit: name, target })))
    .map((pair) => between(pair, (from, to) => `M${from.x} ${from.y}L${to.x} ${to.y}`))
    .join('');
  return (
    <>
      <svg class="layer" aria-hidden>
        {position.commanders
          .filter(({ name }) => ranges.includes(name))
          .map(({ name, side, reach }) => (
            <path key={name} class={`range ${sideClass(sideNumber(position, side))}`} d={outlines(reach)} />
          ))}
        {position.goals.map(({ side, zones }, index) => (
          <path key={index} class={`goal ${sideClass(sideNumber(position, side))}`} d={outlines(zones)} />
        ))}
        {position.units.map((unit) => {
          const [from, to] = [layout.units.get(unit.name), layout.zones.get(unit.bound_for ?? '')];
          if (!from || !to || hasLeft(unit)) return null;
          return (
            <path key={unit.name} class={`march ${sideClass(sideNumber(position, unit.side))}`} d={arrow(from, to)} />
          );
        })}
        <path class="destination" d={outlines(destinations)} />
        <path class="engagement" d={engagements} />
      </svg>
      <svg class="layer above" aria-hidden>
        <path class="blow" d={blows.map((blow) => between(blow, arrow)).join('')} />
        {panics.map((panic, turn) => (
          <path key={`${panic.step} ${turn}`} class="panic" style={{ '--turn': turn }} d={between(panic, arrow)} />
        ))}
      </svg>
    </>
  );
}
