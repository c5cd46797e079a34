import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { percent, ProblemNote } from '../../ui';
import { Chart } from '../../ui/Chart';
import { groupBy } from '../field/layout';
import type { View } from '../types';

interface Fortunes {
  sides: string[];
  points: { step: number; round: number; win: Record<string, number> }[];
}

/** Each side's chance to win, over the battle so far. */
export default function Fortunes({ view }: { view: View }): JSX.Element {
  const { data, problem } = useQuery<Fortunes>(
    'battle chart',
    { battle: view.id },
    { version: view.revision, delay: 150 },
  );
  if (problem) return <ProblemNote problem={problem} />;
  if (!data) return <p class="muted">Working out the odds…</p>;
  // Each round's steps are spread evenly across it.
  const rounds = groupBy(data.points, ({ round }) => Math.max(1, round));
  const times = [...rounds].flatMap(([round, steps]) => steps.map((_, index) => round + index / steps.length));
  return (
    <Chart
      label={`The chance to win over the battle. It stands at ${data.sides.map((side) => `${percent(data.points.at(-1)?.win[side] ?? 0)} for ${side}`).join(' and ')}.`}
      xLabel="Round"
      x={times}
      series={data.sides.map((side) => ({ label: side, values: data.points.map(({ win }) => win[side] ?? 0) }))}
      range={[0, 1]}
      height={170}
      formatX={(time) => String(Math.floor(time))}
      formatY={percent}
    />
  );
}
