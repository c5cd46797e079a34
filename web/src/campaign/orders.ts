// An order is one command with a form in front of it.
import { change, Store } from '../frame';
import type { Arguments, CallOptions } from '../transport';
import { type Option, toast, toastProblem } from '../ui';
import type { Party } from './company';
import { withoutLinks } from './Told';

export type Value = string | number | boolean | undefined;
export type Values = Record<string, Value>;

export interface OrderField {
  /** The command's argument. A field left empty sends nothing. */
  name: string;
  label: string;
  /** By default text, or a choice if there are options. */
  kind?: 'count' | 'amount' | 'switch' | 'long' | 'segments';
  options?: readonly Option<string>[];
  suggestions?: string[];
  value?: Value;
  required?: boolean;
  placeholder?: string;
  hint?: string;
  wide?: boolean;
  when?: (values: Values) => unknown;
}

export interface Order {
  title: string;
  /** What the button says. */
  action: string;
  command: string;
  fixed?: Arguments;
  fields: OrderField[];
  /** Turns the fields into arguments, where they differ. */
  shape?: (values: Values) => Arguments;
  /** For an order that rolls, whose preview would show the dice, or one that has nothing to foresee. */
  unforeseen?: boolean;
  danger?: boolean;
  done?: (outcome: Outcome) => unknown;
}

export interface Outcome {
  lines: { id: string; text: string; dice?: string; topic: string }[];
  summary?: string;
  warnings?: string[];
  party?: Party;
  state: string;
}

export const openOrder = new Store<Order | null>(null);
export const giveOrder = (order: Order): void => openOrder.set(order);

/** Runs an action and says what it did, with a way to take it back. Throws a Problem. */
export async function perform<Data = object>(
  command: string,
  args: Arguments = {},
  options?: CallOptions,
): Promise<Outcome & Data> {
  const outcome = await change<Outcome & Data>(command, args, options);
  const told = outcome.summary ?? outcome.lines[0]?.text;
  const undo = (): unknown => change('undo', { state: outcome.state }).catch(toastProblem);
  // A summary of days leaves out what happened in camp, and a first line what followed from it.
  const more = outcome.summary ? outcome.lines.filter(({ topic }) => topic === 'camp') : outcome.lines.slice(1);
  const detail = more.length > 0 ? withoutLinks(more[more.length - 1].text) : undefined;
  if (told) toast(withoutLinks(told), { detail, action: { label: 'Undo', run: undo } });
  return outcome;
}

export const reasonField: OrderField = { name: 'reason', label: 'Why', wide: true };
