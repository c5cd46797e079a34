import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type CampaignProps, useQuery } from '../frame';
import { ProblemNote, Tabs } from '../ui';
import { Artwork } from './Artwork';
import { Board } from './Board';
import { ExchangeMenu, LayersMenu, layers } from './Menus';
import { type Brush, paint, PaintPanel } from './PaintPanel';
import { PicturePanel, Uploading, usePictureTools } from './PicturePanel';
import { TravelPanel, useJourney } from './TravelPanel';
import type { ChartReply, Overview, Point } from './types';
import './map.css';

const modes = [
  { id: 'travel', label: 'Travel', icon: 'compass' },
  { id: 'paint', label: 'Paint', icon: 'edit' },
  { id: 'picture', label: 'World', icon: 'picture' },
] as const;

function Legend({ overview }: { overview: Overview }): JSX.Element {
  return (
    <div class="map-legend">
      {overview.shades.slice(0, 12).map(({ holder, colour }) => (
        <span key={holder} class="badge">
          <i style={{ background: colour }} /> {holder}
        </span>
      ))}
    </div>
  );
}

function Table({ overview, art, start }: { overview: Overview; art: Artwork; start?: string }): JSX.Element {
  const [mode, setMode] = useState<(typeof modes)[number]['id']>('travel');
  const [brush, setBrush] = useState<Brush>({ name: 'forest', erase: false });
  const shown = layers.use();
  const journey = useJourney(overview, start);
  const tools = usePictureTools(overview, journey.party);
  const aligning = mode === 'picture' && tools.task === 'grid';
  const frame = (aligning && tools.frame) || overview.frame;
  const { picture, shades } = overview;
  const gridless = picture?.grid === 'none';

  const scene = useMemo(() => {
    const held = (shown.holdings ? shades : []).flatMap(({ hexes, colour }) =>
      hexes.map((hex) => [hex, colour] as const),
    );
    return {
      art,
      frame,
      held: new Map(held),
      overPicture: Boolean(picture),
      terrain: !picture || mode === 'paint' || shown.terrain,
      grid: shown.grid && !gridless,
      numbers: shown.numbers && !gridless,
      fog: shown.fog,
      aligning: aligning && tools.grid.style !== 'none',
    };
  }, [art, shown, mode === 'paint', aligning && tools.grid.style, JSON.stringify([frame, shades, picture])]);

  const travelling = mode === 'travel';
  const marks = useMemo(
    () => ({
      art,
      frame,
      overview,
      party: journey.party.id,
      selected: travelling ? journey.selected : undefined,
      waypoints: travelling ? journey.waypoints : [],
      plan: travelling ? journey.plan : undefined,
      ruler: mode === 'picture' ? tools.points : [],
      trails: shown.trails,
    }),
    [
      art,
      frame,
      overview,
      mode,
      shown,
      tools.points,
      journey.party.id,
      journey.selected,
      journey.waypoints,
      journey.plan,
    ],
  );
  const pick = (hex: string, point: Point): void => (travelling ? journey.select(hex) : tools.pick(point));

  return (
    <div class="fill map-view">
      <div class="map-stage">
        <Board
          scene={scene}
          marks={marks}
          focus={journey.focus}
          onPick={pick}
          onStroke={mode === 'paint' ? (hexes) => paint(brush, hexes) : undefined}
        />
        <div class="map-menus">
          <LayersMenu overPicture={Boolean(picture)} />
          <ExchangeMenu />
        </div>
        {shown.holdings && <Legend overview={overview} />}
        <Uploading />
      </div>
      <aside class="map-side" aria-label="Map tools">
        <div class="stack">
          <Tabs label="What to do on the map" tabs={modes} value={mode} onChange={setMode} />
          {travelling && <TravelPanel overview={overview} chart={art.chart} journey={journey} />}
          {mode === 'paint' && <PaintPanel art={art} overview={overview} brush={brush} onChange={setBrush} />}
          {mode === 'picture' && (
            <PicturePanel overview={overview} chart={art.chart} party={journey.party} tools={tools} />
          )}
        </div>
      </aside>
    </div>
  );
}

/** #/campaign/ID/map/HEX, or /PLACE, opens with that hex chosen. */
export default function MapView({ rest }: CampaignProps): JSX.Element {
  const { unknown } = layers.use();
  const { data: overview, problem } = useQuery<Overview>('map list', { unknown });
  const revision = `${overview?.revision} ${overview?.frame.pointed} ${Boolean(overview?.picture)}`;
  const chart = useQuery<ChartReply>('map chart', overview ? { unknown, revision } : null, { live: false });
  const art = useMemo(() => chart.data && new Artwork(chart.data), [chart.data]);
  if (overview && art) return <Table overview={overview} art={art} start={rest[0]} />;
  return (
    <div class="page">
      <ProblemNote problem={problem ?? chart.problem} />
    </div>
  );
}
