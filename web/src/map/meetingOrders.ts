// The forms by which a party meets strangers, talks with them and parts from them.
import type { ArmsWords } from '../campaign/muster/roster';
import { type Order, type OrderField, reasonField } from '../campaign/orders';

const rolled = (name: string, label: string, words: string[]): OrderField => ({
  name,
  label,
  options: [{ value: '', label: 'Roll it' }, ...words],
});

export const troopsFields = (words: ArmsWords): OrderField[] => [
  { name: 'name', label: 'Name', placeholder: 'Roll it' },
  { name: 'count', label: 'Fighters', kind: 'count', placeholder: 'Roll it' },
  rolled(
    'type',
    'Type',
    words.types.map(({ name }) => name),
  ),
  { name: 'armor', label: 'Armor', options: [{ value: '', label: 'The usual' }, ...words.armor] },
  { name: 'training', label: 'Training', options: [{ value: '', label: 'The usual' }, ...words.training] },
];

export const meetOrder = (party: string, words: ArmsWords): Order => ({
  title: 'Meet strangers',
  action: 'Meet them',
  command: 'encounter meet',
  fixed: { party },
  fields: [
    ...troopsFields(words),
    rolled('reaction', 'Reaction', ['hostile', 'unfriendly', 'neutral', 'favourable', 'helpful']),
  ],
  unforeseen: true,
});

export const talkOrder = (party: string, name: string): Order => ({
  title: `Talk with ${name}`,
  action: 'Roll their reaction',
  command: 'encounter talk',
  fixed: { party },
  fields: [
    {
      name: 'modifier',
      label: 'Add to the roll',
      kind: 'count',
      wide: true,
      placeholder: '0',
      hint: 'For a gift, a threat or a good case. Our standing and our numbers are counted already.',
    },
  ],
  unforeseen: true,
});

export const settleOrder = (party: string, name: string): Order => ({
  title: `Settle it with ${name}`,
  action: 'So be it',
  command: 'encounter settle',
  fixed: { party },
  fields: [
    {
      name: 'outcome',
      label: 'Without a fight',
      kind: 'segments',
      options: [
        { value: 'peace', label: 'We agree terms' },
        { value: 'withdraw', label: 'They withdraw' },
        { value: 'join', label: 'They join us' },
      ],
    },
    { name: 'cost', label: 'Coin that we pay', kind: 'amount', placeholder: 'None' },
    reasonField,
  ],
});
