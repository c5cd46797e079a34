import type { Camera } from './camera';
import type { Point } from './layout';

/** A piece is an element with a data-piece key, such as "unit:Pikes". */
export interface Gestures {
  tap: (piece: string | undefined, at: Point) => void;
  /** `by` is how far it was carried, and `at` where the pointer was, if any. The piece stays in hand until the promise settles. */
  drop: (piece: string, by: Point, at?: Point) => Promise<unknown>;
}

const slop = 6;
const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const pieceUnder = (event: Event): HTMLElement | null => (event.target as Element).closest('[data-piece]');
const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Turns mouse, touch and keys on the frame into camera moves, taps and drops, until `signal`. */
export function watchGestures(frame: HTMLElement, camera: Camera, gestures: Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let start: Point = { x: 0, y: 0 };
  let held: HTMLElement | null = null;
  let moved = false;

  const carried = (to: Point): Point => ({ x: (to.x - start.x) / camera.zoom, y: (to.y - start.y) / camera.zoom });
  const putDown = (piece: HTMLElement | null): void => {
    piece?.style.removeProperty('translate');
    piece?.removeAttribute('data-held');
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => frame.addEventListener(name, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, (start = pointOf(event)));
    putDown(held);
    moved = pointers.size > 1;
    held = moved ? null : pieceUnder(event);
  });

  on('pointermove', (event) => {
    const [last, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last || event.buttons === 0 || (!moved && apart(start, now) < slop)) return;
    if (!moved) frame.setPointerCapture(event.pointerId);
    moved = true;
    pointers.set(event.pointerId, now);
    frame.toggleAttribute('data-panning', !held);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) {
      camera.zoomBy(apart(now, other) / Math.max(1, apart(last, other)), other);
    } else if (held) {
      const { x, y } = carried(now);
      held.toggleAttribute('data-held', true);
      held.style.translate = `${x}px ${y}px`;
    } else {
      camera.pan(now.x - last.x, now.y - last.y);
    }
  });

  const release = (event: PointerEvent): void => {
    const piece = held;
    held = null;
    frame.removeAttribute('data-panning');
    if (!pointers.delete(event.pointerId) || !piece || !moved) return;
    if (event.type === 'pointercancel') return putDown(piece);
    const at = pointOf(event);
    void gestures.drop(piece.dataset.piece as string, carried(at), camera.onTable(at)).finally(() => putDown(piece));
  };
  on('pointerup', release);
  on('pointercancel', release);

  on('click', (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !moved) gestures.tap(pieceUnder(event)?.dataset.piece, camera.onTable(pointOf(event)));
  });

  on('wheel', (event) => {
    event.preventDefault();
    camera.zoomBy(Math.exp(-Math.max(-120, Math.min(120, event.deltaY)) / (event.ctrlKey ? 150 : 600)), pointOf(event));
  });

  on('focusin', (event) => {
    const piece = pieceUnder(event);
    if (piece?.matches(':focus-visible')) camera.reveal(piece);
  });

  on('keydown', (event) => {
    const [arrow, piece] = [arrows[event.key], pieceUnder(event)];
    if (arrow && event.shiftKey && piece) {
      void gestures.drop(piece.dataset.piece as string, { x: arrow.x * 30, y: arrow.y * 30 });
    } else if (arrow) {
      camera.pan(-arrow.x * 60, -arrow.y * 60);
    } else if ('+=-'.includes(event.key) && !event.ctrlKey && !event.metaKey) {
      camera.zoomBy(event.key === '-' ? 0.8 : 1.25);
    } else {
      return;
    }
    event.preventDefault();
  });
}
