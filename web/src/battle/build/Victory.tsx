// The ways to win with foes still on the field.
import type { JSX } from 'preact';
import { Button } from '../../ui';
import { places } from '../types';
import type { Building } from './Forces';
import { type Key, KeyField } from './KeyField';
import { put, sameName, sideOf, sidesOf } from './scenario';

function GoalForm({ scenario, edit, position, index }: Building & { index: number }): JSX.Element {
  const goal = (scenario.goal ?? [])[index];
  const sides = sidesOf(scenario);
  const own = scenario.unit.filter((unit) => sameName(sideOf(unit), goal.side)).map(({ name }) => name);
  const known = position ? places(position) : [];
  const keys: Key[] = [
    { key: 'side', takes: sides, usual: sides[0] },
    ...(goal.zone ? [{ key: 'zone', label: 'Place', takes: known, usual: known[0] }] : []),
    { key: 'unit', label: 'With', takes: own, usual: 'any unit' },
    ...(goal.zone ? [{ key: 'hold', label: 'Rounds to hold it', takes: 'number', usual: '1' } as const] : []),
    { key: 'round', label: goal.zone ? 'Not before round' : 'To the end of round', takes: 'number' },
  ];
  const set = (key: string, value: unknown): void =>
    edit(({ goal: goals = [] }) => {
      if (key === 'side') delete goals[index].unit;
      put(goals[index], key, value);
    });
  const remove = (): void => edit((next) => put(next, 'goal', next.goal?.toSpliced(index, 1)));
  return (
    <div class="unit-form stack" role="group" aria-label={`Goal ${index + 1}`}>
      <div class="row nowrap">
        <b class="grow">{position?.goals[index]?.text}</b>
        <Button small kind="quiet" icon="trash" label="Remove it" onClick={remove} />
      </div>
      <div class="fields main-keys">
        {keys.map((spec) => (
          <KeyField key={spec.key} spec={spec} value={goal[spec.key]} onChange={(value) => set(spec.key, value)} />
        ))}
      </div>
    </div>
  );
}

export function Victory(building: Building): JSX.Element {
  const { scenario, edit, position } = building;
  const [place] = position ? places(position) : [];
  const sides = sidesOf(scenario);
  const side = sides.find((name) => !scenario.goal?.some((goal) => sameName(goal.side, name))) ?? sides[0];
  const add = (goal: Record<string, unknown>): void => edit((next) => (next.goal ??= []).push({ side, ...goal }));
  return (
    <section class="card stack goals" aria-label="Goals">
      <p class="muted">
        The last side on the field always wins. A goal is another way to win, judged at the end of each round. To hold a
        place takes a steady unit in it, and no foe.
      </p>
      <div>
        {scenario.goal?.map((_, index) => (
          <GoalForm key={index} {...building} index={index} />
        ))}
      </div>
      <div class="row">
        <Button icon="pin" disabled={!place} onClick={() => add({ zone: place })}>
          Win by taking a place
        </Button>
        <Button icon="shield" onClick={() => add({ round: 6 })}>
          Win by holding out
        </Button>
      </div>
      {!place && <small>A bare table has no places. Choose zones or hexes under Field.</small>}
    </section>
  );
}
