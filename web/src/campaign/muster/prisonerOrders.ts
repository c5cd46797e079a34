import type { Order, OrderField } from '../orders';
import type { Offer } from '../Section';
import type { Roster, Unit } from './roster';

function captiveOrder(unit: Unit, held: number, command: string, action: string, fields: OrderField[]): Order {
  const count: OrderField = { name: 'count', label: 'How many', kind: 'count', value: held, when: () => !unit.named };
  return { title: `${action}: ${unit.name}`, action, command, fixed: { name: unit.name }, fields: [count, ...fields] };
}

const errand: OrderField[] = [
  { name: 'message', label: 'With a message', wide: true, placeholder: 'None' },
  {
    name: 'to',
    label: 'For the ears of',
    wide: true,
    placeholder: 'A place or faction',
    hint: 'Their reaction is rolled, and may move our standing there.',
  },
];

/** What can be done with prisoners whom we hold. */
export function prisonerOffers(roster: Roster, unit: Unit): Offer[] {
  const order = captiveOrder.bind(null, unit, unit.count);
  const ranks = roster.units.filter(({ party, status }) => party === unit.party && status === 'soldier');
  const into = [{ value: '', label: 'A unit of their own' }, ...ranks.map(({ name }) => name)];
  return [
    ['Free', 'right', { ...order('prisoners free', 'Set free', errand), unforeseen: true }],
    [
      'Ransom',
      'coin',
      order('prisoners ransom', 'Ransom', [
        { name: 'coin', label: 'Coin for all', kind: 'amount', placeholder: 'The usual' },
      ]),
    ],
    [
      'Swear in',
      'banner',
      order('prisoners recruit', 'Swear in', [{ name: 'into', label: 'Into', options: into, when: () => !unit.named }]),
    ],
  ];
}

/** For those of ours whom the enemy holds. */
export const recoverOffer = (unit: Unit): Offer => [
  'Recover the captured',
  'tower',
  captiveOrder(unit, unit.captured, 'captives recover', 'Recover', [
    { name: 'cost', label: 'Ransom in coin', kind: 'amount', placeholder: 'None', when: ({ lost }) => !lost },
    { name: 'lost', label: 'They will never come back', kind: 'switch' },
  ]),
];
