// Where things lie on the table, in its own units. A counter is 76 across.
import { hasLeft, type Position, sideNumber, type Unit, type Zone } from '../types';

export interface Point {
  x: number;
  y: number;
}

/** Given by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Spot extends Point {
  scale: number;
  /** Which way the unit looks: -1 up the table, 1 down. */
  facing: number;
}

/** Where the player has put things, by keys such as "unit:Pikes" and "zone:Ford". */
export type Places = Record<string, Point>;

export interface Layout {
  /** All there is to see. */
  bounds: Box;
  /** The field proper, which stays put as units come and go. */
  ground: Box;
  zones: Map<string, Box>;
  units: Map<string, Spot>;
  /** On open ground, the heights of the lines that mark each step. */
  steps: number[];
}

export const hexRadius = 72;
const hexHeight = Math.sqrt(3) * hexRadius;
const berth = { width: 116, height: 122 };
// Counters that share a hex stand shoulder to shoulder, and their names are cut short.
const narrowBerth = { width: 84, height: 102 };

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function around(boxes: Box[], margin: number): Box {
  const extent = (centre: 'x' | 'y', size: 'width' | 'height'): [number, number] => {
    const least = boxes.reduce((low, box) => Math.min(low, box[centre] - box[size] / 2), Infinity);
    const most = boxes.reduce((high, box) => Math.max(high, box[centre] + box[size] / 2), -Infinity);
    return [(least + most) / 2, most - least + 2 * margin];
  };
  const [[x, width], [y, height]] = [extent('x', 'width'), extent('y', 'height')];
  return { x, y, width, height };
}

function hexBox({ column = 0, row = 0 }: Zone): Box {
  const y = (row + (column % 2 === 0 ? 0.5 : 0)) * hexHeight;
  return { x: column * 1.5 * hexRadius, y, width: 2 * hexRadius, height: hexHeight };
}

/** Ranks of zones by their steps from the first, which lies at the player's edge. */
function rankedPoints(zones: Zone[]): Point[] {
  const byName = new Map(zones.map((zone) => [zone.name, zone]));
  const ranks = new Map<string, number>();
  for (const start of zones) {
    if (ranks.has(start.name)) continue;
    ranks.set(start.name, Math.max(-1, ...ranks.values()) + 1);
    for (const [name, rank] of ranks) {
      for (const next of byName.get(name)?.next ?? []) if (!ranks.has(next)) ranks.set(next, rank + 1);
    }
  }
  const rows = groupBy(zones, ({ name }) => ranks.get(name));
  // A long road winds, so that it fills the table and its counters stay large.
  const winds = rows.size === zones.length && zones.length > 3;
  return zones.map((zone) => {
    const rank = ranks.get(zone.name) as number;
    if (winds) return { x: rank % 2, y: -rank / 2 };
    const row = rows.get(rank) as Zone[];
    return { x: row.indexOf(zone) - (row.length - 1) / 2, y: -rank };
  });
}

/** A scenario's own x and y may be in any unit: they are stretched until no two zones touch. */
function givenPoints(zones: Zone[]): Point[] | undefined {
  if (zones.some((zone) => zone.x === undefined || zone.y === undefined)) return;
  const points = zones as Point[];
  let nearest = Infinity;
  for (const [index, one] of points.entries()) {
    for (const other of points.slice(0, index)) {
      nearest = Math.min(nearest, Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)));
    }
  }
  return nearest > 0 ? points.map(({ x, y }) => ({ x: x / nearest, y: y / nearest })) : undefined;
}

function zoneBoxes({ field, units }: Position, places: Places): Map<string, Box> {
  if (field.kind === 'grid') return new Map(field.zones.map((zone) => [zone.name, hexBox(zone)]));
  const across = Math.max(2, Math.ceil(Math.sqrt((2 * units.length) / field.zones.length)));
  const size = { width: across * berth.width + 24, height: (across - 1) * berth.height + 60 };
  const points = givenPoints(field.zones) ?? rankedPoints(field.zones);
  return new Map(
    field.zones.map(({ name }, index) => {
      const own = { x: points[index].x * (size.width + 44), y: points[index].y * (size.height + 36) };
      return [name, { ...(places[`zone:${name}`] ?? own), ...size }];
    }),
  );
}

/** Shares a box among units, shrinking them only as far as it must. */
function pack(units: Unit[], box: Box, place: (unit: Unit, point: Point, scale: number) => void, room = berth): void {
  const scaleWith = (columns: number): number =>
    Math.min(1, box.width / columns / room.width, box.height / Math.ceil(units.length / columns) / room.height);
  let columns = units.length;
  for (let fewer = columns - 1; fewer > 0; fewer--) if (scaleWith(fewer) > scaleWith(columns)) columns = fewer;
  const scale = scaleWith(columns);
  const rows = Math.ceil(units.length / columns);
  for (const [index, unit] of units.entries()) {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, units.length - row * columns);
    const x = box.x + ((index % columns) - (inRow - 1) / 2) * room.width * scale;
    place(unit, { x, y: box.y + ((row - (rows - 1) / 2) * room.height - 9) * scale }, scale);
  }
}

const facingOf = (position: Position, unit: Unit): number =>
  position.sides[sideNumber(position, unit.side)].camp === position.sides[0].camp ? -1 : 1;

function layOutZones(position: Position, places: Places): Layout {
  const zones = zoneBoxes(position, places);
  const units = new Map<string, Spot>();
  const place = (unit: Unit, point: Point, scale: number): void =>
    void units.set(unit.name, { ...point, scale, facing: facingOf(position, unit) });
  const ground = around([...zones.values()], 0);
  const boxes = [ground];
  for (const [zone, present] of groupBy(position.units, (unit) => (hasLeft(unit) ? undefined : unit.zone))) {
    const box = zones.get(zone ?? '');
    if (!box) {
      // Those who have left lie small along the table's edge.
      boxes.push({ ...ground, y: ground.y + ground.height / 2 + 52, height: 80 });
      pack(present, boxes[1], place);
    } else if (position.field.kind === 'grid') {
      pack(present, { ...box, width: box.width * 0.86, height: box.height * 0.96 }, place, narrowBerth);
    } else {
      pack(present, { ...box, y: box.y + 14, width: box.width - 16, height: box.height - 44 }, place);
    }
  }
  return { bounds: around(boxes, 24), ground: around([ground], 12), zones, units, steps: [] };
}

function layOutOpenGround(position: Position, places: Places): Layout {
  const lines = groupBy(position.units, (unit) => facingOf(position, unit));
  const longest = Math.max(...[...lines.values()].map((line) => line.length));
  const columns = Math.min(longest, Math.max(6, Math.ceil(Math.sqrt(longest * 4))));
  const depth = Math.ceil(longest / columns) * berth.height;
  const distance = position.field.distance ?? 0;
  // A long approach is drawn shorter.
  const step = Math.min(berth.height * 0.8, 480 / Math.max(1, distance));
  const units = new Map<string, Spot>();
  for (const [facing, line] of lines) {
    for (const [index, unit] of line.entries()) {
      const row = Math.floor(index / columns);
      const x = ((index % columns) - (Math.min(columns, line.length - row * columns) - 1) / 2) * berth.width;
      const back = (distance / 2 - (unit.advanced ?? 0)) * step + (row + 0.6) * berth.height;
      units.set(unit.name, { ...(places[`unit:${unit.name}`] ?? { x, y: -facing * (back - 9) }), scale: 1, facing });
    }
  }
  const table = { x: 0, y: 0, width: Math.max(3, columns) * berth.width, height: distance * step + 2 * depth + 40 };
  const berths = [...units.values()].map((spot) => ({ ...spot, ...berth }));
  const steps = distance > 20 ? [] : Array.from({ length: distance + 1 }, (_, index) => (index - distance / 2) * step);
  return { bounds: around([table, ...berths], 24), ground: around([table], 12), zones: new Map(), units, steps };
}

export const layOut = (position: Position, places: Places): Layout =>
  position.field.kind === 'open' ? layOutOpenGround(position, places) : layOutZones(position, places);

/** The name of the nearest box that holds the point. */
export function boxAt(boxes: Iterable<[string, Box]>, { x, y }: Point): string | undefined {
  let found: string | undefined;
  let nearest = Infinity;
  for (const [name, box] of boxes) {
    const distance = Math.hypot(x - box.x, y - box.y);
    if (Math.abs(x - box.x) > box.width / 2 || Math.abs(y - box.y) > box.height / 2 || distance >= nearest) continue;
    [found, nearest] = [name, distance];
  }
  return found;
}
