// The builder's side column: the odds as they stand, and the way to the table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { call } from '../../transport';
import { Button, percent, ProblemNote, Select, toast, withCommas } from '../../ui';
import { beginBattle } from '../library/begin';
import { Aims } from '../pieces/Aims';
import { OddsBar } from '../pieces/OddsBar';
import type { Odds } from '../types';
import type { Building } from './Forces';
import type { Scenario } from './scenario';

interface Balanced {
  key: string;
  count: number;
  win: number;
  scenario: Scenario;
}

function Survivors({ odds }: { odds: Odds }): JSX.Element {
  return (
    <table class="table survivors">
      <thead>
        <tr>
          <th>Unit</th>
          <th class="num">Keeps</th>
          <th class="num">Holds the field</th>
        </tr>
      </thead>
      <tbody>
        {odds.units.slice(0, 12).map(({ name, start, mean, stands }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="num">
              {mean.toFixed(1)} <small>of {withCommas(start)}</small>
            </td>
            <td class="num">{percent(stands)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Prospects({ scenario, edit, position, problem }: Building & { problem?: Error }): JSX.Element {
  const { data: odds, loading } = useQuery<Odds>('odds', { scenario, quick: true }, { delay: 120, live: false });
  const [chosen, choose] = useState<string>();
  const names = scenario.unit.map(({ name }) => name);
  const unit = chosen !== undefined && names.includes(chosen) ? chosen : names[names.length - 1];
  const even = async (): Promise<void> => {
    const { key, count, win } = await call<Balanced>('balance', { scenario, unit, win: 0.5 });
    edit((next) => Object.assign(next.unit.find(({ name }) => name === unit) ?? {}, { [key]: count }));
    toast(`${unit}: ${key === 'count' ? '' : `${key} `}${withCommas(count)}, which wins ${percent(win)} of the time`);
  };
  const method =
    odds?.method === 'exact'
      ? 'Exact'
      : `From ${withCommas(odds?.trials ?? 0)} battles, ±${percent(odds?.error ?? 0, 1)}`;
  return (
    <aside class="prospects card stack" aria-label="The odds" aria-busy={loading}>
      <h2>The odds</h2>
      <ProblemNote problem={problem} />
      {position && !problem && <OddsBar sides={position.sides} odds={odds} />}
      {position && !problem && <Aims position={position} odds={odds} />}
      {odds && !problem && (
        <div class="stack detail">
          <small>
            {method}, if nobody gives an order. About {odds.rounds.toFixed(1)} rounds.
          </small>
          {scenario.kind !== 'duel' && <Survivors odds={odds} />}
        </div>
      )}
      {scenario.kind !== 'duel' && (
        <div class="stack tight evener">
          <Button icon="scales" disabled={!!problem} onClick={even}>
            Make this an even fight
          </Button>
          <Select class="inline" label="by changing" value={unit} options={names} onChange={choose} />
        </div>
      )}
      <Button kind="primary" class="begin" icon="swords" disabled={!!problem} onClick={() => beginBattle({ scenario })}>
        Begin the battle
      </Button>
    </aside>
  );
}
