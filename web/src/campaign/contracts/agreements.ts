// Contracts and standing deals, and the orders that make and change them.
import type { Party } from '../company';
import { type Order, type OrderField, reasonField, type Values } from '../orders';
import type { Offer } from '../Section';

export interface Contract {
  number: number;
  patron: string;
  aim: string;
  pay: number;
  advance: number;
  notes: string;
  outcome: string;
  deadline_date: string | null;
  days_left: number | null;
}

interface Terms {
  store: string;
  amount: number;
  every: number;
  garrison: number;
  description: string;
  date: string;
  to_come: boolean;
}

export interface Deal {
  number: number;
  with: string;
  name: string;
  description: string;
  terms: Terms[];
  party_name: string;
  /** Why it would be missed if it fell due now; or empty. */
  peril: string;
  next_date: string | null;
  next_ruling: string | null;
  until_date: string | null;
  kept: number;
  missed: number;
  waived: number;
  ended: boolean;
}

export function contractOrder(party: Party, suggestions: string[], contract?: Contract): Order {
  return {
    title: contract ? 'Change the contract' : 'Take a contract',
    action: 'Seal it',
    command: contract ? 'contract set' : 'contract add',
    fixed: contract ? { contract: String(contract.number), notes: '' } : { party: party.id },
    fields: [
      { name: 'patron', label: 'Patron', required: true, wide: true, suggestions, value: contract?.patron },
      {
        name: 'aim',
        label: 'Aim',
        required: true,
        wide: true,
        placeholder: 'Hold the bridge until the harvest is in',
        value: contract?.aim,
      },
      { name: 'pay', label: 'Pay in all', kind: 'amount', value: contract?.pay },
      { name: 'advance', label: 'Of it, paid now', kind: 'amount', when: () => !contract },
      { name: 'deadline', label: 'Deadline', placeholder: contract?.deadline_date ?? 'A date, or +20' },
      { name: 'notes', label: 'Notes', kind: 'long', value: contract?.notes },
    ],
  };
}

export const closeOrder = (contract: Contract): Order => ({
  title: `Settle with ${contract.patron}`,
  action: 'Close the contract',
  command: 'contract close',
  fixed: { contract: String(contract.number) },
  fields: [
    { name: 'outcome', label: 'It is', kind: 'segments', options: ['fulfilled', 'failed', 'cancelled'] },
    { name: 'paid', label: 'Coin paid now', kind: 'amount', placeholder: 'As agreed' },
  ],
});

function termsFields(party: Party, terms?: Terms, until?: string | null): OrderField[] {
  const ways = [
    { value: 'receive', label: 'We receive' },
    { value: 'give', label: 'We give' },
  ];
  return [
    {
      name: 'way',
      label: 'Each time',
      kind: 'segments',
      options: ways,
      value: terms && terms.amount < 0 ? 'give' : 'receive',
    },
    { name: 'amount', label: 'How much', kind: 'amount', required: true, value: terms && Math.abs(terms.amount) },
    {
      name: 'store',
      label: 'Of',
      required: true,
      suggestions: Object.keys(party.stores),
      value: terms?.store ?? 'rations',
    },
    { name: 'every', label: 'Every so many days', kind: 'count', value: terms?.every ?? 7 },
    { name: 'garrison', label: 'For a garrison of', kind: 'count', value: terms?.garrison, placeholder: 'None' },
    { name: 'from', label: 'From', placeholder: terms ? 'Tomorrow' : 'Today' },
    { name: 'until', label: 'Until', placeholder: until ?? 'A date or season' },
  ];
}

const asTerms = ({ way, amount, store, ...rest }: Values): Values => ({
  garrison: 0,
  ...rest,
  [String(way)]: `${store}=${amount}`,
});

export const dealOrder = (party: Party, suggestions: string[]): Order => ({
  title: 'Agree a standing deal',
  action: 'Agree it',
  command: 'deal add',
  fixed: { party: party.id },
  fields: [
    { name: 'with', label: 'With', required: true, suggestions, value: party.place },
    { name: 'name', label: 'Called', placeholder: 'tithe, supply, rent' },
    ...termsFields(party),
  ],
  shape: asTerms,
});

export function dealOffers(party: Party, deal: Deal): Offer[] {
  const order = (command: string, action: string, fields: OrderField[]): Order => ({
    title: `The ${deal.name} with ${deal.with}`,
    action,
    command,
    fixed: { deal: String(deal.number) },
    fields,
  });
  const times: OrderField = { name: 'times', label: 'How many times', kind: 'count', value: 1 };
  return [
    [
      'Change it from a date',
      'edit',
      { ...order('deal change', 'Change it', termsFields(party, deal.terms.at(-1), deal.until_date)), shape: asTerms },
    ],
    ['Waive what falls due', 'check', order('deal waive', 'Waive it', [times, reasonField])],
    ['Rule it missed', 'warning', order('deal miss', 'Rule it missed', [times, reasonField])],
    ['End it', 'close', { ...order('deal end', 'End it', [reasonField]), danger: true }],
  ];
}

export const rumourOrder = (party: Party, suggestions: string[]): Order => ({
  title: 'Spread a rumour',
  action: 'Put it about',
  command: 'rumour spread',
  fixed: { party: party.id },
  fields: [
    { name: 'among', label: 'For the ears of', required: true, wide: true, suggestions, value: party.place },
    { name: 'tale', label: 'What is said', kind: 'long', required: true },
    {
      name: 'modifier',
      label: 'Add to the roll',
      kind: 'count',
      wide: true,
      placeholder: '0',
      hint: 'For proof, or a show of strength. Their reaction moves our standing.',
    },
  ],
  unforeseen: true,
});

export const standingOrder = (most: number, suggestions: string[], name?: string, standing = 0): Order => ({
  title: name ? `Standing with ${name}` : 'Rule on a standing',
  action: 'Set the standing',
  command: 'standing set',
  fixed: { name },
  fields: [
    { name: 'name', label: 'Place or faction', required: true, suggestions, when: () => !name },
    { name: 'standing', label: `From −${most} to +${most}`, kind: 'count', required: true, value: standing },
    reasonField,
  ],
});
