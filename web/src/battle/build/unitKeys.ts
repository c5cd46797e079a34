// Which keys a unit's form shows at once, and which under "More".
import { type Kind, type Options, places, type Position, standingRoom } from '../types';
import type { Key } from './KeyField';
import { type Member, sameName, sideOf, strengthKey } from './scenario';

const obvious = ['type', 'weapon', 'armor', 'notes', 'zone', 'count'];
const stances = ['defensive', 'balanced', 'aggressive'];

// Whatever is not listed comes last.
const headings: Record<string, string> = {
  'Place and orders':
    'zone arrives objective target orders when_shaken stance lean hidden flanking surprised fortified stacks',
  'Arms and ground': 'type weapon sidearm armor training piercing move range cover shield terrifying',
  Strength: 'count sp size break_point traits hungry',
};

function grouped(keys: Key[]): [string, Key[]][] {
  const groups = Object.entries(headings).map(([heading, listed]): [string, Key[]] => [
    heading,
    listed.split(' ').flatMap((name) => keys.filter(({ key }) => key === name)),
  ]);
  const rest = keys.filter((key) => !groups.some(([, group]) => group.includes(key)));
  return [...groups, ['About it', rest] as [string, Key[]]].filter(([, group]) => group.length > 0);
}

export function unitKeys(
  kind: Kind,
  unit: Member,
  options: Options,
  position?: Position,
): { main: Key[]; more: [string, Key[]][] } {
  const typeNames = options.types.map(({ name }) => name);
  const type = options.types.find(({ name }) => sameName(name, unit.type ?? options.defaults.type));
  const weapons = (kind === 'duel' && !unit.type ? options.weapons : type?.weapons) ?? options.weapons;
  const zones = position ? standingRoom(position) : [];
  const campOf = (side: string): number | undefined => position?.sides.find(({ name }) => sameName(name, side))?.camp;
  const foes =
    position?.units.filter(({ side }) => campOf(side) !== campOf(sideOf(unit))).map(({ name }) => name) ?? [];
  const special: Record<string, Omit<Key, 'key'>> = {
    count: {
      takes: 'number',
      label: kind === 'duel' ? 'How many' : 'Fighters',
      usual: kind === 'duel' ? '1' : undefined,
    },
    type: { takes: typeNames, usual: options.defaults.type },
    weapon: { takes: weapons, usual: weapons[0] },
    sidearm: { takes: options.weapons, usual: options.defaults.sidearm },
    armor: { takes: type?.armor ?? options.armor, usual: options.defaults.armor },
    training: { takes: options.training, usual: kind === 'mass' ? undefined : options.defaults.training },
    leadership: { takes: options.leadership, usual: 'not given' },
    quality: { takes: options.quality, usual: 'not given' },
    traits: { takes: options.traits, several: true },
    zone: { takes: zones, label: 'Starts in', usual: 'its side’s edge' },
    arrives: { takes: 'number', label: 'Arrives in round', usual: '1' },
    objective: { takes: position ? places(position) : [], label: 'Makes for', usual: 'the enemy' },
    target: { takes: foes, label: 'Goes after', usual: 'the nearest foe' },
    orders: { takes: ['advance', 'hold'], usual: 'the usual' },
    when_shaken: { takes: ['fall back', 'surrender', 'hold'], usual: 'fall back' },
    stance: { takes: stances, usual: 'rolled' },
    lean: { takes: ['defensive', 'aggressive', 'none'], usual: 'the usual' },
    sp: { takes: 'number', label: 'Printed SP' },
    size: { takes: 'number', step: 0.1 },
    cover: { takes: kind === 'mass' ? 'number' : 'flag' },
  };
  const numbers = ['piercing', 'move', 'range', 'injuries'];
  const texts = ['captain', 'notes', 'break_point'];
  const keyOf = (key: string): Key => ({
    key,
    takes: numbers.includes(key) ? 'number' : texts.includes(key) ? 'text' : 'flag',
    ...(special[key] as Partial<Key>),
  });

  const main = {
    mass: [strengthKey(unit), 'type', 'leadership', 'quality'],
    skirmish: ['count', 'type', 'weapon', 'armor', 'training'],
    duel: ['weapon', 'armor', 'training', 'injuries'],
  }[kind];
  const left = ['name', 'side', ...main, ...(zones.length > 0 ? [] : ['zone', 'objective'])];
  // In a mass battle hunger is one of the traits.
  if (kind === 'mass' && !unit.hungry) left.push('hungry');
  const more = options.unit_keys
    .filter(({ key, kinds }) => kinds.includes(kind) && !left.includes(key))
    .map(({ key, help }) => ({ ...keyOf(key), hint: obvious.includes(key) ? undefined : help }));
  return { main: main.map(keyOf), more: grouped(more) };
}
