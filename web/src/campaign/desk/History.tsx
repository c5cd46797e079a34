import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change, useQuery } from '../../frame';
import { Button } from '../../ui';
import { Section } from '../Section';

interface Action {
  number: number;
  summary: string;
  undone: boolean;
}

export function History(): JSX.Element {
  const [limit, setLimit] = useState(8);
  const { data } = useQuery<{ actions: Action[]; state: string }>('history', { limit });
  const head = data?.actions.find(({ undone }) => !undone)?.number ?? 0;
  // Each step names the state that it expects, so that nothing done elsewhere meanwhile is taken back.
  const returnTo = async (number: number): Promise<void> => {
    let state = data?.state;
    for (let steps = Math.abs(number - head); steps > 0; steps--) {
      ({ state } = await change<{ state: string }>(number < head ? 'undo' : 'redo', { state }));
    }
  };
  return (
    <Section title="What was done">
      <ol class="list">
        {data?.actions.map(({ number, summary, undone }) => (
          <li key={number} class="row nowrap">
            <span class="grow">{undone ? <s class="muted">{summary}</s> : summary}</span>
            {number > 1 && (
              <Button
                small
                kind="quiet"
                icon={undone ? 'redo' : 'undo'}
                label={undone ? `Redo as far as action ${number}` : `Undo action ${number} and all after it`}
                onClick={() => returnTo(undone ? number : number - 1)}
              />
            )}
          </li>
        ))}
      </ol>
      {head > limit && (
        <Button small onClick={() => setLimit(limit * 3)}>
          Show earlier
        </Button>
      )}
    </Section>
  );
}
