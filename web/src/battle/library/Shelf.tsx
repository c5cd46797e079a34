// The first screen's battles: what was left unfinished, the examples, and a new one.
import '../pieces/pieces.css';
import './library.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { Button, FileButton, ProblemNote, toastProblem } from '../../ui';
import { blankScenario } from '../build/scenario';
import { Chit, type Troops } from '../pieces/symbols';
import { type Kind, kindNames } from '../types';
import { BattleList, keptBattle, type KeptBattle, keptDraft, type KeptDraft } from './BattleList';
import { beginBattle, beginDraft, draftFrom, openScenarioFile } from './begin';

interface Example {
  name: string;
  title: string;
  kind: Kind;
  notes: string;
  troops: (Troops & { side: number; camp: number })[];
}

const scales: { kind: Kind; what: string }[] = [
  { kind: 'duel', what: 'One against one, by stance and d12' },
  { kind: 'skirmish', what: 'Dozens a side, a die for each fighter' },
  { kind: 'mass', what: 'Warbands to armies, by strength points' },
];

function ExampleCard({ example: { name, title, kind, notes, troops } }: { example: Example }): JSX.Element {
  const line = (own: boolean): JSX.Element[] =>
    troops
      .filter(({ camp }) => (camp === 0) === own)
      .slice(0, 3)
      .map((each, index) => <Chit key={index} troops={each} side={each.side} alone={kind === 'duel'} />);
  return (
    <li class="card example">
      <div class="muster-line" aria-hidden>
        {line(true)}
        <i>vs</i>
        {line(false)}
      </div>
      <div class="row nowrap">
        <div class="grow">
          <span class="eyebrow">{kindNames[kind]}</span>
          <h3>
            <button type="button" class="whole" onClick={() => beginBattle({ example: name }).catch(toastProblem)}>
              {title}
            </button>
          </h3>
        </div>
        <Button
          small
          kind="quiet"
          icon="edit"
          label={`Change ${title} in the builder`}
          onClick={() => draftFrom({ example: name })}
        />
      </div>
      <p>{notes}</p>
    </li>
  );
}

export default function Shelf(): JSX.Element | null {
  const examples = useQuery<{ examples: Example[] }>('examples', {}, { live: false });
  const battles = useQuery<{ battles: KeptBattle[] }>('battle list');
  const drafts = useQuery<{ drafts: KeptDraft[] }>('drafts');
  const [allExamples, setAllExamples] = useState(false);
  const queries = [examples, battles, drafts];
  // Drawn all at once, so that nothing moves under a pointer that is about to click.
  if (queries.some(({ data, problem }) => !data && !problem)) return <div class="shelf-to-come" />;
  const own = battles.data?.battles.filter(({ parent }) => !parent) ?? [];
  const unfinished = [
    ...own.filter(({ finished }) => !finished).map(keptBattle),
    ...(drafts.data?.drafts.map(keptDraft) ?? []),
  ];
  const everyExample = examples.data?.examples ?? [];
  const oneOfEach = scales.flatMap(({ kind }) => everyExample.find((each) => each.kind === kind) ?? []);
  const fought = own.filter(({ finished }) => finished).map(keptBattle);
  return (
    <>
      <ProblemNote problem={queries.find(({ problem }) => problem)?.problem} />
      {unfinished.length > 0 && (
        <section class="stack" aria-label="Left unfinished">
          <div class="heading">
            <h2>Left unfinished</h2>
          </div>
          <BattleList items={unfinished} />
        </section>
      )}
      <section class="stack" aria-label="Examples">
        <div class="heading">
          <h2>Take the field</h2>
          <Button kind="quiet" icon={allExamples ? 'up' : 'down'} onClick={() => setAllExamples(!allExamples)}>
            {allExamples ? 'Fewer' : `All ${everyExample.length} examples`}
          </Button>
        </div>
        <ul class="grid examples">
          {(allExamples ? [...new Set([...oneOfEach, ...everyExample])] : oneOfEach).map((example) => (
            <ExampleCard key={example.name} example={example} />
          ))}
        </ul>
      </section>
      <section class="stack" aria-label="A new battle">
        <div class="heading">
          <h2>Build your own</h2>
          <FileButton icon="folder" accept=".toml" onFile={openScenarioFile}>
            Open a scenario file
          </FileButton>
        </div>
        <div class="grid scales">
          {scales.map(({ kind, what }) => (
            <button
              key={kind}
              type="button"
              class="card"
              onClick={() => beginDraft(blankScenario(kind)).catch(toastProblem)}
            >
              <Chit troops={{ mounted: kind === 'mass' }} side={3} alone={kind === 'duel'} />
              <span>
                <strong>New {kindNames[kind].toLowerCase()}</strong>
                <small>{what}</small>
              </span>
            </button>
          ))}
        </div>
        {fought.length > 0 && (
          <details>
            <summary>Battles fought ({fought.length})</summary>
            <div class="stack">
              <BattleList items={fought} />
            </div>
          </details>
        )}
      </section>
    </>
  );
}
