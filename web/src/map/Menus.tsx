import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change, download, fileArgument, Store, useQuery } from '../frame';
import { Button, FileButton, FormDialog, Menu, ProblemNote, Select, Switch, counted } from '../ui';

export const layers = new Store({
  grid: true,
  numbers: false,
  trails: true,
  holdings: true,
  terrain: false,
  fog: false,
  unknown: false,
});

export function LayersMenu({ overPicture }: { overPicture: boolean }): JSX.Element {
  const shown = layers.use();
  const toggle = (key: keyof typeof shown, label: string): JSX.Element => (
    <Switch label={label} value={shown[key]} onChange={(on) => layers.set({ ...shown, [key]: on })} />
  );
  return (
    <Menu icon="eye" label="What to show">
      <div onClick={(event) => event.stopPropagation()}>
        {toggle('grid', 'Grid')}
        {toggle('numbers', 'Hex numbers')}
        {toggle('trails', 'Trails')}
        {toggle('holdings', 'Who holds what')}
        {overPicture && toggle('terrain', 'Terrain over the picture')}
        {overPicture && toggle('fog', 'Fog over the unknown')}
        {toggle('unknown', 'What the company does not know')}
      </div>
    </Menu>
  );
}

interface Imported {
  hexes: number;
  places: number;
  unknown_words: string[];
  meanings: string[];
}

function ImportDialog({ file, onClose }: { file: { name: string; text: string }; onClose: () => void }): JSX.Element {
  const [hidden, setHidden] = useState(false);
  const [meanings, setMeanings] = useState<Record<string, string>>({});
  const [previewed] = useState({ file, preview: true });
  const { data, problem } = useQuery<Imported>('map import', previewed, { live: false });
  const word = data?.unknown_words.map((each) => `${each}=${meanings[each] ?? 'plains_background'}`);
  const send = (): unknown => change('map import', { file, hidden, ...(word?.length && { word }) });
  const options = (data?.meanings ?? []).map((value) => ({ value, label: value.replace('_background', ', if alone') }));
  return (
    <FormDialog title={`Import ${file.name}`} action="Import" onSubmit={send} onClose={onClose}>
      <ProblemNote problem={problem} />
      {data && (
        <p>
          {counted(data.hexes, 'hex', 'hexes')} and {counted(data.places, 'named place')} will be laid over the map.
        </p>
      )}
      <Switch label="Keep it hidden" hint="Each hex shows when it is explored." value={hidden} onChange={setHidden} />
      <div class="fields">
        {data?.unknown_words.map((each) => (
          <Select
            key={each}
            label={`“${each}” means`}
            options={options}
            value={meanings[each] ?? 'plains_background'}
            onChange={(meaning) => setMeanings({ ...meanings, [each]: meaning })}
          />
        ))}
      </div>
    </FormDialog>
  );
}

export function ExchangeMenu(): JSX.Element {
  const [file, setFile] = useState<{ name: string; text: string }>();
  const [unknown, setUnknown] = useState(false);
  const exporter = (format: string, label: string): JSX.Element => (
    <Button kind="quiet" icon="download" onClick={() => download('map export', { format, unknown })}>
      {label}
    </Button>
  );
  return (
    <>
      <Menu icon="folder" label="Import and export">
        <FileButton
          kind="quiet"
          icon="upload"
          accept=".txt,text/plain"
          onFile={(chosen) => fileArgument(chosen).then(setFile)}
        >
          Import a Text Mapper file
        </FileButton>
        {exporter('png', 'Export as PNG')}
        {exporter('svg', 'Export as SVG')}
        {exporter('text', 'Export for Text Mapper')}
        <div onClick={(event) => event.stopPropagation()}>
          <Switch label="Export the unknown too" value={unknown} onChange={setUnknown} />
        </div>
      </Menu>
      {file && <ImportDialog file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
