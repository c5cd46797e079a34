// Where a hex is on the screen. Distances and routes are the server's.
import type { Frame, Point } from './types';

export type Cell = [column: number, row: number];

export const hexRadius = 50;
export const hexHeight = hexRadius * Math.sqrt(3);
export const columnWidth = hexRadius * 1.5;

export function cellOf(name: string): Cell {
  const [, column, row] = name.match(/^(-?\d+)\.(-?\d+)$/) ?? name.match(/^(-?\d\d)(-?\d\d)$/) ?? [];
  return [Number(column), Number(row)];
}

export function nameOf(cell: Cell): string {
  const halves = cell.map((number) => (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(2, '0'));
  return halves.join(cell.some((number) => Math.abs(number) > 99) ? '.' : '');
}

const turned = ([x, y]: Point, frame: Frame): Point => (frame.pointed ? [y, x] : [x, y]);
const flatCentre = ([column, row]: Cell): Point => [column * columnWidth, (row + (column & 1 ? 0 : 0.5)) * hexHeight];

/** From the flat drawing, in which columns run east, to the map's own units. */
function toMap(flat: Point, frame: Frame): Point {
  const [x, y] = turned(flat, frame);
  return [frame.origin[0] + x * frame.scale[0], frame.origin[1] + y * frame.scale[1]];
}

export function toFlat([x, y]: Point, frame: Frame): Point {
  return turned([(x - frame.origin[0]) / frame.scale[0], (y - frame.origin[1]) / frame.scale[1]], frame);
}

export const centreOf = (cell: Cell, frame: Frame): Point => toMap(flatCentre(cell), frame);
export const pointOf = (hex: string, frame: Frame): Point => centreOf(cellOf(hex), frame);

/** The row of the hex in that column at this height of the flat drawing. */
export const rowAt = (column: number, y: number): number => Math.round(y / hexHeight - (column & 1 ? 0 : 0.5));

export function cellAt(point: Point, frame: Frame): Cell {
  const [x, y] = toFlat(point, frame);
  const west = Math.floor(x / columnWidth);
  const [first, second] = [west, west + 1].map((column): Cell => [column, rowAt(column, y)]);
  const reach = (cell: Cell): number => Math.hypot(flatCentre(cell)[0] - x, flatCentre(cell)[1] - y);
  return reach(first) <= reach(second) ? first : second;
}

/** Clockwise from the corner that begins the northern side; `reach` is a share of the way out. */
export function cornersOf(cell: Cell, frame: Frame, reach = 1): Point[] {
  const [x, y] = flatCentre(cell);
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = ((corner - 0.5) * Math.PI) / 3;
    return toMap([x + hexRadius * reach * Math.sin(angle), y - hexRadius * reach * Math.cos(angle)], frame);
  });
}

/** The hex across the side that begins at each of those corners. */
export function cellsRound(cell: Cell, frame: Frame): Cell[] {
  const beyond = cornersOf(cell, frame, 2);
  return beyond.map(([x, y], side) => {
    const [nextX, nextY] = beyond[(side + 1) % 6];
    return cellAt([(x + nextX) / 2, (y + nextY) / 2], frame);
  });
}

/** Every hex that touches a rectangle of the map. */
export function cellsOver(least: Point, most: Point, frame: Frame): Cell[] {
  const [[left, top], [right, bottom]] = [toFlat(least, frame), toFlat(most, frame)];
  const cells: Cell[] = [];
  for (let column = Math.floor(left / columnWidth); column <= Math.ceil(right / columnWidth); column++) {
    const last = rowAt(column, bottom + 6);
    for (let row = rowAt(column, top - 6); row <= last; row++) cells.push([column, row]);
  }
  return cells;
}
