import { giveOrder } from '../orders';

export interface Entry {
  id: string;
  reference: string;
  day: number;
  date: string;
  festival: string;
  topic: string;
  line: string;
  line_html: string;
  prose: string;
  prose_html: string;
  dice: string;
  party: string;
  battle?: number;
  /** Of a heading: "Book II". */
  label?: string;
}

export interface Stretch {
  entries: Entry[];
  more_before: boolean;
  more_after: boolean;
  first_asked: string;
}

export interface PageCard {
  name: string;
  kind: string;
  portrait: string;
  opening: string;
}

/** With no entry, the heading goes after all that is written, or at a date. */
export function beginHeading(level: 'book' | 'chapter', before?: Entry): void {
  giveOrder({
    title: level === 'book' ? 'Begin a Book' : 'Begin a chapter',
    action: 'Begin it',
    command: level,
    fixed: before && { before: before.id },
    fields: [
      { name: 'title', label: 'Title', required: true, wide: true },
      { name: 'epigraph', label: 'Epigraph', kind: 'long' },
      { name: 'date', label: 'From an earlier date', placeholder: 'Today', wide: true, when: () => !before },
    ],
    shape: ({ title, ...rest }) => ({ ...rest, title: [title] }),
    unforeseen: true,
  });
}
