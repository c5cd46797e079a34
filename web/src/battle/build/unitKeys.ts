// Which keys a unit's form shows at once, and which under "More".
import { type Kind, type Options, type Position, standingRoom } from '../types';
import type { Key } from './KeyField';
import { type Member, sameName } from './scenario';

const stances = ['defensive', 'balanced', 'aggressive'];

export function unitKeys(
  kind: Kind,
  unit: Member,
  options: Options,
  position?: Position,
): { main: Key[]; more: Key[] } {
  const typeNames = options.types.map(({ name }) => name);
  const type = options.types.find(({ name }) => sameName(name, unit.type ?? options.defaults.type));
  const weapons = (kind === 'duel' && !unit.type ? options.weapons : type?.weapons) ?? options.weapons;
  const zones = position ? standingRoom(position) : [];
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
    objective: { takes: zones },
    orders: { takes: ['advance', 'hold'], usual: 'the usual' },
    when_shaken: { takes: ['fall back', 'surrender', 'hold'], usual: 'fall back' },
    stance: { takes: stances, usual: 'rolled' },
    lean: { takes: ['defensive', 'aggressive', 'none'], usual: 'the usual' },
    sp: { takes: 'number', label: 'Printed SP' },
    size: { takes: 'number', step: 0.1 },
    cover: { takes: kind === 'mass' ? 'number' : 'flag' },
  };
  const numbers = ['piercing', 'arrives', 'move', 'range', 'injuries'];
  const texts = ['captain', 'notes', 'break_point'];
  const keyOf = (key: string): Key => ({
    key,
    takes: numbers.includes(key) ? 'number' : texts.includes(key) ? 'text' : 'flag',
    ...(special[key] as Partial<Key>),
  });

  const strength = unit.sp !== undefined ? 'sp' : unit.size !== undefined ? 'size' : 'count';
  const main = {
    mass: [strength, 'type', 'leadership', 'quality'],
    skirmish: ['count', 'type', 'weapon', 'armor', 'training'],
    duel: ['weapon', 'armor', 'training', 'injuries'],
  }[kind];
  const left = ['name', 'side', ...main, ...(zones.length > 0 ? [] : ['zone', 'objective'])];
  const more = options.unit_keys
    .filter(({ key, kinds }) => kinds.includes(kind) && !left.includes(key))
    .map(({ key, help }) => ({ ...keyOf(key), hint: help }))
    .sort((a, b) => Number(a.takes === 'flag') - Number(b.takes === 'flag'));
  return { main: main.map(keyOf), more };
}
