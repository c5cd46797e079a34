// Every command, endpoint and view, on a usual campaign and on one ten times its size.
// Usage: node bench/everything.mjs [PATTERN]. With a pattern, only what it matches. SEED makes other inputs.
import { cases, unlimited } from './everything/cases.mjs';
import { commands, Fronts } from './everything/fronts.mjs';
import { makeHome } from './everything/inputs.mjs';
import { timeViews } from './everything/views.mjs';
import { median, report } from './measure.mjs';

const instant = 100;
// Ten times the input may take ten times as long, and half as much again for sorting and for caches that it outgrows.
const steepest = 15;
const wanted = new RegExp(process.argv[2] ?? '');

const timed = cases.map((steps) => commands.named(steps.at(-1)).name);
const untimed = commands.all.map(({ name }) => name).filter((name) => !timed.includes(name));
if (untimed.length > 0) throw new Error(`bench/everything/cases.mjs has nothing for: ${untimed.join(', ')}`);

/** Milliseconds by front and measure: { terminal: Map, HTTP: Map, page: Map }. */
async function timeAll(scale) {
  const fronts = await Fronts.on(makeHome(scale, Number(process.env.SEED ?? 1)));
  const times = { terminal: new Map(), HTTP: new Map() };
  for (const steps of cases.filter((one) => wanted.test(one.at(-1)))) {
    const results = await fronts.time(steps).catch((error) => {
      console.error(`At scale ${scale}, ${error.message}`);
      process.exitCode = 1;
      fronts.putBack();
      return [];
    });
    for (const [front, ms] of results) times[front].set(steps.at(-1), ms);
  }
  times.page = await timeViews(fronts.server, wanted);
  await fronts.server.stop();
  return times;
}

const usual = await timeAll(1);
const large = await timeAll(10);

const rows = [];
console.log('| Front | Measure | Usual, ms | Ten times, ms | Growth |\n| --- | --- | --- | --- | --- |');
for (const [front, times] of Object.entries(usual).filter(([, some]) => some.size > 0)) {
  const measures = [...times].map(([name, ms]) => ({ name, ms, tenfold: large[front].get(name) ?? NaN }));
  for (const { name, ms, tenfold } of measures.sort((one, other) => other.ms - one.ms)) {
    console.log(
      `| ${front} | \`${name}\` | ${ms.toFixed(1)} | ${tenfold.toFixed(1)} | ${(tenfold / ms).toFixed(1)}× |`,
    );
  }
  const limited = measures.filter(({ name }) => !unlimited.test(name));
  const slowest = limited.filter(({ ms }, place) => place === 0 || ms >= instant);
  const growth = ({ ms, tenfold }) => tenfold / ms;
  const steep = measures.sort((one, other) => growth(other) - growth(one));
  rows.push(
    { name: `${front}: median of ${measures.length}`, value: median(measures.map(({ ms }) => ms)), unit: 'ms' },
    { name: '… at ten times', value: median(measures.map(({ tenfold }) => tenfold)), unit: 'ms' },
    ...slowest.map(({ name, ms }) => ({ name: `… slowest, \`${name}\``, value: ms, unit: 'ms', under: instant })),
    ...steep
      .filter((one, place) => place === 0 || growth(one) >= steepest)
      .map((one) => ({ name: `… steepest, \`${one.name}\``, value: growth(one), unit: '×', under: steepest })),
  );
}
report('Everything', rows);
