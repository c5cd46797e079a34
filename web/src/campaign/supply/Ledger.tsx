import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { Button, ProblemNote, Select, withCommas } from '../../ui';
import type { Party } from '../company';
import { Section } from '../Section';
import { Linked } from '../Told';

interface LedgerLine {
  number: number;
  date: string;
  day: number;
  last_day: number;
  store: string;
  change: number;
  balance: number;
  reason: string;
}

export function Ledger({ party }: { party: Party }): JSX.Element {
  const [store, setStore] = useState('');
  // Where each leaf that has been turned back begins.
  const [leaves, setLeaves] = useState<number[]>([]);
  const { data, problem } = useQuery<{ lines: LedgerLine[]; next: number | null }>('ledger', {
    party: party.id,
    limit: 15,
    store: store || undefined,
    before: leaves.at(-1),
  });
  const choose = (chosen: string): void => {
    setStore(chosen);
    setLeaves([]);
  };
  const stores = [{ value: '', label: 'Every store' }, ...Object.keys(party.stores)];
  return (
    <div class="leaf">
      <Section
        title="The ledger"
        orders={<Select label="Store" bare options={stores} value={store} onChange={choose} />}
      >
        <ProblemNote problem={problem} />
        {data?.lines.length === 0 ? (
          <p class="muted">Every change in the stores will be explained here.</p>
        ) : (
          <table class="table ledger">
            <thead>
              <tr>
                <th>Date</th>
                <th>Why</th>
                <th class="num">Change</th>
                <th class="num">Left</th>
              </tr>
            </thead>
            <tbody>
              {data?.lines.map((line, index) => (
                <tr key={line.number}>
                  <td class="muted">{line.date !== data.lines[index - 1]?.date && line.date}</td>
                  <td>
                    <Linked text={line.reason} />
                    {line.last_day > line.day && <i class="muted"> over {line.last_day - line.day + 1} days</i>}
                  </td>
                  <td class={`num ${line.change < 0 ? 'spent' : 'gained'}`}>
                    {line.change < 0 ? '−' : '+'}
                    {withCommas(Math.abs(line.change))} <small>{line.store}</small>
                  </td>
                  <td class="num">{withCommas(line.balance)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {(leaves.length > 0 || data?.next) && (
          <div class="row">
            <Button small icon="left" disabled={!data?.next} onClick={() => setLeaves([...leaves, data?.next ?? 0])}>
              Earlier
            </Button>
            <Button small icon="right" disabled={leaves.length === 0} onClick={() => setLeaves(leaves.slice(0, -1))}>
              Later
            </Button>
          </div>
        )}
      </Section>
    </div>
  );
}
