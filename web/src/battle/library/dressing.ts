// How a battle's table is dressed: its picture, portraits, pinned notes and where pieces were put. No rule reads it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refresh, useQuery } from '../../frame';
import { call, fileUrl, Problem } from '../../transport';
import { toastProblem } from '../../ui';
import type { Places, Point } from '../field/layout';
import { unchangedOr } from '../pieces/memo';

export interface Picture {
  name: string;
  width: number;
  height: number;
}

export interface Dressing {
  picture?: Picture;
  /** By keys such as "unit:Pikes". */
  portraits: Record<string, string>;
  notes: Record<string, Point & { text: string }>;
  places: Places;
}

/** A JSON merge patch, in which null removes. */
export type Dress = (patch: Partial<Record<keyof Dressing, unknown>>) => Promise<void>;

interface Dressed {
  revision: number;
  dressing: Dressing;
}

const bare: Dressing = { portraits: {}, notes: {}, places: {} };

export const pictureUrl = (name?: string): string | undefined =>
  name && fileUrl('tabletop picture', { name }, { keep: true });

export function useDressing(battle: number): [Dressing, Dress] {
  const { data } = useQuery<Dressed>('tabletop show', { battle });
  const [dressing, setDressing] = useState(bare);
  const revision = useRef(0);
  const queue = useRef(Promise.resolve());
  const take = (dressed?: Dressed): void => {
    if (!dressed || dressed.revision < revision.current) return;
    revision.current = dressed.revision;
    setDressing((last) => unchangedOr(last, { ...bare, ...dressed.dressing }));
  };
  useLayoutEffect(() => take(data), [data]);
  const dress: Dress = (patch) =>
    (queue.current = queue.current
      .then(() => call<Dressed>('tabletop change', { battle, revision: revision.current, patch }))
      .then(take, (problem) => {
        if (problem.stale) refresh();
        toastProblem(problem);
      }));
  return [dressing, dress];
}

/** Shrinks a picture to `longest` pixels a side, upright and without its metadata, and has the server keep it. */
export async function keepPicture(battle: number, file: File, longest: number): Promise<Picture> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Problem(400, `${file.name} is not a picture that this browser can read`, 'Use a PNG, JPEG or WebP file.');
  });
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const brush = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(bitmap, 0, 0, width, height);
  const upload = new File([await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 })], file.name);
  return { ...(await call<{ name: string }>('tabletop keep', { battle }, { upload })), width, height };
}
