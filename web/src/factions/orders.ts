// The forms of the factions' tab.
import type { Order, OrderField, Values } from '../campaign/orders';
import type { Asset, Base, Faction, Kinds, Realm, RealmProps } from './types';

export const relationWords = ['at war', 'hostile', 'wary', 'neutral', 'cordial', 'friendly', 'allied'];
export const attributes = ['Force', 'Cunning', 'Wealth'];
const ranks = ['duchy', 'barony', 'other'];

const others = (realm: Realm, faction?: Faction): string[] =>
  realm.factions.filter(({ alive, name }) => alive && name !== faction?.name).map(({ name }) => name);

export const count = (name: string, label: string, value?: number, hint?: string): OrderField => ({
  name,
  label,
  value,
  hint,
  kind: 'count',
});

const placeField = (realm: Realm, more: Partial<OrderField> = {}): OrderField => ({
  name: 'at',
  label: 'Place',
  suggestions: realm.places,
  ...more,
});

const kindField = (kinds: Kinds, more: Partial<OrderField> = {}): OrderField => ({
  name: 'kind',
  label: 'Asset',
  wide: true,
  options: kinds.assets.map(({ name, attribute, needs, cost }) => ({
    value: name,
    label: `${name} (${attribute} ${needs}, costs ${cost})`,
  })),
  ...more,
});

/** Sends only what the player changed, since what the form showed may be old news. */
function changesOnly(order: Order): Order {
  const isChanged = (values: Values, { name, value }: OrderField): boolean => (values[name] ?? '') !== (value ?? '');
  const shape = (values: Values): Values =>
    Object.fromEntries(
      order.fields
        .filter((field) => isChanged(values, field) && (field.name in values || !field.kind))
        .map(({ name }) => [name, values[name] ?? '']),
    );
  return { ...order, shape };
}

export const generateOrder = (realm: Realm): Order => ({
  title: 'Generate duchies',
  action: 'Generate',
  command: 'factions generate',
  unforeseen: true,
  fields: [
    count('duchies', 'Duchies', 2),
    count('baronies', 'Baronies in each', 2),
    placeField(realm, { name: 'near', label: 'Near', placeholder: 'The company' }),
  ],
});

export const addOrder = (realm: Realm): Order => ({
  title: 'Add a faction',
  action: 'Add',
  command: 'faction add',
  unforeseen: true,
  fields: [
    { name: 'name', label: 'Name', required: true, wide: true },
    { name: 'rank', label: 'Rank', options: ranks },
    { name: 'liege', label: 'Liege', options: ['none', ...others(realm)] },
    { name: 'ruler', label: 'Ruler' },
    ...attributes.map((label) => ({ ...count(label.toLowerCase(), label), placeholder: 'Rolled' })),
    placeField(realm, {
      name: 'seat',
      label: 'Seat',
      wide: true,
      hint: 'A place on the map, or a name for a new one.',
    }),
    { name: 'no_assets', label: 'Roll no assets for it', kind: 'switch' },
  ],
});

export const editOrder = (realm: Realm, faction: Faction): Order =>
  changesOnly({
    title: `Edit ${faction.name}`,
    action: 'Save',
    command: 'faction set',
    fixed: { faction: faction.name },
    fields: [
      { name: 'name', label: 'Name', value: faction.name, wide: true, required: true },
      count('force', 'Force', faction.force),
      count('cunning', 'Cunning', faction.cunning),
      count('wealth', 'Wealth', faction.wealth),
      count('hp', 'Hit points', faction.hp),
      count('treasure', 'Treasure', faction.treasure),
      count('experience', 'Experience', faction.experience),
      { name: 'rank', label: 'Rank', value: faction.rank, options: ranks },
      { name: 'liege', label: 'Liege', value: faction.liege ?? 'none', options: ['none', ...others(realm, faction)] },
      { name: 'colour', label: 'Colour', value: faction.colour },
      { name: 'ruler', label: 'Ruler', value: faction.ruler, wide: true },
    ],
  });

export function goalOrder({ realm, kinds }: RealmProps, faction: Faction): Order {
  const own = 'In my own words';
  const measure = ({ kind }: Values): string => kinds.goals.find(({ name }) => name === kind)?.measure ?? '';
  return {
    title: `A goal for ${faction.name}`,
    action: 'Set the goal',
    command: 'faction goal',
    fixed: { faction: faction.name },
    fields: [
      { name: 'kind', label: 'Goal', wide: true, options: [...kinds.goals.map(({ name }) => name), own] },
      { name: 'text', label: 'What it wants', wide: true, required: true, when: ({ kind }) => kind === own },
      {
        name: 'target',
        label: 'Enemy',
        options: others(realm, faction),
        when: (values) => ['damage', 'destroy'].includes(measure(values)),
      },
      placeField(realm, { required: true, when: (values) => measure(values) === 'seize' }),
      { ...count('needed', 'Needs'), placeholder: 'By the rules' },
      { ...count('experience', 'Earns'), placeholder: 'By the rules' },
    ],
    shape: ({ kind, ...rest }) => (kind === own ? rest : { kind, ...rest }),
  };
}

export const progressOrder = ({ name, goal }: Faction): Order => ({
  title: 'Change how the goal stands',
  action: 'Save',
  command: 'faction goal',
  fixed: { faction: name },
  fields: [
    count('progress', 'Has', goal.progress),
    count('needed', 'Needs', goal.needed),
    count('experience', 'Earns', goal.experience),
  ],
});

export const giveAssetOrder = ({ realm, kinds }: RealmProps, faction: Faction): Order => ({
  title: `Give ${faction.name} an asset`,
  action: 'Give',
  command: 'faction give',
  fixed: { faction: faction.name },
  fields: [kindField(kinds), placeField(realm, { placeholder: 'Its seat' })],
});

export const assetOrder = (realm: Realm, faction: Faction, asset: Asset): Order =>
  changesOnly({
    title: `Edit ${asset.name}`,
    action: 'Save',
    command: 'faction asset',
    fixed: { faction: faction.name, asset: String(asset.number) },
    fields: [placeField(realm, { value: asset.place, required: true }), count('hp', 'Hit points', asset.hp)],
  });

export const baseOrder = (realm: Realm, faction: Faction, base?: Base): Order => ({
  title: base ? `Edit the base at ${base.place}` : `Give ${faction.name} a base`,
  action: 'Save',
  command: 'faction base',
  fixed: { faction: faction.name, place: base?.place },
  fields: [
    placeField(realm, { name: 'place', required: true, when: () => !base }),
    count('hp', 'Hit points', base?.hp),
    count('most_hp', 'When whole', base?.most_hp),
    { name: 'seat', label: 'Make it the seat', kind: 'switch' },
  ],
});

export const grantOrder = (realm: Realm, place?: string, holder?: Faction): Order => ({
  title: 'A holding changes hands',
  action: 'Rule it so',
  command: 'faction grant',
  fields: [
    placeField(realm, { name: 'place', value: place, required: true }),
    {
      name: 'to',
      label: 'Passes to',
      options: [
        ...others(realm, holder),
        { value: 'company', label: 'The company' },
        { value: 'nobody', label: 'Nobody' },
      ],
    },
  ],
});

export const titleOrder = (realm: Realm, faction: Faction): Order => ({
  title: `The title to ${faction.name} changes hands`,
  action: 'Rule it so',
  command: 'faction title',
  fixed: { faction: faction.name },
  fields: [
    { name: 'heir', label: 'It passes to', kind: 'segments', options: ['A person', 'Another faction'] },
    { name: 'to', label: 'The new ruler', wide: true, required: true, when: ({ heir }) => heir === 'A person' },
    {
      name: 'into',
      label: 'The faction',
      wide: true,
      options: others(realm, faction),
      when: ({ heir }) => heir !== 'A person',
    },
  ],
  shape: ({ to, into }) => ({ to, into }),
});

export const relationOrder = (realm: Realm, faction: Faction, other?: string, word = 'neutral'): Order => ({
  title: `How ${faction.name} stands`,
  action: 'Rule it so',
  command: 'faction relate',
  fixed: { faction: faction.name },
  fields: [
    { name: 'other', label: 'With', value: other, options: others(realm, faction) },
    { name: 'relation', label: 'Relation', value: word, options: relationWords },
  ],
});

export function replaceOrder({ realm, kinds }: RealmProps, name: string): Order {
  const faction = realm.factions.find((one) => one.name === name);
  const during =
    (...actions: string[]) =>
    ({ action }: Values): boolean =>
      actions.includes(action as string);
  const assets = (faction?.assets ?? []).map((asset) => ({
    value: String(asset.number),
    label: `${asset.name} at ${asset.place}`,
  }));
  return {
    title: `Choose for ${name}`,
    action: 'Replace',
    command: 'factions replace',
    fixed: { faction: name },
    fields: [
      {
        name: 'action',
        label: 'Action',
        wide: true,
        options: ['attack', 'move', 'repair', 'create', 'expand', 'rest'],
      },
      { name: 'target', label: 'Enemy', wide: true, options: others(realm, faction), when: during('attack') },
      kindField(kinds, { when: during('create') }),
      placeField(realm, { placeholder: 'Its seat', when: during('create') }),
      placeField(realm, { name: 'to', required: true, when: during('move', 'expand') }),
      {
        name: 'asset',
        label: 'With',
        options: [{ value: '', label: 'All that can' }, ...assets],
        when: during('attack', 'move'),
      },
      { ...count('hp', 'Hit points'), when: during('expand') },
    ],
    shape: ({ asset, to, at, ...rest }) => ({ ...rest, at: at ?? to, asset: asset && [asset] }),
  };
}

export const ownDiceOrder = (faction: string): Order => ({
  title: 'Roll the attack yourself',
  action: 'Accept',
  command: 'factions accept',
  fixed: { faction },
  unforeseen: true,
  fields: [
    {
      name: 'dice',
      label: 'Faces',
      wide: true,
      required: true,
      hint: 'For each asset: the attacker’s d10, the defender’s d10, then the damage dice.',
    },
  ],
});

export const runOrder: Order = {
  title: 'Run extra turns',
  action: 'Run',
  command: 'factions run',
  unforeseen: true,
  fields: [count('turns', 'Turns', 12, 'No days pass for the company.')],
};
