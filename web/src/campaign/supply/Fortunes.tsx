import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { Segmented, withCommas } from '../../ui';
import { Chart } from '../../ui/Chart';
import type { Party } from '../company';
import { Section } from '../Section';

const charts = [
  { key: 'rations', label: 'Rations', colour: '--side-2' },
  { key: 'coin', label: 'Coin', colour: '--side-3' },
  { key: 'soldiers', label: 'Soldiers', colour: '--side-0' },
  { key: 'morale', label: 'Morale', colour: '--side-1' },
] as const;

type Fortune = Record<(typeof charts)[number]['key'] | 'days', number[]> & { dates: string[] };

const spans = [
  { value: '30', label: '30 days' },
  { value: '360', label: '360 days' },
  { value: 'all', label: 'All' },
];

export function Fortunes({ party }: { party: Party }): JSX.Element | null {
  const [span, setSpan] = useState('360');
  const from = `day ${span === 'all' ? 0 : Math.max(0, party.day - Number(span))}`;
  const { data } = useQuery<Fortune>('chart', { party: party.id, from, points: 181 });
  if (!data || data.days.length < 2) return null;
  const dateOf = (day: number): string =>
    data.dates[data.days.findIndex((sampled) => sampled >= day)]?.split(',')[0] ?? '';
  return (
    <Section
      title="Fortunes"
      orders={<Segmented label="How far back" bare options={spans} value={span} onChange={setSpan} />}
    >
      <div class="grid fortunes">
        {charts.map(({ key, label, colour }) => (
          <div key={key} class="card">
            <h3 class="rubric">{label}</h3>
            <Chart
              label={`${label}, from ${withCommas(data[key][0])} on ${data.dates[0]} to ${withCommas(data[key].at(-1) ?? 0)} today`}
              xLabel="Date"
              x={data.days}
              formatX={dateOf}
              height={150}
              shape={key === 'rations' ? 'line' : 'steps'}
              range={key === 'morale' ? [0, party.most_morale] : undefined}
              series={[{ label, colour, values: data[key] }]}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}
