import { hasLeft, type Kind, type Unit } from '../types';

/** All that is unusual about a unit just now, the gravest first. */
export function conditions(unit: Unit): string[] {
  if (hasLeft(unit)) return [unit.merged ? 'merged' : (unit.fate ?? unit.state)];
  return [
    unit.reserve && `arrives in round ${unit.arrives}`,
    unit.state === 'shaken' && 'shaken',
    unit.hidden && 'hidden',
    unit.surprised && 'surprised',
    unit.flanking && 'flanking',
    unit.pike_line && 'pike line',
    unit.engaged.length > 0 && 'engaged',
    unit.fortified && 'fortified',
    unit.cover > 0 && 'in cover',
    unit.bound_for && `bound for ${unit.objective}`,
    unit.target && `sent after ${unit.target}`,
  ].filter((word) => typeof word === 'string');
}

export const strengthText = (unit: Unit, kind: Kind): string =>
  `${unit.strength} of ${unit.start}${kind === 'mass' ? ' SP' : ''}`;

/** A number short enough for a counter. */
export const brief = (number: number): string =>
  number < 10_000 ? String(number) : number.toLocaleString('en', { notation: 'compact' });
