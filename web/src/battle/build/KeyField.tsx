import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, Field, NumberField, Select, Switch, TextField } from '../../ui';
import { Several } from '../pieces/Several';
import { listOf, sameName } from './scenario';

/** How one key of a scenario is edited. A list is a choice of one, unless `several`. */
export interface Key {
  key: string;
  takes: 'text' | 'number' | 'flag' | string[];
  label?: string;
  several?: boolean;
  /** What holds when the key is left out. */
  usual?: string;
  hint?: string;
  step?: number;
}

interface KeyFieldProps {
  spec: Key;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function KeyField({ spec, value, onChange }: KeyFieldProps): JSX.Element {
  const { key, takes, several, usual, hint, step } = spec;
  const shared = { label: spec.label ?? capitalised(key.replaceAll('_', ' ')), hint, onChange };
  if (takes === 'flag') return <Switch {...shared} value={Boolean(value)} />;
  if (takes === 'text') return <TextField {...shared} placeholder={usual} value={String(value ?? '')} />;
  if (takes === 'number') {
    const number =
      value === undefined ? undefined : listOf(value === true ? 1 : value).reduce((sum, part) => sum + Number(part), 0);
    return <NumberField {...shared} placeholder={usual} min={0} step={step} value={number} />;
  }
  // A file may hold a number, or a spelling, that the list does not.
  const given = listOf(value).map((word) => takes.find((known) => sameName(known, word)) ?? word);
  if (several) return <Several {...shared} options={[...new Set([...takes, ...given])]} value={given} />;
  const chosen = given.join(', ');
  const words = [...new Set([...takes, chosen])].filter(Boolean);
  const options = usual && takes.includes(usual) ? words : [{ value: '', label: usual ?? 'none' }, ...words];
  return <Select {...shared} options={options} value={chosen || (usual && takes.includes(usual) ? usual : '')} />;
}

/** Text that takes effect when the player leaves it, for a name that others refer to or a list. */
export function SettledField(props: {
  label: string;
  value: string;
  bare?: boolean;
  class?: string;
  hint?: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const settle = (): void => {
    if (typed !== undefined && typed !== props.value) props.onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    <Field {...props}>
      {(ties) => (
        <input
          {...ties}
          type="text"
          value={typed ?? props.value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={settle}
          onBlur={settle}
        />
      )}
    </Field>
  );
}
