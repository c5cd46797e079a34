import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefHere, navigate } from '../../frame';
import { FormDialog, Notice, NumberField, Select, Switch, TextField } from '../../ui';
import { Several } from '../pieces/Several';
import type { Options } from '../types';
import { filledIn, type FormField, type Values } from './forms';
import { formOf, type Ruling } from './rulings';
import type { Battle } from './useBattle';

function Input({
  field,
  value,
  onChange,
}: {
  field: FormField;
  value: Values[string];
  onChange: (value: Values[string]) => void;
}): JSX.Element | null {
  const { label, takes, several, optional, hint } = field;
  const shared = { label, hint, onChange, required: !optional };
  if (takes === 'flag') return <Switch {...shared} value={value === true} />;
  if (takes === 'number') return <NumberField {...shared} value={typeof value === 'number' ? value : undefined} />;
  if (takes === 'text') return <TextField {...shared} class={optional ? '' : 'span-all'} value={String(value ?? '')} />;
  if (several)
    return takes.length > 0 ? <Several {...shared} options={takes} value={(value as string[]) ?? []} /> : null;
  return (
    <Select
      {...shared}
      options={optional ? [{ value: '', label: 'none' }, ...takes] : takes}
      value={String(value ?? '')}
    />
  );
}

// These are their own reason.
const needNoReason: Ruling['id'][] = ['note', 'chance', 'hero', 'modifier', 'duel', 'zoom', 'inspire'];

export function RulingDialog({
  battle,
  ruling,
  options,
  onClose,
}: {
  battle: Battle;
  ruling: Ruling;
  options?: Options;
  onClose: () => void;
}): JSX.Element {
  const form = formOf(ruling.id);
  const [typed, setTyped] = useState(ruling.values ?? {});
  const { fields, values } = filledIn(form, battle.view, typed, options);
  if (!needNoReason.includes(ruling.id))
    fields.push({ key: 'reason', label: 'Reason, for the log', takes: 'text', optional: true });
  const submit = async (): Promise<void> => {
    const keys = [...fields.map(({ key }) => key), 'throw'];
    const given = Object.fromEntries(keys.filter((key) => (values[key] ?? '') !== '').map((key) => [key, values[key]]));
    const { aside } = await battle.attempt(form.action?.(given) ?? { type: ruling.id, ...given });
    if (aside && !battle.view.aside) navigate(hrefHere('battle', aside.battle));
  };
  // A value that was typed for one thing does not carry over to another.
  const change = (key: string, value: Values[string]): void =>
    setTyped({ ...typed, ...(key === 'key' && { value: undefined }), [key]: value });
  return (
    <FormDialog title={form.title} action={form.button ?? 'Rule it'} onSubmit={submit} onClose={onClose}>
      {ruling.why && <Notice>{ruling.why} As referee, you can allow it anyway.</Notice>}
      <p class="muted">{form.help}</p>
      <div class="fields ruling-fields">
        {fields.map((field) => (
          <Input
            key={field.key}
            field={field}
            value={values[field.key]}
            onChange={(value) => change(field.key, value)}
          />
        ))}
      </div>
    </FormDialog>
  );
}
