import type { JSX } from 'preact';
import { act } from '../frame';
import { Switch, TextField } from '../ui';
import type { Artwork } from './Artwork';
import type { Overview } from './types';

export interface Brush {
  name: string;
  erase: boolean;
  holder?: string;
}

export function paint({ name, erase, holder = '' }: Brush, hexes: string[]): Promise<unknown> {
  if (name !== 'holder') return act('map paint', { brush: name, hexes, erase });
  return act('map hold', { holder: erase ? 'nobody' : holder, places: hexes });
}

interface PaintProps {
  art: Artwork;
  overview: Overview;
  brush: Brush;
  onChange: (brush: Brush) => void;
}

export function PaintPanel({ art, overview, brush, onChange }: PaintProps): JSX.Element {
  const { brushes, fog } = art.chart;
  const swatch = (name: string, svg: string, label = name): JSX.Element => (
    <button key={name} type="button" aria-pressed={brush.name === name} onClick={() => onChange({ ...brush, name })}>
      <span dangerouslySetInnerHTML={{ __html: svg }} />
      {label}
    </button>
  );
  const holders = [...new Set([overview.parties[0].name, ...overview.shades.map(({ holder }) => holder)])];
  return (
    <>
      <p class="muted">Click or drag over the map. Each stroke is one step of undo. On a phone, two fingers move it.</p>
      <div class="map-palette" role="group" aria-label="Brush">
        {brushes.map(({ name, look }) => swatch(name, art.svg([...look.land, ...look.marks], 52, look.colour)))}
        {swatch('holder', art.svg(['party'], 52, '#a9b7cc'), 'held')}
        {swatch('visited', art.svg([], 52, brushes[0].look.colour))}
        {swatch('unknown', art.svg(['mist-0'], 52, fog), 'fog')}
        {swatch('blank', art.svg([], 52, fog))}
      </div>
      {brush.name === 'holder' && (
        <TextField
          label="Held by"
          suggestions={holders}
          value={brush.holder ?? ''}
          onChange={(holder) => onChange({ ...brush, holder })}
        />
      )}
      <Switch label="Rub it out instead" value={brush.erase} onChange={(erase) => onChange({ ...brush, erase })} />
    </>
  );
}
