import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Linked, withoutLinks } from '../campaign/Told';
import { act, change, useQuery } from '../frame';
import { Button, Empty, FormDialog, Select, TextField } from '../ui';

interface Thread {
  number: number;
  name: string;
  segments: number;
  filled: number;
}

const lengths = [
  { value: '', label: 'No clock' },
  ...['4', '6', '8', '10', '12'].map((value) => ({ value, label: `Clock of ${value}` })),
];

function Clock({ segments, filled }: Thread): JSX.Element {
  const rim = (index: number): string => {
    const angle = (2 * Math.PI * index) / segments;
    return `${20 + 18 * Math.sin(angle)} ${20 - 18 * Math.cos(angle)}`;
  };
  return (
    <svg class="progress-clock" viewBox="0 0 40 40" role="img" aria-label={`${filled} of ${segments}`}>
      {Array.from({ length: segments }, (_, index) => (
        <path
          key={index}
          class={index < filled ? 'filled' : undefined}
          d={`M20 20L${rim(index)}A18 18 0 0 1 ${rim(index + 1)}z`}
        />
      ))}
    </svg>
  );
}

function ThreadLine({ thread }: { thread: Thread }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  const { segments, filled } = thread;
  const name = [String(thread.number)];
  const spoken = withoutLinks(thread.name);
  return (
    <li class="row nowrap">
      {segments > 0 && <Clock {...thread} />}
      <span class="grow thread-name">
        <Linked text={thread.name} />
      </span>
      {segments > 0 && (
        <>
          <Button
            small
            icon="minus"
            label={`Wind back: ${spoken}`}
            disabled={filled === 0}
            onClick={() => act('clock tick', { name, by: -1 })}
          />
          <Button
            small
            icon="plus"
            label={`Tick: ${spoken}`}
            disabled={filled === segments}
            onClick={() => act('clock tick', { name })}
          />
        </>
      )}
      <Button small kind="quiet" icon="check" label={`Close: ${spoken}`} onClick={() => setOutcome('')} />
      {outcome !== undefined && (
        <FormDialog
          title={spoken}
          action="Close it"
          onSubmit={() => change('thread close', { name, outcome })}
          onClose={() => setOutcome(undefined)}
        >
          <TextField label="How did it end?" value={outcome} onChange={setOutcome} />
        </FormDialog>
      )}
    </li>
  );
}

export function Threads({ campaign }: { campaign: string | null }): JSX.Element {
  const threads = useQuery<{ threads: Thread[] }>('threads', campaign ? {} : null).data?.threads;
  const [name, setName] = useState('');
  const [segments, setSegments] = useState('');
  if (!campaign)
    return (
      <Empty icon="clock" title="Threads and clocks belong to a campaign">
        Open one to keep them.
      </Empty>
    );
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    const args = { name: [name], ...(segments && { segments: Number(segments) }) };
    if (await act(segments ? 'clock start' : 'thread open', args)) setName('');
  };
  return (
    <>
      <form class="stack" onSubmit={add}>
        <TextField
          required
          label="Unfinished business"
          placeholder="Who sold the map?"
          value={name}
          onChange={setName}
        />
        <div class="row nowrap">
          <Select bare class="grow" label="Clock" options={lengths} value={segments} onChange={setSegments} />
          <Button kind="primary" icon="plus" submit>
            Add
          </Button>
        </div>
      </form>
      {threads?.length === 0 && (
        <Empty icon="clock" title="Nothing is open">
          A change of scene may turn on any thread that you keep here.
        </Empty>
      )}
      <ul class="list">
        {threads?.map((thread) => (
          <ThreadLine key={thread.number} thread={thread} />
        ))}
      </ul>
    </>
  );
}
