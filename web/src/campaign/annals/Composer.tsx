import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change } from '../../frame';
import { TextField } from '../../ui';
import { useCompany } from '../company';
import type { Entry } from './entries';
import { Writing } from './Writing';

/** Writes a new entry, today or backdated. */
export function Composer({ onBackdated }: { onBackdated: (entry: Entry) => void }): JSX.Element {
  const party = useCompany()?.party;
  const [date, setDate] = useState('');
  const save = async (text: string): Promise<void> => {
    const { entry } = await change<{ entry: Entry }>('note', { text: [text], party: party?.id, ...(date && { date }) });
    setDate('');
    if (date) onBackdated(entry);
  };
  return (
    <Writing
      draft="note"
      label="A new entry"
      hint="What happened? Type [[ to name a person or place."
      action="Write it in"
      onSave={save}
    >
      <TextField label="Dated" placeholder={party?.date.text} value={date} onChange={setDate} />
    </Writing>
  );
}
