// The annals may hold 100,000 entries, so only a stretch round the reader is on the page. As the reader nears either end
// of it, the stretch is asked for again, and the entry being read is held still while those about it come and go.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Query, useQuery } from '../../frame';
import type { Stretch } from './entries';

const reach = 90;
const nearEnd = 1200;

const entryElement = (box: HTMLElement, id: string): HTMLElement | null =>
  box.querySelector(`[data-entry="${CSS.escape(id)}"]`);

function entryInView(box: HTMLElement): HTMLElement | undefined {
  const top = box.getBoundingClientRect().top;
  return [...box.querySelectorAll<HTMLElement>('[data-entry]')].find(
    (entry) => entry.getBoundingClientRect().bottom > top,
  );
}

const leftBelow = (box: HTMLElement): number => box.scrollHeight - box.scrollTop - box.clientHeight;

export interface ReadingPlace extends Query<Stretch> {
  box: RefObject<HTMLDivElement>;
  onScroll: () => void;
}

/** `from` is a date, an entry or "start"; without it, the reading begins at the end. Give each its own component. */
export function useReadingPlace(from: string | undefined): ReadingPlace {
  const box = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState<string>();
  const place = at ? { at } : from && { from };
  const query = useQuery<Stretch>('annals', place ? { ...place, earlier: reach, limit: reach } : { limit: reach });
  const { data, loading } = query;
  const drawn = useRef<Stretch>();

  // Measured while the last stretch is still on the page.
  const before = box.current && drawn.current && drawn.current !== data ? box.current : null;
  const held = before && entryInView(before);
  const heldTop = held?.querySelector('.entry-body')?.getBoundingClientRect().top ?? 0;
  const wasAtEnd = before && !drawn.current?.more_after && leftBelow(before) < 40;

  const onScroll = (): void => {
    const element = box.current;
    if (!element || !data || loading) return;
    const wantsMore =
      (data.more_before && element.scrollTop < nearEnd) || (data.more_after && leftBelow(element) < nearEnd);
    if (wantsMore) setAt(entryInView(element)?.dataset.entry);
  };

  useLayoutEffect(() => {
    const element = box.current;
    if (!element || !data) return;
    const asked = !drawn.current && from && entryElement(element, data.first_asked);
    const still = held?.isConnected && held.querySelector('.entry-body');
    if (asked) element.scrollTop += asked.getBoundingClientRect().top - element.getBoundingClientRect().top - 24;
    else if (!drawn.current || wasAtEnd) element.scrollTop = element.scrollHeight;
    else if (still) element.scrollTop += still.getBoundingClientRect().top - heldTop;
    drawn.current = data;
    onScroll();
  }, [data]);

  return { ...query, box, onScroll };
}
