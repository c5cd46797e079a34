import type { Party } from '../company';
import { type Order, type OrderField, reasonField } from '../orders';

const titles = {
  buy: ['Buy stores', 'Buy'],
  sell: ['Sell stores', 'Sell'],
  'stores add': ['Take in stores', 'Take them in'],
  'stores remove': ['Spend or lose stores', 'Write them off'],
  'stores set': ['Count a store', 'Set the count'],
};

export function storeOrder(command: keyof typeof titles, party: Party, store = 'rations'): Order {
  const [title, action] = titles[command];
  const trade: OrderField[] = [
    { name: 'cost', label: 'Coin for all', kind: 'amount', placeholder: 'The usual' },
    {
      name: 'anyway',
      label: 'Even if this place has too little to spare',
      kind: 'switch',
      when: () => command === 'buy',
    },
  ];
  return {
    title,
    action,
    command,
    fixed: { party: party.id },
    fields: [
      { name: 'amount', label: 'How much', kind: 'amount', required: true },
      {
        name: 'store',
        label: 'Of',
        required: true,
        value: store,
        suggestions: Object.keys(party.stores),
        hint: 'Or any other name',
      },
      ...(command.startsWith('stores') ? [reasonField] : trade),
    ],
  };
}

export const backPayOrder = (party: Party): Order => ({
  title: 'Back pay',
  action: 'Settle it',
  command: 'pay',
  fixed: { party: party.id },
  fields: [
    { name: 'amount', label: 'How much', kind: 'amount', value: party.arrears },
    { name: 'forgive', label: 'Write it off instead', kind: 'switch' },
  ],
});

export const cedeOrder = (place: string): Order => ({
  title: `Hand over ${place}`,
  action: 'Hand it over',
  command: 'holding cede',
  fixed: { place },
  fields: [
    { name: 'holder', label: 'To', required: true, wide: true, placeholder: 'A lord, a faction, or nobody' },
    { name: 'with_civilians', label: 'The civilians there stay with it', kind: 'switch', value: true },
  ],
});

export const moraleOrder = (party: Party): Order => ({
  title: 'Rule on morale',
  action: 'Set morale',
  command: 'morale',
  fixed: { party: party.id },
  fields: [
    { name: 'morale', label: `Morale, 0 to ${party.most_morale}`, kind: 'count', value: party.morale, required: true },
    reasonField,
  ],
});
