// What has been rolled since the page was opened. A campaign's own record of it is in the annals.
import { currentCampaign, Store } from '../frame';

export interface Answer {
  question: string;
  answer: string;
  dice: string;
  yes?: boolean;
  twist?: string;
  odds?: string;
  note?: string;
  /** Its id in the annals. */
  entry?: string;
}

export interface Invention {
  kind: string;
  text: string;
  name?: string;
  facts?: string;
  patron?: string;
  patron_text?: string;
  complication?: string;
  units?: { name: string; count: number }[];
}

export interface RolledDie {
  face: number;
  value: number;
  rerolled?: number[];
  exploded?: boolean;
  dropped?: boolean;
  success?: boolean;
}

export interface Roll {
  expression: string;
  total: number;
  /** By which the same dice are written in the annals. */
  seed?: number;
  pools: { text: string; die: string; dice: RolledDie[] }[];
}

/** What a keeping made: a page's name, or a contract's or battle's number. */
export interface Kept {
  page?: string;
  contract?: number;
  battle?: number;
  entry?: string;
}

export interface Result {
  key: number;
  campaign: string | null;
  answer?: Answer;
  reading?: string;
  invention?: Invention;
  kept?: Kept;
  roll?: Roll;
}

const mostRemembered = 30;
let made = 0;

export const results = new Store<Result[]>([]);

export function addResult(result: Omit<Result, 'key' | 'campaign'>): void {
  results.set([{ ...result, key: ++made, campaign: currentCampaign() }, ...results.value].slice(0, mostRemembered));
}

export function amendResult(key: number, more: Partial<Result>): void {
  results.set(results.value.map((result) => (result.key === key ? { ...result, ...more } : result)));
}
