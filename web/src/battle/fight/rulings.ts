// The forms through which a referee steps in.
import { mattersIn, onField, places, standingRoom, type View } from '../types';
import { amount, flag, type Form, names, pair, related, standing, unit, type Values } from './forms';
import { heroForm } from './heroForm';
import { settable } from './settable';

/** A form to open, with what is already known. `why` says what the rules had against the plain way. */
export interface Ruling {
  id: keyof typeof forms;
  values?: Values;
  why?: string;
}

const disheartened = (view: View): string[] =>
  names(view.units.filter((each) => onField(each) && each.recoverable > 0));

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
    fields: (view, values, options) => [
      unit(names([...view.units, ...view.commanders, ...view.heroes])),
      { key: 'key', label: 'What', takes: Object.keys(settable(view, values.unit, options)) },
      { key: 'value', label: 'Becomes', takes: settable(view, values.unit, options)[String(values.key)] ?? 'text' },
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
    title: 'Sting its morale',
    icon: 'minus',
    help: 'It loses SP to shame or disorder. Nobody dies, and they can be won back.',
    kinds: ['mass'],
    fields: (view) => [unit(standing(view)), amount],
  },
  recover: {
    title: 'Restore its morale',
    icon: 'plus',
    help: 'It wins back SP that it lost to a sting, or by falling back.',
    kinds: ['mass'],
    fields: (view) => [unit(disheartened(view)), amount],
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
    title: 'Choose who goes first',
    icon: 'scales',
    help: 'From now on, whenever nothing else decides.',
    fields: (view) => [{ key: 'side', label: 'Side', takes: names(view.sides) }],
  },
  add: {
    title: 'Bring on a unit',
    icon: 'people',
    help: 'Reinforcements that nobody planned for.',
    button: 'Bring it on',
    fields: (view, _, options) => [
      { key: 'name', label: 'Name', takes: 'text' },
      { key: 'side', label: 'Side', takes: names(view.sides) },
      view.kind === 'mass' && { key: 'sp', label: 'SP', takes: 'number', start: 5 },
      view.kind === 'skirmish' && { key: 'count', label: 'Fighters', takes: 'number', start: 10 },
      view.kind !== 'duel' && {
        key: 'type',
        label: 'Type',
        takes: names(options?.types ?? []),
        start: options?.defaults.type,
      },
      view.kind !== 'mass' && { key: 'armor', label: 'Armor', takes: options?.armor ?? [], optional: true },
      view.kind !== 'mass' && {
        key: 'training',
        label: 'Training',
        takes: options?.training ?? [],
        start: options?.defaults.training,
      },
      view.field.kind !== 'open' && { key: 'zone', label: 'In', takes: standingRoom(view) },
    ],
    action: ({ reason, ...added }) => ({ type: 'add', unit: added, reason }),
  },
  merge: {
    title: 'Merge two units',
    icon: 'people',
    help: 'What is left of one joins the other, and takes its leader and arms.',
    button: 'Merge',
    kinds: ['mass', 'skirmish'],
    fields: (view, values) => [
      unit(standing(view)),
      { key: 'into', label: 'Into', takes: related(view, values.unit, false) },
    ],
  },
  goal: {
    title: 'Set a goal',
    icon: 'pin',
    help: 'A side can win by holding a place, or without one by holding out to the end of a round.',
    kinds: ['mass', 'skirmish'],
    fields: (view, values) => [
      { key: 'side', label: 'Side', takes: names(view.sides) },
      view.field.kind !== 'open' && { key: 'zone', label: 'Place', takes: places(view), optional: true },
      values.zone
        ? { key: 'hold', label: 'Rounds to hold it', takes: 'number', start: 1 }
        : { key: 'round', label: 'To the end of round', takes: 'number', start: view.round + 3 },
    ],
  },
  rule: {
    title: 'Change a rule',
    icon: 'scroll',
    help: 'From here on, in this battle alone.',
    fields: (view, values, options) => {
      const rules =
        options?.house_rules.filter((rule) => mattersIn(view.kind, rule) && !Array.isArray(rule.value)) ?? [];
      const { value, choices, help } = rules.find(({ key }) => key === values.key) ?? {};
      return [
        { key: 'key', label: 'Rule', takes: rules.map(({ key }) => key), hint: help },
        { key: 'value', label: 'Becomes', takes: choices ?? (typeof value === 'boolean' ? 'flag' : 'number') },
      ];
    },
    action: (values) => ({ type: 'rule', ...values, value: values.value ?? false }),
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
  hero: heroForm,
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
  if (id === 'recover') return disheartened(view).length > 0;
  return (formOf(id).kinds?.includes(view.kind) ?? true) && (id !== 'move' || view.field.kind !== 'open');
}
