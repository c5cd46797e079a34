// What a tap or a drop asks of the battle. Whether it is allowed is for the rules to say.
import { Problem } from '../../transport';
import { explain, toastProblem } from '../../ui';
import type { Choice, View } from '../types';
import type { Ruling } from './rulings';
import type { Battle } from './useBattle';

/** The choices that the battle is offering this unit just now. */
export const choicesFor = ({ prompt }: View, unit?: string): Choice[] =>
  prompt.kind === 'decision' && unit !== undefined && prompt.unit === unit ? prompt.choices : [];

type Aim = { target: string } | { zone: string };

/** Gives the order if it is the unit's turn and the rules allow it; otherwise offers to make it a ruling. */
export async function sendAgainst(
  battle: Battle,
  unit: string,
  aim: Aim,
  rule: (ruling: Ruling) => void,
): Promise<unknown> {
  const { view, send, attempt } = battle;
  const act = 'target' in aim ? 'attack' : 'move';
  const piece = view.units.find(({ name }) => name === unit);
  const fits = (choice: Choice): boolean =>
    'target' in aim ? choice.target === aim.target : choice.zone === aim.zone && !choice.target;
  const offered = choicesFor(view, unit).filter(fits);
  const choice = offered.find(({ standing }) => standing) ?? offered[0];
  if (choice) return send({ type: 'choose', index: choice.index });
  if (act === 'move' && (view.free_play || !piece)) return send({ type: 'move', unit, ...aim });

  const ruling = { id: act, values: { unit, ...aim } } as const;
  if (view.free_play) return rule(ruling);
  return attempt({ type: 'order', unit, act, ...aim }).catch((problem) => {
    if (problem instanceof Problem && problem.status === 400) rule({ ...ruling, why: `${explain(problem).cause}.` });
    else toastProblem(problem);
  });
}
