import './fight/fight.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefHere, useQuery } from '../frame';
import { Button, capitalised, FormDialog, NumberField, ProblemNote, Segmented, withCommas } from '../ui';
import { Foresight } from './OrderDialog';
import { type Outcome, perform } from './orders';

const fates = ['dead', 'wounded', 'captured', 'fled'] as const;

type Fates = Record<(typeof fates)[number], number | undefined>;

interface Losses extends Fates {
  unit: string;
  side: string;
  enemy: boolean;
  out: number;
  dice: string;
}

interface Reckoning {
  rows: Losses[];
  outcome: string;
  medic: boolean;
  applied: boolean;
}

function Sorting({ battle, rolled, onClose }: { battle: number; rolled: Reckoning; onClose: () => void }): JSX.Element {
  const [rows, setRows] = useState(rolled.rows.toSorted((a, b) => Number(a.enemy) - Number(b.enemy)));
  const [outcome, setOutcome] = useState(rolled.outcome);
  const sorted = rows.map((row) => ({
    unit: row.unit,
    ...Object.fromEntries(fates.map((fate) => [fate, row[fate] ?? 0])),
  }));
  const args = { battle, outcome, rows: sorted };
  const preview = useQuery<Outcome>('aftermath apply', { ...args, preview: true }, { delay: 120, live: false });
  return (
    <FormDialog
      wide
      title="The butcher’s bill"
      action="Enter it in the books"
      onSubmit={() => perform('aftermath apply', args)}
      onClose={onClose}
    >
      <Segmented
        label="For the company it was a"
        options={['victory', 'draw', 'defeat']}
        value={outcome}
        onChange={setOutcome}
      />
      <small>
        The dice have sorted the losses{rolled.medic && ', with a medic at work'}. Change whatever the story needs.
      </small>
      <ul class="list losses">
        {rows.map((row, index) => (
          <li key={row.unit} class={row.side === rows[index - 1]?.side ? undefined : 'new-side'}>
            <div>
              <strong>{row.unit}</strong>
              <small title={row.dice}>
                {row.side} · {withCommas(row.out)} out of action
              </small>
            </div>
            {fates.map((fate) => (
              <div key={fate}>
                <span class="eyebrow" aria-hidden="true">
                  {fate}
                </span>
                <NumberField
                  label={`${row.unit}, ${fate}`}
                  bare
                  min={0}
                  value={row[fate]}
                  onChange={(count) => setRows(rows.with(index, { ...row, [fate]: count }))}
                />
              </div>
            ))}
          </li>
        ))}
      </ul>
      <Foresight outcome={preview.data} problem={preview.problem} />
    </FormDialog>
  );
}

/** Stands under the result of a campaign's battle. */
export default function Aftermath(props: { battle: string }): JSX.Element | null {
  const battle = Number(props.battle);
  const { data, problem } = useQuery<Reckoning>('aftermath', { battle });
  const [sorting, setSorting] = useState(false);
  if (problem?.status === 400) return <small>{capitalised(problem.message)}.</small>;
  if (!data || problem) return <ProblemNote problem={problem} />;
  return (
    <div class="stack tight">
      {data.applied ? (
        <p>
          This {data.outcome} is in the books. <a href={hrefHere('muster')}>See to the wounded and prisoners</a>, or{' '}
          <a href={hrefHere('annals')}>write it up</a>.
        </p>
      ) : (
        <div class="row">
          <Button kind="primary" icon="skull" onClick={() => setSorting(true)}>
            Count the cost
          </Button>
          <Button kind="quiet" onClick={() => perform('aftermath drop', { battle })}>
            It never happened
          </Button>
        </div>
      )}
      {sorting && <Sorting battle={battle} rolled={data} onClose={() => setSorting(false)} />}
    </div>
  );
}
