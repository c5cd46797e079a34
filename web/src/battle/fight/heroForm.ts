import { onField, type Unit, type View } from '../types';
import { type Form, type FormField, names, type Values } from './forms';

const deeds: Record<string, string> = {
  'Raise a banner': 'banner',
  Infiltrate: 'infiltrate',
  'Call down power': 'power',
  'Raise the fallen': 'raise',
  'Any other deed': 'deed',
};

function heroFields(view: View, values: Values): (FormField | false)[] {
  const hero = view.heroes.find(({ name }) => name === values.hero);
  const deed = deeds[String(values.deed)];
  const campOf = (side?: string): number | undefined => view.sides.find(({ name }) => name === side)?.camp;
  const player = view.sides.find(({ commander }) => commander === 'player') ?? view.sides[0];
  const hostile = ({ side }: { side: string }): boolean => campOf(side) !== campOf(hero?.side ?? player.name);
  const generals =
    deed === 'infiltrate' ? view.commanders.filter((commander) => hostile(commander) && !commander.lost) : [];
  const friendly = deed === 'banner' || deed === 'raise';
  const within = (each: Unit): boolean => onField(each) || (deed === 'raise' && each.state === 'destroyed');
  const units = view.units.filter((each) => within(each) && hostile(each) !== friendly);
  const resources = Object.keys(hero?.resources ?? {});
  return [
    view.heroes.length > 0 && { key: 'hero', label: 'Hero', takes: names(view.heroes) },
    { key: 'deed', label: 'Deed', takes: Object.keys(deeds) },
    resources.length > 0 && { key: 'resource', label: 'Spending', takes: resources },
    deed === 'power' && view.field.kind !== 'open'
      ? { key: 'zone', label: 'On the zone', takes: [...new Set(units.map(({ zone }) => zone ?? ''))] }
      : { key: 'target', label: friendly ? 'For' : 'Against', takes: names([...generals, ...units]) },
    deed === 'infiltrate' && { key: 'percent', label: 'Chance in 100', takes: 'number', start: 40 },
    deed === 'deed' && { key: 'text', label: 'What the hero does', takes: 'text', optional: true },
  ];
}

export const heroForm: Form = {
  title: 'Hero action',
  icon: 'star',
  help: 'A hero of the scenario spends one of a resource. Without one, the price is yours to name.',
  button: 'Do it',
  kinds: ['mass', 'skirmish'],
  fields: heroFields,
  action: (values) => ({ type: 'hero', ...values, deed: deeds[String(values.deed)] }),
};
