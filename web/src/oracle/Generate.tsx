import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../frame';
import { call } from '../transport';
import { Button, capitalised, NumberField, Select } from '../ui';
import { addResult, type Invention } from './results';

type Choice = 'culture' | 'size' | 'terrain';
type Options = Record<Choice | 'kinds', string[]>;

const choices: Choice[] = ['culture', 'size', 'terrain'];
const choiceOf: Record<string, Choice> = { person: 'culture', name: 'culture', settlement: 'size', feature: 'terrain' };

export function Generate(): JSX.Element {
  const options = useQuery<Options>('oracle options').data;
  const [chosen, setChosen] = useState<Partial<Record<Choice, string>>>({});
  const [count, setCount] = useState<number>();
  const generate = async (kind: string): Promise<void> => {
    const choice = choiceOf[kind];
    const made = await call<{ results: Invention[] }>('generate', {
      kind: [kind],
      ...(chosen[choice] && { [choice]: chosen[choice] }),
      ...(kind === 'force' && { count }),
    });
    addResult({ invention: made.results[0] });
  };
  return (
    <div class="stack">
      <div class="even-buttons three">
        {options?.kinds.map((kind) => (
          <Button key={kind} onClick={() => generate(kind)}>
            {capitalised(kind)}
          </Button>
        ))}
      </div>
      <div class="fields">
        {choices.map((choice) => (
          <Select
            key={choice}
            label={choice === 'size' ? 'Settlement size' : capitalised(choice)}
            options={[{ value: '', label: 'Any' }, ...(options?.[choice] ?? [])]}
            value={chosen[choice] ?? ''}
            onChange={(value) => setChosen({ ...chosen, [choice]: value })}
          />
        ))}
        <NumberField label="Fighters in a force" placeholder="Rolled" min={1} value={count} onChange={setCount} />
      </div>
    </div>
  );
}
