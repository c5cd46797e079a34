// The dice just thrown, and under them the log, the chart and the combat table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Lazy } from '../../frame';
import { Button, Tabs } from '../../ui';
import { CombatGrid } from '../pieces/CombatGrid';
import { canOverrule, Log } from './Log';
import { Thrown } from './Thrown';
import type { Battle } from './useBattle';

const loadFortunes = (): Promise<typeof import('./Fortunes')> => import('./Fortunes');

export function DiceTray({ battle: { view, send } }: { battle: Battle }): JSX.Element | null {
  const index = view.events.findLastIndex(({ type }) => type === 'roll');
  if (index < 0) return null;
  const roll = view.events[index];
  return (
    <section key={index} class="dice-tray tumble" aria-label="The last roll">
      <Thrown roll={roll} table={view.combat_table} />
      {canOverrule(view, roll) && (
        <Button
          small
          kind="quiet"
          icon="gavel"
          class="overrule"
          label="Overrule the last roll"
          onClick={() => send({ type: 'overrule', roll: roll.number })}
        />
      )}
    </section>
  );
}

export function Record({ battle }: { battle: Battle }): JSX.Element {
  const { view } = battle;
  const [tab, setTab] = useState('log');
  const { prompt, combat_table: table } = view;
  const pendingRow = prompt.kind === 'roll' ? prompt.table_row : undefined;
  const tabs = [
    { id: 'log', label: 'Log', icon: 'scroll' },
    { id: 'chart', label: 'Chart', icon: 'chart' },
    { id: 'table', label: 'Combat table', icon: 'table' },
  ] as const;
  return (
    <section class="record" aria-label="The battle so far">
      <Tabs<string>
        label="Records"
        tabs={tabs.filter(({ id }) => table || id !== 'table')}
        value={tab}
        onChange={setTab}
      />
      {tab === 'log' ? (
        <Log battle={battle} />
      ) : (
        <div class="record-leaf" tabIndex={0}>
          {tab === 'chart' && <Lazy load={loadFortunes} props={{ view }} />}
          {tab === 'table' && table && (
            <CombatGrid
              table={table}
              read={pendingRow === undefined ? view.events.findLast(({ cell }) => cell)?.cell : { row: pendingRow }}
            />
          )}
        </div>
      )}
    </section>
  );
}
