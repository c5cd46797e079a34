// What "Set a value" offers for each piece.
import { type Options, places, unitNamed, type View } from '../types';
import { type FormField, related } from './forms';

type Settable = Record<string, FormField['takes']>;

export function settable(view: View, name: unknown, options?: Options): Settable {
  const hero = view.heroes.find((each) => each.name === name);
  if (hero) return Object.fromEntries(Object.keys(hero.resources).map((resource) => [resource, 'number']));
  if (!unitNamed(view, String(name))) return { leadership: 'number', range: 'number' };
  const arms: Settable = {
    training: options?.training ?? 'text',
    armor: options?.armor ?? 'text',
    weapon: options?.weapons ?? 'text',
    cover: 'flag',
  };
  if (view.kind === 'duel') {
    const state = ['steady', 'down', 'withdrawn', 'surrendered'];
    return { injuries: 'number', state, lean: ['defensive', 'aggressive', 'none'], ...arms };
  }
  const shared: Settable = {
    strength: 'number',
    state: ['steady', 'shaken', 'routed', 'withdrawn', 'surrendered'],
    orders: ['advance', 'hold', 'none'],
    target: [...related(view, name, true), 'none'],
    ...(view.field.kind !== 'open' && { objective: [...places(view), 'none'] }),
    hidden: 'flag',
    surprised: 'flag',
    flanking: 'flag',
  };
  return view.kind === 'mass'
    ? { ...shared, leadership: 'number', quality: 'number', cover: 'number', stacks: 'flag' }
    : { ...shared, ...arms, fortified: 'flag' };
}
