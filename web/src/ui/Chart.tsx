// Import this file only from a lazily loaded view: it brings uPlot with it.
import 'uplot/dist/uPlot.min.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { theme } from '../frame/theme';
import { withCommas } from './text';

export interface Series {
  label: string;
  values: (number | null)[];
  /** A colour token, such as "--good". By default, the sides' colours in turn. */
  colour?: string;
}

export interface ChartProps {
  /** What it shows, in a sentence, for those who cannot see it. */
  label: string;
  xLabel: string;
  x: number[];
  series: Series[];
  shape?: 'line' | 'steps' | 'bars';
  height?: number;
  range?: [number, number];
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
}

// Lines differ in dash as well as in colour.
const dashes = [[], [7, 4], [2, 3], [10, 3, 2, 3]];
const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

function optionsFor(box: HTMLElement, latest: { current: ChartProps }): uPlot.Options {
  const { series, xLabel, shape = 'line', height = 180, range } = latest.current;
  const token = (name: string): string => getComputedStyle(box).getPropertyValue(name);
  const formatX = (x: number): string => (latest.current.formatX ?? withCommas)(x);
  const formatY = (y: number): string => (latest.current.formatY ?? withCommas)(y);
  const axis = { stroke: token('--ink-soft'), font: `12px ${token('--font-ui')}`, ticks: { show: false } };
  const paths = { line: undefined, steps: uPlot.paths.stepped?.({ align: 1 }), bars: uPlot.paths.bars?.({}) }[shape];
  const margin = shape === 'bars' ? 0.6 : 0;
  return {
    width: box.clientWidth,
    height,
    // Room for half of the last label.
    padding: [12, 34, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false, range: (_, least, most) => [least - margin, Math.max(most, least + 1) + margin] },
      y: { range: range ?? ((_, least, most) => uPlot.rangeNum(Math.min(0, least), most || 1, 0.1, true)) },
    },
    axes: [
      { ...axis, size: 26, space: 84, incrs: wholeSteps, grid: { show: false }, values: (_, xs) => xs.map(formatX) },
      { ...axis, size: 50, grid: { stroke: token('--line'), width: 1 }, values: (_, ys) => ys.map(formatY) },
    ],
    series: [
      { label: xLabel, value: (_, x) => (x === null ? '' : formatX(x)) },
      ...series.map(({ label, colour }, index): uPlot.Series => {
        const stroke = token(colour ?? `--side-${index % 6}`);
        const fill = shape === 'bars' ? stroke : series.length === 1 ? `${stroke}22` : undefined;
        const value = (_: uPlot, y: number | null): string => (y === null ? '' : formatY(y));
        return { label, stroke, fill, value, paths, width: 2, dash: dashes[index % 4], points: { show: false } };
      }),
    ],
  };
}

export function Chart(props: ChartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  const latest = useRef(props);
  latest.current = props;
  const data: uPlot.AlignedData = [props.x, ...props.series.map(({ values }) => values)];
  const look = JSON.stringify([theme.use(), props.shape, props.range, props.series.map(({ label }) => label)]);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const made = (plot.current = new uPlot(optionsFor(element, latest), data, element));
    const sizes = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: made.height }));
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      made.destroy();
    };
  }, [look]);
  useLayoutEffect(() => plot.current?.setData(data), data);
  return <div ref={box} class="chart" role="img" aria-label={props.label} />;
}
