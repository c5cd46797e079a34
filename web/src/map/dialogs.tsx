import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change, useQuery } from '../frame';
import type { Arguments } from '../transport';
import { FormDialog, NumberField, Select, Switch, TextField } from '../ui';
import type { Journey } from './TravelPanel';
import type { ChartReply, HexReport, Party, Place, PlaceReport } from './types';

interface Closing {
  onClose: () => void;
}

export function PlaceDialog(props: Closing & { kinds: string[]; place?: Place; where: Arguments }): JSX.Element {
  const { kinds, place, where, onClose } = props;
  const [name, setName] = useState(place?.name ?? '');
  const [kind, setKind] = useState(place?.kind ?? 'village');
  const [holder, setHolder] = useState(place?.holder ?? '');
  const named = place ? { name: place.name, rename: name } : { name };
  const held = holder !== (place?.holder ?? '') && { holder: holder || 'nobody' };
  return (
    <FormDialog
      title={place?.name ?? 'Name a place'}
      action="Save"
      onClose={onClose}
      onSubmit={() => change('map place', { ...named, kind, ...held, ...where })}
    >
      <TextField label="Name" required value={name} onChange={setName} hint="It gets a page in the annals." />
      <div class="fields">
        <Select label="Kind" options={kinds} value={kind} onChange={setKind} />
        <TextField label="Held by" placeholder="nobody" value={holder} onChange={setHolder} />
      </div>
    </FormDialog>
  );
}

export function ChoiceDialog(props: Closing & { report: HexReport; chart: ChartReply; journey: Journey }): JSX.Element {
  const { report, chart, journey, onClose } = props;
  const [terrain, setTerrain] = useState(report.terrain === 'none' ? chart.terrains[0] : report.terrain);
  const [discovery, setDiscovery] = useState('');
  const choose = (): unknown =>
    journey.order('map reroll', { hex: report.hex, terrain, discovery: discovery || undefined });
  const finds = [{ value: '', label: 'as it is' }, 'nothing', 'feature', 'settlement', 'encounter'];
  return (
    <FormDialog title={`Hex ${report.hex}`} action="Choose" onSubmit={choose} onClose={onClose}>
      <div class="fields">
        <Select label="Terrain" options={chart.terrains} value={terrain} onChange={setTerrain} />
        <Select label="Find" options={finds} value={discovery} onChange={setDiscovery} />
      </div>
    </FormDialog>
  );
}

export function GarrisonDialog({ place, party, onClose }: Closing & { place: PlaceReport; party: Party }): JSX.Element {
  const [tithe, setTithe] = useState<number | undefined>(place.tithe.rations);
  const [every, setEvery] = useState<number | undefined>(place.tithe.every);
  const [unit, setUnit] = useState('');
  const [count, setCount] = useState<number>();
  const [carted, setCarted] = useState(false);
  const { data } = useQuery<{ units: { name: string; count: number; status: string }[] }>('roster', {
    party: party.id,
  });
  const soldiers = data?.units.filter(({ status }) => status === 'soldier') ?? [];
  const units = soldiers.map(({ name, count: all }) => ({ value: name, label: `${name} (${all})` }));
  const left = unit && { unit: [count ? `${count} ${unit}` : unit], paid_to: carted ? party.id : undefined };
  const agree = (): unknown => change('map garrison', { place: place.name, party: party.id, tithe, every, ...left });
  return (
    <FormDialog title={`A tithe from ${place.name}`} action="Agree" onSubmit={agree} onClose={onClose}>
      <p>They feed the garrison for as long as it stands guard there.</p>
      <div class="fields">
        <NumberField label="Rations" required min={1} value={tithe} onChange={setTithe} />
        <NumberField label="Every so many days" required min={1} value={every} onChange={setEvery} />
        <Select
          label="The garrison"
          options={[{ value: '', label: `All of ${party.name}` }, ...units]}
          value={unit}
          onChange={setUnit}
        />
        {unit && <NumberField label="How many" placeholder="all" min={1} value={count} onChange={setCount} />}
      </div>
      {unit && <Switch label={`Cart it to ${party.name} instead`} value={carted} onChange={setCarted} />}
    </FormDialog>
  );
}
