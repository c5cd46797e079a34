// What can be ordered for the roster, and for each of its lines.
import type { Arguments } from '../../transport';
import { type Order, type OrderField, perform, reasonField, type Values } from '../orders';
import type { Offer } from '../Section';
import { prisonerOffers, recoverOffer } from './prisonerOrders';
import type { ArmsWords, Roster, Unit } from './roster';

export interface Mustering {
  roster: Roster;
  words: ArmsWords;
}

const roles = [
  'commander',
  'captain',
  'lieutenant',
  'sergeant',
  'medic',
  'hedge wizard',
  'standard bearer',
  'scout',
  'under escort',
];
const statuses = ['soldier', 'civilian', 'prisoner'];
const isSoldier = ({ status }: Values): boolean => status === undefined || status === 'soldier';
const names = (units: Unit[]): string[] => units.map(({ name }) => name);
const costField: OrderField = { name: 'cost', label: 'Cost in coin', kind: 'amount', placeholder: 'The usual' };

function armsFields(words: ArmsWords, unit?: Unit): OrderField[] {
  const fields: OrderField[] = [
    {
      name: 'type',
      label: 'Type',
      options: words.types.map(({ name }) => name),
      value: unit?.type ?? words.defaults.type,
    },
    {
      name: 'weapon',
      label: 'Weapon',
      options: [{ value: '', label: unit ? 'Unchanged' : 'The usual' }, ...words.weapons],
    },
    { name: 'armor', label: 'Armor', options: words.armor, value: unit?.armor ?? words.defaults.armor },
    { name: 'training', label: 'Training', options: words.training, value: unit?.training ?? words.defaults.training },
  ];
  return [...fields, { name: 'shield', label: 'Shields', kind: 'switch', value: unit?.shield } as const].map(
    (field) => ({ ...field, when: isSoldier }),
  );
}

const captainField = (roster: Roster, value?: string): OrderField => ({
  name: 'captain',
  label: 'Captain',
  suggestions: names(roster.people),
  value,
  when: isSoldier,
});

export function recruitOrder({ roster, words }: Mustering, party: string, command: 'recruit' | 'hire'): Order {
  const hiring: OrderField[] = [
    costField,
    { name: 'anyway', label: 'Even if this place has too few to spare', kind: 'switch' },
  ];
  return {
    title: command === 'hire' ? 'Hire a unit' : 'Recruit a unit',
    action: command === 'hire' ? 'Hire them' : 'Enrol them',
    command,
    fixed: { party },
    fields: [
      { name: 'name', label: 'Name', required: true, placeholder: 'The Old Pikes' },
      { name: 'count', label: 'How many', kind: 'count', required: true, value: 20 },
      captainField(roster),
      {
        name: 'status',
        label: 'They are',
        kind: 'segments',
        options: statuses.map((value) => ({ value, label: `${value}s` })),
      },
      ...armsFields(words),
      ...(command === 'hire' ? hiring : []),
    ],
  };
}

const resourceField = (person?: Unit): OrderField => ({
  name: 'resource',
  label: 'Resources',
  placeholder: 'favour=2, spells=3',
  hint: 'What they can spend in a battle, to turn it.',
  wide: true,
  value: Object.entries(person?.resources ?? {})
    .map((held) => held.join('='))
    .join(', '),
});

const withResources = ({ resource, ...rest }: Values): Arguments => ({
  ...rest,
  ...(resource && {
    resource: String(resource)
      .split(',')
      .filter((each) => each.trim()),
  }),
});

export function personOrder({ words }: Mustering, party: string, role?: string): Order {
  return {
    title: role ? `The ${role}` : 'Add a named person',
    action: 'Enrol',
    command: 'person add',
    fixed: { party },
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'role', label: 'Role', suggestions: roles, value: role, hint: role ? undefined : 'A medic saves lives.' },
      { ...costField, placeholder: 'Nothing', when: () => !role },
      { name: 'status', label: 'Counts as a', kind: 'segments', options: statuses },
      ...armsFields(words),
      resourceField(),
      { name: 'notes', label: 'Notes', kind: 'long' },
    ],
    shape: withResources,
  };
}

function amendOrder({ roster }: Mustering, unit: Unit): Order {
  const ofPerson: OrderField[] = [
    { name: 'role', label: 'Role', suggestions: roles, value: unit.role },
    { name: 'injuries', label: 'Injuries', kind: 'count', value: unit.injuries },
    resourceField(unit),
  ];
  const ofBody: OrderField[] = [
    { name: 'count', label: 'How many', kind: 'count', value: unit.count },
    { ...captainField(roster, unit.captain), when: undefined },
  ];
  const fields: OrderField[] = [
    { name: 'rename', label: 'Name', value: unit.name, required: true },
    ...(unit.named ? ofPerson : ofBody),
    { name: 'status', label: 'Counts as a', kind: 'segments', options: statuses, value: unit.status },
    { name: 'notes', label: 'Notes', kind: 'long', value: unit.notes },
  ];
  // Only what was changed is sent, so that it cannot put back what has changed elsewhere meanwhile.
  const shape = (values: Values): Arguments => {
    const typed = fields.map(({ name, kind, value }) => [name, values[name] ?? (kind === 'count' ? value : ''), value]);
    return withResources(Object.fromEntries(typed.filter(([, now, before]) => now !== before)));
  };
  return {
    title: `Amend ${unit.name}`,
    action: 'Amend the roll',
    command: 'roster set',
    fixed: { name: unit.name },
    fields,
    shape,
  };
}

export function unitOffers(mustering: Mustering, unit: Unit): (Offer | false)[] {
  const { roster, words } = mustering;
  const { name, named } = unit;
  const order = (command: string, action: string, fields: OrderField[], more?: Partial<Order>): Order => ({
    title: `${action} ${name}`,
    action,
    command,
    fixed: { name },
    fields,
    ...more,
  });
  const count = (value: number): OrderField[] =>
    named ? [] : [{ name: 'count', label: 'How many', kind: 'count', value, required: true }];
  const bodies = roster.units.filter(
    (other) => other.party === unit.party && other.status === unit.status && other !== unit,
  );
  const fights = unit.status === 'soldier';
  const nextTraining = words.training[words.training.indexOf(unit.training) + 1] ?? unit.training;
  if (named && unit.captured > 0) return [recoverOffer(unit)];
  if (named && unit.count === 0) return [['Bring back', 'undo', () => perform('roster set', { name, count: 1 })]];
  return [
    ['Amend', 'edit', amendOrder(mustering, unit)],
    ...(unit.status === 'prisoner' ? prisonerOffers(roster, unit) : []),
    unit.captured > 0 && recoverOffer(unit),
    !named && fights && ['Hire more', 'plus', order('hire', 'Reinforce', [...count(5), costField])],
    fights && [
      'Train',
      'star',
      order('train', 'Train', [
        { name: 'to', label: 'To', options: words.training, value: nextTraining },
        { ...costField, placeholder: 'Nothing' },
      ]),
    ],
    fights && [
      'Re-arm',
      'shield',
      order('rearm', 'Re-arm', [...armsFields(words, unit).filter((field) => field.name !== 'training'), costField], {
        shape: (values) => (values.shield ? values : { ...values, no_shield: true }),
      }),
    ],
    unit.count > 1 && [
      'Split',
      'copy',
      order('split', 'Split', [
        { name: 'into', label: 'The new unit', required: true },
        ...count(unit.count >> 1),
        captainField(roster),
      ]),
    ],
    !named &&
      bodies.length > 0 && [
        'Merge',
        'link',
        order('merge', 'Merge', [{ name: 'into', label: 'Into', options: names(bodies) }]),
      ],
    fights && [
      named ? 'Promote' : 'Promote from the ranks',
      'crown',
      order(
        'promote',
        'Promote',
        [
          { name: 'name', label: 'Their name', required: true, when: () => !named },
          { name: 'role', label: 'To', suggestions: roles, required: true, value: named ? undefined : 'sergeant' },
          {
            name: 'leads',
            label: 'At the head of',
            options: [{ value: '', label: 'No unit' }, ...names(named ? bodies : [unit, ...bodies])],
          },
        ],
        named ? {} : { title: `Promote one of ${name}`, fixed: { from: name } },
      ),
    ],
    unit.fit > 0 && [
      'Wound',
      'warning',
      order(
        'wound',
        'Wound',
        [...count(1), { name: 'days', label: 'For how many days', kind: 'count', placeholder: 'Roll it' }, reasonField],
        { unforeseen: true },
      ),
    ],
    unit.wounded + unit.injuries > 0 && ['Heal', 'check', order('heal', 'Heal', [...count(unit.wounded), reasonField])],
    unit.count > 0 && [
      'Bury',
      'skull',
      order(
        'bury',
        'Bury',
        [
          ...count(1),
          { name: 'wounded', label: 'From among the wounded', kind: 'switch', when: () => !named && unit.wounded },
          reasonField,
        ],
        { danger: true },
      ),
    ],
    ['Dismiss', 'close', order('dismiss', 'Dismiss', [...count(unit.count), reasonField], { danger: true })],
  ];
}
