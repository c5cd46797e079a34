import { act } from '../../frame';
import type { Arguments } from '../../transport';
import type { Answer } from '../results';

export interface Listed {
  /** "collection/name". */
  id: string;
  collection: string;
  name: string;
  dice: string;
  size: number;
  own?: boolean;
}

export interface Row {
  min: number;
  max: number;
  text: string;
  cells?: string[];
  note?: string;
  then?: string[];
}

export interface Table extends Listed {
  columns: string[];
  rows: Row[];
  markdown?: string;
}

export interface Reading {
  tables: Table[];
  warnings: string[];
}

export type Drawn = Answer & { total: number };

interface Rolled {
  table: string;
  results: { text: string; dice: string; total: number; note?: string; entry?: string }[];
}

export async function rollOn(id: string, more: Arguments = {}): Promise<Drawn | undefined> {
  const rolled = await act<Rolled>('tables roll', { name: [id], ...more });
  return rolled && { ...rolled.results[0], question: rolled.table, answer: rolled.results[0].text };
}
