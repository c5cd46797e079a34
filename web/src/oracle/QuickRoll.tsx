import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../frame';
import { call } from '../transport';
import { NumberField, Switch, TextField, toastProblem } from '../ui';
import { addResult } from './results';
import { type Listed, rollOn } from './tables/tables';
import { useFocus } from './useFocus';

const mostOffered = 6;

export function QuickRoll({ close }: { close: () => void }): JSX.Element {
  const form = useFocus();
  const [words, setWords] = useState('');
  const [modifier, setModifier] = useState<number>();
  const [each, setEach] = useState(false);
  const { data } = useQuery<{ tables: Listed[] }>('tables', { words: [words], most: mostOffered });
  const roll = async (name: string): Promise<void> => {
    const answer = await rollOn(name, { modifier, each });
    if (answer) addResult({ answer });
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    // The list on show may be behind the typing.
    const found = await call<{ tables: Listed[] }>('tables', { words: [words], most: 1 }).catch(toastProblem);
    if (found) await roll(found.tables[0]?.id ?? words);
  };
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <div class="row end nowrap">
        <TextField
          class="grow"
          label="Find a table"
          placeholder="Enter rolls the first"
          value={words}
          onChange={setWords}
        />
        <NumberField class="short" label="Modifier" value={modifier} onChange={setModifier} />
      </div>
      <button type="submit" hidden />
      <div class="table-choices">
        {data?.tables.map(({ id, name, collection, dice }) => (
          <button key={id} type="button" onClick={() => roll(id)}>
            <span class="grow">{name}</span>
            <small class="muted">
              {collection} · {dice}
            </small>
          </button>
        ))}
      </div>
      <div class="row">
        <Switch class="grow" label="Roll each column apart" value={each} onChange={setEach} />
        <a href="#/tables" onClick={close}>
          Import and edit
        </a>
      </div>
    </form>
  );
}
