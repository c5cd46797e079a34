// The hexes, painted on canvas tiles so that panning only ever moves finished pictures.
import * as L from 'leaflet';
import type { Artwork, Coat } from './Artwork';
import { type Cell, cellsOver, cellsRound, centreOf, columnWidth, cornersOf, nameOf, rowAt, toFlat } from './geometry';
import type { Frame, Point } from './types';

export interface HexScene {
  art: Artwork;
  frame: Frame;
  /** The colour of each held hex, by name. */
  held: Map<string, string>;
  overPicture: boolean;
  terrain: boolean;
  grid: boolean;
  numbers: boolean;
  fog: boolean;
  /** Draws the grid boldly, to line it up. */
  aligning: boolean;
}

const tileSide = 256;
// Widths of a column on the screen, in pixels, from which each thing is worth drawing.
const shapesFrom = 13;
const gridFrom = 16;
const numbersFrom = 48;

class TilePainter {
  private readonly pen: CanvasRenderingContext2D;
  /** Pixels of the canvas to a unit of the map. */
  private readonly zoom: number;
  private readonly corner: Point;
  private readonly columnOnScreen: number;
  private readonly density: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    { x, y, z }: L.Coords,
    private readonly scene: HexScene,
  ) {
    this.columnOnScreen = columnWidth * scene.frame.scale[0] * 2 ** z;
    this.density = this.columnOnScreen < shapesFrom ? 1 : Math.min(2, Math.ceil(devicePixelRatio));
    canvas.width = canvas.height = tileSide * this.density;
    this.pen = canvas.getContext('2d')!;
    this.zoom = 2 ** z * this.density;
    this.corner = [(x * tileSide) / 2 ** z, (y * tileSide) / 2 ** z];
  }

  paint(): void {
    const { scene } = this;
    if (this.columnOnScreen < shapesFrom) return scene.terrain ? this.paintFromAfar() : undefined;
    const cells = cellsOver(this.corner, this.mapPoint(this.canvas.width, this.canvas.width), scene.frame);
    const known = (cell: Cell): boolean => scene.art.chart.looks[scene.art.lookAt(...cell)].colour !== '';
    if (scene.overPicture && scene.fog) {
      this.pen.fillStyle = `${scene.art.chart.fog}d8`;
      this.pen.fill(this.outlines(cells.filter((cell) => !known(cell))));
    }
    this.pen.globalAlpha = scene.overPicture ? 0.7 : 1;
    if (scene.terrain) this.stamp(cells.filter(known), 'ground');
    this.pen.globalAlpha = 1;
    this.shade(cells);
    if (scene.aligning || (scene.grid && this.columnOnScreen >= gridFrom)) this.rule(cells);
    if (scene.terrain) this.stamp(cells, 'land');
    this.stamp(cells, 'marks');
    if (scene.numbers && this.columnOnScreen >= numbersFrom) this.number(cells.filter(known));
  }

  private mapPoint(x: number, y: number): Point {
    return [this.corner[0] + x / this.zoom, this.corner[1] + y / this.zoom];
  }

  private pixel([x, y]: Point): Point {
    return [(x - this.corner[0]) * this.zoom, (y - this.corner[1]) * this.zoom];
  }

  /** Each hex as a brick of colour, in a time that does not grow with their number. */
  private paintFromAfar(): void {
    const { art, frame } = this.scene;
    const image = new ImageData(tileSide, tileSide);
    const pixels = new Uint32Array(image.data.buffer);
    const flat = Array.from({ length: tileSide }, (_, at) => toFlat(this.mapPoint(at, at), frame));
    const [acrossStep, downStep] = frame.pointed ? [tileSide, 1] : [1, tileSide];
    for (let across = 0; across < tileSide; across++) {
      const column = Math.round(flat[across][0] / columnWidth);
      for (let down = 0; down < tileSide; down++) {
        pixels[across * acrossStep + down * downStep] = art.pixels[art.lookAt(column, rowAt(column, flat[down][1]))];
      }
    }
    this.pen.putImageData(image, 0, 0);
  }

  private stamp(cells: Cell[], coat: Coat): void {
    const { art, frame } = this.scene;
    const scale: Point = [frame.scale[0] * this.zoom, frame.scale[1] * this.zoom];
    const sprites: HTMLCanvasElement[] = [];
    for (const cell of cells) {
      const look = art.lookAt(...cell);
      if (art.chart.looks[look][coat === 'ground' ? 'colour' : coat].length === 0) continue;
      const sprite = (sprites[look] ??= art.sprite(look, coat, scale));
      const [x, y] = this.pixel(centreOf(cell, frame));
      this.pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
    }
  }

  private outlines(cells: Cell[], corners = 6): Path2D {
    const path = new Path2D();
    for (const cell of cells) {
      const [first, ...rest] = cornersOf(cell, this.scene.frame).slice(0, corners);
      path.moveTo(...this.pixel(first));
      for (const corner of rest) path.lineTo(...this.pixel(corner));
    }
    return path;
  }

  private rule(cells: Cell[]): void {
    const { aligning, overPicture } = this.scene;
    this.pen.strokeStyle = aligning ? '#d1007a' : overPicture ? '#20150566' : '#6b5b3e38';
    this.pen.lineWidth = this.density * (aligning ? 1.5 : 1);
    // Three sides of each hex make the whole grid.
    this.pen.stroke(this.outlines(cells, 4));
  }

  private shade(cells: Cell[]): void {
    const { held, frame } = this.scene;
    for (const cell of held.size > 0 ? cells : []) {
      const colour = held.get(nameOf(cell));
      if (!colour) continue;
      const shape = this.outlines([cell]);
      const corners = cornersOf(cell, frame).map((corner) => this.pixel(corner));
      const frontier = new Path2D();
      cellsRound(cell, frame).forEach((next, side) => {
        if (held.get(nameOf(next)) === colour) return;
        frontier.moveTo(...corners[side]);
        frontier.lineTo(...corners[(side + 1) % 6]);
      });
      this.pen.save();
      this.pen.clip(shape);
      Object.assign(this.pen, { fillStyle: `${colour}29`, strokeStyle: colour, lineCap: 'round' });
      this.pen.lineWidth = Math.min(7, this.columnOnScreen / 8) * this.density;
      this.pen.fill(shape);
      this.pen.stroke(frontier);
      this.pen.restore();
    }
  }

  private number(cells: Cell[]): void {
    const { frame } = this.scene;
    const font = `${Math.min(12, this.columnOnScreen / 8) * this.density}px 'Source Sans', sans-serif`;
    Object.assign(this.pen, { font, textAlign: 'center', fillStyle: '#2c2218b0' });
    for (const cell of cells) {
      const [x, y] = this.pixel(centreOf(cell, frame));
      this.pen.fillText(nameOf(cell), x, y - 33 * frame.scale[1] * this.zoom);
    }
  }
}

export class HexLayer extends L.GridLayer {
  private readonly tiles = new Map<HTMLCanvasElement, L.Coords>();

  constructor(private scene: HexScene) {
    super({ tileSize: tileSide, minZoom: -20, maxZoom: 20, zIndex: 2, updateWhenIdle: false, updateInterval: 50 });
    this.on('tileunload', ({ tile }) => this.tiles.delete(tile as unknown as HTMLCanvasElement));
  }

  protected override createTile(coords: L.Coords): HTMLElement {
    const canvas = document.createElement('canvas');
    this.tiles.set(canvas, coords);
    new TilePainter(canvas, coords, this.scene).paint();
    return canvas;
  }

  /** Paints the tiles again where they are, which does not flicker as `redraw` would. */
  show(scene: HexScene): void {
    this.scene = scene;
    for (const [canvas, coords] of this.tiles) new TilePainter(canvas, coords, scene).paint();
  }
}
