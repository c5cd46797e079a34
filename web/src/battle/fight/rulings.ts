// The forms through which a referee steps in. Each field's key is a key of the action that it sends.
import type { IconName } from '../../ui';
import { type Action, areFoes, type Kind, onField, standingRoom, unitNamed, type View } from '../types';

export type Values = Record<string, string | number | boolean | string[] | undefined>;

/** A form to open, with what is already known. `why` says what the rules had against the plain way. */
export interface Ruling {
  id: keyof typeof forms;
  values?: Values;
  why?: string;
}

export interface FormField {
  key: string;
  label: string;
  /** A list is a choice of one, unless `several`. */
  takes: 'text' | 'number' | 'flag' | string[];
  several?: boolean;
  optional?: boolean;
  start?: string | number;
}

export interface Form {
  title: string;
  icon: IconName;
  help: string;
  button?: string;
  kinds?: Kind[];
  fields: (view: View, values: Values) => (FormField | false)[];
  /** By default, the values under the form's id. */
  action?: (values: Values) => Action;
}

const names = (items: { name: string }[]): string[] => items.map(({ name }) => name);
const standing = (view: View): string[] => names(view.units.filter(onField));
const unit = (takes: string[], label = 'Unit'): FormField => ({ key: 'unit', label, takes });
const flag = (key: string, label: string): FormField => ({ key, label, takes: 'flag' });
const amount: FormField = { key: 'amount', label: 'SP', takes: 'number', start: 1 };

function related(view: View, name: unknown, foes: boolean): string[] {
  const own = unitNamed(view, String(name));
  return names(
    view.units.filter((other) => own && other !== own && onField(other) && areFoes(view, own, other) === foes),
  );
}

const pair = (view: View, values: Values): FormField[] => [
  unit(standing(view)),
  { key: 'target', label: 'Against', takes: related(view, values.unit, true) },
];

const states = ['steady', 'shaken', 'routed', 'withdrawn', 'surrendered'];
const settable: Record<Kind, Record<string, FormField['takes']>> = {
  mass: {
    strength: 'number',
    state: states,
    leadership: 'number',
    quality: 'number',
    cover: 'number',
    hidden: 'flag',
    orders: ['attack', 'hold'],
  },
  skirmish: {
    strength: 'number',
    state: states,
    training: 'text',
    armor: 'text',
    weapon: 'text',
    cover: 'flag',
    fortified: 'flag',
    hidden: 'flag',
    surprised: 'flag',
    orders: ['advance', 'hold'],
  },
  duel: {
    injuries: 'number',
    state: ['steady', 'down', 'withdrawn', 'surrendered'],
    lean: ['defensive', 'aggressive', 'none'],
    training: 'text',
    armor: 'text',
    weapon: 'text',
    cover: 'flag',
  },
};

function valuesOf(view: View, name: unknown): Record<string, FormField['takes']> {
  const hero = view.heroes.find((each) => each.name === name);
  if (hero) return Object.fromEntries(Object.keys(hero.resources).map((resource) => [resource, 'number']));
  return unitNamed(view, String(name)) ? settable[view.kind] : { leadership: 'number', range: 'number' };
}

const deeds: Record<string, string> = {
  'Raise a banner': 'banner',
  Infiltrate: 'infiltrate',
  'Call down power': 'power',
  'Any other deed': 'deed',
};

function heroFields(view: View, values: Values): (FormField | false)[] {
  const hero = view.heroes.find(({ name }) => name === values.hero);
  const deed = deeds[String(values.deed)];
  const campOf = (side?: string): number | undefined => view.sides.find(({ name }) => name === side)?.camp;
  const hostile = ({ side }: { side: string }): boolean => campOf(side) !== campOf(hero?.side);
  const generals =
    deed === 'infiltrate' ? view.commanders.filter((commander) => hostile(commander) && !commander.lost) : [];
  const units = view.units.filter((each) => onField(each) && hostile(each) === (deed !== 'banner'));
  const resources = Object.keys(hero?.resources ?? {});
  return [
    { key: 'hero', label: 'Hero', takes: names(view.heroes) },
    { key: 'deed', label: 'Deed', takes: Object.keys(deeds) },
    resources.length > 0 && { key: 'resource', label: 'Spending', takes: resources },
    deed === 'power' && view.field.kind !== 'open'
      ? { key: 'zone', label: 'On the zone', takes: [...new Set(units.map(({ zone }) => zone ?? ''))] }
      : { key: 'target', label: deed === 'banner' ? 'For' : 'Against', takes: names([...generals, ...units]) },
    deed === 'infiltrate' && { key: 'percent', label: 'Chance in 100', takes: 'number', start: 40 },
    deed === 'deed' && { key: 'text', label: 'What the hero does', takes: 'text', optional: true },
  ];
}

export const forms = {
  attack: {
    title: 'Declare an attack',
    icon: 'swords',
    help: 'Out of turn and without measuring, as the story has it.',
    button: 'Attack',
    fields: (view, values) => [
      ...pair(view, values),
      view.kind === 'mass' && {
        key: 'with',
        label: 'Joined by',
        takes: related(view, values.unit, false),
        several: true,
      },
      view.kind !== 'mass' && flag('ranged', 'Shooting'),
      view.kind === 'skirmish' && flag('charging', 'Charging'),
      view.kind === 'skirmish' && flag('pike_line', 'As a pike line'),
      view.kind !== 'duel' && flag('flank', 'In the flank'),
    ],
  },
  move: {
    title: 'Move a piece',
    icon: 'pin',
    help: 'Put it anywhere, whatever its move.',
    button: 'Move',
    kinds: ['mass', 'skirmish'],
    fields: (view) => [
      unit([...standing(view), ...names(view.commanders)]),
      { key: 'zone', label: 'To', takes: standingRoom(view) },
    ],
  },
  set: {
    title: 'Set a value',
    icon: 'edit',
    help: 'Change anything about a unit, a commander or a hero.',
    fields: (view, values) => [
      unit(names([...view.units, ...view.commanders, ...view.heroes])),
      { key: 'key', label: 'What', takes: Object.keys(valuesOf(view, values.unit)) },
      { key: 'value', label: 'Becomes', takes: valuesOf(view, values.unit)[String(values.key)] ?? 'text' },
    ],
    action: (values) => ({ type: 'set', ...values, value: values.value ?? false }),
  },
  test: {
    title: 'Call for a morale test',
    icon: 'warning',
    help: 'Something has unnerved them.',
    kinds: ['mass', 'skirmish'],
    fields: (view) => [unit(standing(view))],
  },
  sting: {
    title: 'Take recoverable SP',
    icon: 'minus',
    help: 'A stung ego or disorder, which can be given back.',
    kinds: ['mass'],
    fields: (view) => [unit(standing(view)), amount],
  },
  recover: {
    title: 'Give SP back',
    icon: 'plus',
    help: 'Only recoverable loss comes back.',
    kinds: ['mass'],
    fields: (view) => [unit(standing(view)), amount],
  },
  inspire: {
    title: 'Inspire a unit',
    icon: 'banner',
    help: 'A leader lends it strength for one look-up.',
    button: 'Inspire',
    kinds: ['mass'],
    fields: (view) => [unit(standing(view))],
  },
  lose_leader: {
    title: 'Lose a leader',
    icon: 'skull',
    help: 'A commander, or a unit’s own leader, falls or flees.',
    kinds: ['mass'],
    fields: (view) => [unit([...standing(view), ...names(view.commanders)], 'Whose')],
  },
  next: {
    title: 'Choose who acts next',
    icon: 'forward',
    help: 'Change the order of attack.',
    fields: (view) => [unit(standing(view))],
  },
  first: {
    title: 'Choose who wins ties',
    icon: 'scales',
    help: 'That side goes first when nothing else decides.',
    fields: (view) => [{ key: 'side', label: 'Side', takes: names(view.sides) }],
  },
  add: {
    title: 'Bring on a unit',
    icon: 'people',
    help: 'Reinforcements that nobody planned for.',
    button: 'Bring it on',
    fields: (view) => [
      { key: 'name', label: 'Name', takes: 'text' },
      { key: 'side', label: 'Side', takes: names(view.sides) },
      view.kind === 'mass' && { key: 'sp', label: 'SP', takes: 'number', start: 5 },
      view.kind === 'skirmish' && { key: 'count', label: 'Fighters', takes: 'number', start: 10 },
      view.kind === 'skirmish' && { key: 'type', label: 'Type', takes: 'text', start: 'infantry' },
      view.kind !== 'mass' && { key: 'armor', label: 'Armor', takes: 'text', optional: true },
      view.kind !== 'mass' && { key: 'training', label: 'Training', takes: 'text', optional: true },
      view.field.kind !== 'open' && { key: 'zone', label: 'In', takes: standingRoom(view) },
    ],
    action: ({ reason, ...added }) => ({ type: 'add', unit: added, reason }),
  },
  end: {
    title: 'End the battle',
    icon: 'banner',
    help: 'Night falls, or terms are agreed.',
    button: 'End it',
    fields: (view) => [{ key: 'winner', label: 'Winner, if any', takes: names(view.sides), optional: true }],
  },
  modifier: {
    title: 'Add a modifier',
    icon: 'plus',
    help: 'It counts for this roll alone.',
    button: 'Add it',
    fields: () => [
      { key: 'value', label: 'Modifier', takes: 'number', start: 1 },
      { key: 'name', label: 'For', takes: 'text', optional: true },
    ],
  },
  chance: {
    title: 'Chance check',
    icon: 'dice',
    help: 'At or under the chance on a d100, it happens.',
    button: 'Check',
    fields: () => [
      { key: 'question', label: 'Question', takes: 'text' },
      { key: 'percent', label: 'Chance in 100', takes: 'number', start: 50 },
    ],
  },
  hero: {
    title: 'Hero action',
    icon: 'star',
    help: 'A hero spends one of a resource to act.',
    button: 'Do it',
    fields: heroFields,
    action: (values) => ({ type: 'hero', ...values, deed: deeds[String(values.deed)] }),
  },
  duel: {
    title: 'Duel of leaders',
    icon: 'person',
    help: 'The battle pauses. A leader who falls is lost to it.',
    button: 'Fight the duel',
    kinds: ['mass', 'skirmish'],
    fields: pair,
  },
  zoom: {
    title: 'Zoom into a skirmish',
    icon: 'search',
    help: 'Play one exchange fighter by fighter; its losses come back as SP.',
    button: 'Fight the skirmish',
    kinds: ['mass'],
    fields: pair,
  },
  note: {
    title: 'Write in the log',
    icon: 'quill',
    help: 'It goes into the report too.',
    button: 'Write',
    fields: () => [{ key: 'text', label: 'Note', takes: 'text' }],
  },
} satisfies Record<string, Form>;

export const formOf = (id: Ruling['id']): Form => forms[id];

export function offered(view: View, id: Ruling['id']): boolean {
  if (view.finished) return id === 'note';
  if (id === 'hero') return view.heroes.length > 0;
  return (formOf(id).kinds?.includes(view.kind) ?? true) && (id !== 'move' || view.field.kind !== 'open');
}

/** The form's fields, and its values with each choice made valid. A field may depend on those before it. */
export function filledIn(form: Form, view: View, typed: Values): { fields: FormField[]; values: Values } {
  const values = { ...typed };
  const fieldsNow = (): FormField[] => form.fields(view, values).filter((field) => field !== false);
  for (let index = 0; index < fieldsNow().length; index++) {
    const { key, takes, several, optional, start } = fieldsNow()[index];
    if (!(key in values) && start !== undefined) values[key] = start;
    if (Array.isArray(takes) && !several && !takes.includes(String(values[key])))
      values[key] = optional ? undefined : takes[0];
  }
  return { fields: fieldsNow(), values };
}
