import '../pieces/pieces.css';
import './tabletop.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useKeys, useQuery, useTitle, type ViewProps } from '../../frame';
import { ProblemNote } from '../../ui';
import type { Piece } from '../field/Field';
import { useDressing } from '../library/dressing';
import { Aims } from '../pieces/Aims';
import { OddsBar } from '../pieces/OddsBar';
import { areFoes, type Odds, onField, type Options, unitNamed, type View } from '../types';
import { Duel } from './Duel';
import { choicesFor, sendAgainst } from './orders';
import { Prompt } from './Prompt';
import { DiceTray, Record } from './Record';
import { Roster } from './Roster';
import { RulingDialog } from './RulingDialog';
import type { Ruling } from './rulings';
import { Selection } from './Selection';
import { type Handling, Table } from './Table';
import { Toolbar } from './Toolbar';
import { useBattle } from './useBattle';

function Standing({ view }: { view: View }): JSX.Element {
  // The wait lets a quick player click on without the odds being started at all.
  const { data } = useQuery<Odds>('odds', { battle: view.id, quick: true }, { version: view.revision, delay: 200 });
  return (
    <div class="standing stack tight">
      <OddsBar sides={view.sides} odds={data} />
      {!view.finished && <Aims position={view} odds={data} />}
    </div>
  );
}

/** `aftermath` is drawn under the result of a finished battle. */
export default function Tabletop({
  params,
  aftermath,
}: ViewProps & { aftermath?: ComponentChildren }): JSX.Element | null {
  const id = Number(params.id);
  const { battle, problem } = useBattle(id);
  const [dressing, dress] = useDressing(id);
  const options = useQuery<Options>('battle options', {}, { live: false }).data;
  const [selected, select] = useState<Piece>();
  const [ruling, rule] = useState<Ruling>();
  useTitle(battle?.view.title);
  useKeys({ escape: selected && (() => select(undefined)) });
  if (!battle) {
    return problem ? (
      <div class="page">
        <ProblemNote problem={problem} />
      </div>
    ) : null;
  }

  const { view } = battle;
  const pick = (name: string): void => {
    const [unit, target] = [unitNamed(view, selected?.name), unitNamed(view, name)];
    const offered = choicesFor(view, unit?.name).some((choice) => choice.target === name);
    const attacks = unit && target && !view.finished && onField(unit) && onField(target) && areFoes(view, unit, target);
    select(unit === target || attacks || offered ? undefined : { kind: 'unit', name });
    if (unit && (attacks || offered)) void sendAgainst(battle, unit.name, { target: name }, rule);
  };
  const handling: Handling = { battle, dressing, dress, selected, select, pick, rule };

  return (
    <div class="fill">
      <div class={`tabletop ${view.kind}`} data-step={view.step}>
        <Toolbar {...handling} />
        {view.kind === 'duel' ? (
          <Duel {...handling} options={options} />
        ) : (
          <div class="board">
            <Table {...handling} />
            <Selection {...handling} />
          </div>
        )}
        <div class="desk">
          <Standing view={view} />
          <Prompt battle={battle} rule={rule} />
          {view.finished && !view.parent && aftermath}
          <DiceTray battle={battle} />
          <Record battle={battle} />
        </div>
        {view.kind !== 'duel' && <Roster {...handling} options={options} />}
      </div>
      {ruling && <RulingDialog battle={battle} ruling={ruling} options={options} onClose={() => rule(undefined)} />}
    </div>
  );
}
