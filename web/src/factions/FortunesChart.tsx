import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../frame';
import { Empty, ProblemNote, Segmented, signed } from '../ui';
import { Chart } from '../ui/Chart';
import { Banner } from './pieces';
import type { Fortunes, RealmProps } from './types';

const measures = [
  { value: 'might', label: 'Might' },
  { value: 'holdings', label: 'Holdings' },
  { value: 'hp', label: 'Hit points' },
  { value: 'treasure', label: 'Treasure' },
];
const mostLines = 12;
const turnsAYear = 12;

function summaryOf(
  faction: Fortunes['factions'][number],
): typeof faction & { now: number; change: number; peak: number } {
  const known = faction.values.filter((value) => value !== null);
  const now = known.at(-1) ?? 0;
  return { ...faction, now, change: now - (known.at(-1 - turnsAYear) ?? known[0] ?? 0), peak: Math.max(0, ...known) };
}

export default function FortunesChart({ reveal }: RealmProps): JSX.Element {
  const [measure, setMeasure] = useState('might');
  const { data, problem } = useQuery<Fortunes>('factions fortunes', { measure, reveal });
  if (!data) return <ProblemNote problem={problem} />;
  if (data.turns.length < 2) return <Empty icon="chart" title="Fortunes are charted once a turn has been played" />;
  const ranked = data.factions.map(summaryOf).sort((a, b) => b.now - a.now);
  const drawn = ranked.slice(0, mostLines);
  const label = measures.find(({ value }) => value === measure)?.label;
  return (
    <section class="stack" aria-label="Fortunes">
      <div class="heading">
        <h2>
          Fortunes <small class="faction-date">{[...new Set([data.dates[0], data.dates.at(-1)])].join(' to ')}</small>
        </h2>
        <Segmented label="Measure" bare value={measure} options={measures} onChange={setMeasure} />
      </div>
      <div class="card" style={Object.fromEntries(drawn.map(({ colour }) => [`--livery-${colour.slice(1)}`, colour]))}>
        <Chart
          key={drawn.map(({ colour }) => colour).join()}
          label={`${label} of the leading factions, turn by turn. The table below has the figures.`}
          xLabel="Turn"
          x={data.turns}
          height={340}
          shape={measure === 'holdings' ? 'steps' : 'line'}
          series={drawn.map(({ name, values, colour }) => ({
            label: name,
            values,
            colour: `--livery-${colour.slice(1)}`,
          }))}
        />
      </div>
      {measure === 'might' && (
        <small class="muted">Might is a faction’s hit points, with those of its assets and its other bases.</small>
      )}
      <table class="table">
        <thead>
          <tr>
            <th>Faction</th>
            <th class="num">{label}</th>
            <th class="num">In a year</th>
            <th class="num">Peak</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ name, colour, now, change, peak }) => (
            <tr key={name}>
              <th>
                <Banner name={name} colour={colour} />
              </th>
              <td class="num">{now}</td>
              <td class={`num ${change > 0 ? 'faction-up' : change < 0 ? 'faction-down' : ''}`}>{signed(change)}</td>
              <td class="num">{peak}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
