// All that is needed to fight the battle on paper: tracks to cross off, and the tables.
import '../pieces/pieces.css';
import './library.css';
import type { JSX } from 'preact';
import { currentCampaign, hrefHere, useQuery, useTitle, type ViewProps } from '../../frame';
import { Button, ProblemNote } from '../../ui';
import { CombatGrid } from '../pieces/CombatGrid';
import { Chit, SideMark, sideClass } from '../pieces/symbols';
import { Track } from '../pieces/Track';
import { conditions } from '../pieces/words';
import { kindNames, type Unit, type View } from '../types';

interface Reference {
  tables: { title: string; rows: [string, string][] }[];
}

function Entry({ unit, view: { kind, field }, side }: { unit: Unit; view: View; side: number }): JSX.Element {
  const zoned = field.kind !== 'open';
  const facts = [
    unit.description,
    unit.captain && `led by ${unit.captain}`,
    zoned && `in ${unit.zone}`,
    ...conditions(unit),
  ];
  return (
    <li>
      <Chit troops={unit} side={side} alone={kind === 'duel'} />
      <div class="grow stack tight">
        <p>
          <strong>{unit.name}</strong> <small>{facts.filter(Boolean).join(' · ')}</small>
        </p>
        {kind !== 'duel' && <Track unit={unit} />}
        <p class="row ticks">
          {(kind === 'duel'
            ? ['injury', 'injury', 'injury', 'injury', 'down']
            : ['shaken', kind === 'mass' ? 'routed' : 'tested']
          ).map((word, index) => (
            <small
              key={index}
              class={unit.state === word || (word === 'injury' && index < (unit.injuries ?? 0)) ? 'ticked' : undefined}
            >
              {word}
            </small>
          ))}
        </p>
      </div>
    </li>
  );
}

export default function PaperRoster({ params }: ViewProps): JSX.Element {
  const id = Number(params.id);
  const { data: view, problem } = useQuery<View>('battle show', { battle: id });
  const reference = useQuery<Reference>('battle reference', { battle: id }).data;
  useTitle(view?.title);
  const Title = currentCampaign() ? 'h2' : 'h1';
  return (
    <div class="page paper-roster">
      <ProblemNote problem={problem} />
      {view && (
        <>
          <div class="heading">
            <Title>{view.title}</Title>
            <span class="eyebrow">{kindNames[view.kind]}</span>
            <Button class="no-print" icon="back" href={hrefHere('battle', id)}>
              To the table
            </Button>
            <Button class="no-print" kind="primary" icon="print" onClick={() => print()}>
              Print
            </Button>
          </div>
          <div class="grid sheets">
            {view.sides.map(({ name }, side) => (
              <section key={name} class={sideClass(side)}>
                <h2>
                  <SideMark side={side} /> {name}
                </h2>
                <ul class="list">
                  {view.units.map(
                    (unit) => unit.side === name && <Entry key={unit.name} unit={unit} view={view} side={side} />,
                  )}
                  {view.commanders.map(
                    (each) =>
                      each.side === name && (
                        <li key={each.name}>{`${each.name}, commander: L ${each.leadership}, range ${each.range}`}</li>
                      ),
                  )}
                  {view.goals.map((goal) => goal.side === name && <li key={goal.text}>{goal.text}</li>)}
                  {view.heroes.map(
                    (each) =>
                      each.side === name && (
                        <li key={each.name}>{`${each.name}, hero: ${Object.entries(each.resources)
                          .map((entry) => entry.join(' '))
                          .join(', ')}`}</li>
                      ),
                  )}
                </ul>
              </section>
            ))}
          </div>
          <div class="grid sheets">
            {view.combat_table && <CombatGrid table={view.combat_table} />}
            {reference?.tables.map(({ title, rows }) => (
              <table key={title} class="table">
                <caption class="eyebrow">{title}</caption>
                <tbody>
                  {rows.map(([what, rule]) => (
                    <tr key={what}>
                      <th scope="row">{what}</th>
                      <td>{rule}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
