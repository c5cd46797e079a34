// The server's looks and stamps, made ready for a canvas.
import { hexRadius } from './geometry';
import type { ChartReply, Look, Point, Stroke } from './types';

export type Coat = 'ground' | 'land' | 'marks';

const spriteReach = hexRadius + 6;
const mostSpritePixels = 24_000_000;

const escaped = (text: string): string => text.replace(/[^\w\s#.,-]/g, '');

function svgOf({ path, fill, stroke, width, at, scale }: Stroke): string {
  const paint = `fill="${escaped(fill) || 'none'}" stroke="${escaped(stroke) || 'none'}" stroke-width="${width}"`;
  return `<path d="${escaped(path)}" ${paint} transform="translate(${at.join(' ')}) scale(${scale})"/>`;
}

export class Artwork {
  readonly outline: Path2D;
  /** Each look's colour as a pixel of an ImageData. */
  readonly pixels: Uint32Array;
  private readonly sheets = new Map<number, number[]>();
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private spritePixels = 0;

  constructor(readonly chart: ChartReply) {
    this.outline = new Path2D(chart.outline);
    for (const [column, row, looks] of chart.sheets) this.sheets.set(this.sheetKey(column, row), looks);
    const bytes = chart.looks.flatMap(({ colour }) =>
      colour ? [...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255] : [0, 0, 0, 0],
    );
    this.pixels = new Uint32Array(new Uint8Array(bytes).buffer);
  }

  private sheetKey(column: number, row: number): number {
    return Math.floor(column / this.chart.side) * 16_384 + Math.floor(row / this.chart.side);
  }

  lookAt(column: number, row: number): number {
    const { side } = this.chart;
    return this.sheets.get(this.sheetKey(column, row))?.[(row & (side - 1)) * side + (column & (side - 1))] ?? 0;
  }

  /** Stamps as an image of their own, for a token or a swatch. */
  svg(stamps: string[], reach: number, colour = ''): string {
    const ground = colour && `<path d="${escaped(this.chart.outline)}" fill="${escaped(colour)}"/>`;
    const paths = stamps.flatMap((name) => this.chart.stamps[name].map(svgOf)).join('');
    const box = `viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}"`;
    return `<svg ${box} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${ground}${paths}</svg>`;
  }

  /** One coat of a look, with the hex's centre in its middle. `scale` is in pixels to a unit of the drawing. */
  sprite(look: number, coat: Coat, scale: Point): HTMLCanvasElement {
    const key = `${look} ${coat} ${scale}`;
    let sprite = this.sprites.get(key);
    if (sprite) return sprite;
    if (this.spritePixels > mostSpritePixels) {
      this.sprites.clear();
      this.spritePixels = 0;
    }
    const [width, height] = scale.map((each) => 2 * Math.ceil(spriteReach * each));
    sprite = Object.assign(document.createElement('canvas'), { width, height });
    const pen = sprite.getContext('2d')!;
    pen.setTransform(scale[0], 0, 0, scale[1], width / 2, height / 2);
    this.paint(pen, this.chart.looks[look], coat, scale[0]);
    this.sprites.set(key, sprite);
    this.spritePixels += width * height;
    return sprite;
  }

  private paint(pen: CanvasRenderingContext2D, look: Look, coat: Coat, scale: number): void {
    pen.lineCap = pen.lineJoin = 'round';
    if (coat === 'ground') {
      // Sprites land on whole pixels, so each spills over a little to leave no seam.
      pen.fillStyle = pen.strokeStyle = look.colour;
      pen.lineWidth = 1.5 / scale;
      pen.fill(this.outline);
      pen.stroke(this.outline);
      return;
    }
    for (const stroke of look[coat].flatMap((name) => this.chart.stamps[name])) {
      const path = new Path2D(stroke.path);
      pen.save();
      pen.translate(...stroke.at);
      pen.scale(stroke.scale, stroke.scale);
      pen.fillStyle = stroke.fill;
      pen.strokeStyle = stroke.stroke;
      pen.lineWidth = stroke.width;
      pen.setLineDash(stroke.dash ? [stroke.dash] : []);
      if (stroke.fill) pen.fill(path);
      if (stroke.stroke) pen.stroke(path);
      pen.restore();
    }
  }
}
