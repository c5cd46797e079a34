import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { FormDialog, NumberField, Select, TextField, withCommas } from '../../ui';
import type { Party } from '../company';
import { type Counts, drawnUnits, UnitPicker } from '../muster/UnitPicker';
import { useRoster } from '../muster/roster';
import { Foresight } from '../OrderDialog';
import { type Outcome, perform } from '../orders';

/** Chooses the people and stores that leave a party: for a new one, or with `others` for one of those. */
export function DraftDialog({
  from,
  others,
  onClose,
}: {
  from: Party;
  others?: Party[];
  onClose: () => void;
}): JSX.Element {
  const roster = useRoster().data;
  const [name, setName] = useState('');
  const [place, setPlace] = useState(from.place);
  const [to, setTo] = useState(others?.[0].id ?? '');
  const [people, setPeople] = useState<Counts>({});
  const [stores, setStores] = useState<Counts>({});
  const units = [...(roster?.units ?? []), ...(roster?.people ?? [])].filter(
    (unit) => unit.party === from.id && unit.count > 0,
  );
  const command = others ? 'party send' : 'party detach';
  const args = {
    ...(others ? { to } : { name, place }),
    from: from.id,
    unit: drawnUnits(units, people, (unit) => unit.count),
    store: Object.entries(stores).flatMap(([store, amount]) => (amount === undefined ? [] : [`${store}=${amount}`])),
  };
  const ready = (others || name) && args.unit.length + args.store.length > 0;
  const preview = useQuery<Outcome>(command, ready ? { ...args, preview: true } : null, { delay: 120, live: false });
  return (
    <FormDialog
      title={others ? `Send from ${from.name}` : `Detach from ${from.name}`}
      action={others ? 'Send them' : 'Detach them'}
      onSubmit={() => perform(command, args)}
      onClose={onClose}
    >
      {others ? (
        <Select
          label="To"
          options={others.map((party) => ({ value: party.id, label: party.name }))}
          value={to}
          onChange={setTo}
        />
      ) : (
        <div class="fields halves">
          <TextField label="The new party" required placeholder="The garrison" value={name} onChange={setName} />
          <TextField label="Where it stands" placeholder="In the wild" value={place} onChange={setPlace} />
        </div>
      )}
      <UnitPicker units={units} most={(unit) => unit.count} counts={people} onChange={setPeople} />
      <div class="fields">
        {Object.entries(from.stores).map(([store, held]) => (
          <NumberField
            key={store}
            label={`${store}, of ${withCommas(held)}`}
            placeholder={!others && (store === 'rations' || store === 'coin') ? 'Their share' : 'None'}
            {...{ min: 0, max: held, step: 'any', value: stores[store] }}
            onChange={(amount) => setStores({ ...stores, [store]: amount })}
          />
        ))}
      </div>
      <Foresight outcome={preview.data} problem={preview.problem} />
    </FormDialog>
  );
}
