import type { Box, Point } from './layout';

/** Pans and zooms the table by writing its transform, so that nothing is drawn again meanwhile. */
export class Camera {
  private x = 0;
  private y = 0;
  private bounds?: Box;
  /** Until the player moves it, the camera keeps the whole field in view. */
  private following = true;
  zoom = 1;

  constructor(
    private readonly frame: HTMLElement,
    private readonly table: HTMLElement,
  ) {}

  follow(bounds = this.bounds): void {
    this.bounds = bounds;
    if (!this.following || !bounds) return;
    this.zoom = Math.min(1.3, this.frame.clientWidth / bounds.width, this.frame.clientHeight / bounds.height);
    this.x = this.frame.clientWidth / 2 - bounds.x * this.zoom;
    this.y = this.frame.clientHeight / 2 - bounds.y * this.zoom;
    this.show();
  }

  fit(): void {
    this.following = true;
    this.follow();
  }

  pan(x: number, y: number): void {
    this.following = false;
    this.x += x;
    this.y += y;
    this.show();
  }

  /** Zooms about a point of the window, by default the frame's centre. */
  zoomBy(factor: number, about = this.centre()): void {
    const fixed = this.onTable(about);
    const zoom = Math.min(4, Math.max(0.04, this.zoom * factor));
    const change = this.zoom - zoom;
    this.zoom = zoom;
    this.pan(fixed.x * change, fixed.y * change);
  }

  /** Brings a piece that has taken the keyboard's focus into view. */
  reveal(piece: Element): void {
    const [box, frame] = [piece.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom)
      return;
    const centre = this.centre();
    this.pan(centre.x - box.left - box.width / 2, centre.y - box.top - box.height / 2);
  }

  centre(): Point {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  onTable({ x, y }: Point): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: Math.round((x - left - this.x) / this.zoom), y: Math.round((y - top - this.y) / this.zoom) };
  }

  private show(): void {
    this.table.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.zoom})`;
  }
}
