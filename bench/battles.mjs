// Odds and commanders against their targets, each as a whole process.
//
// Peers are given by path, and a row is left out without its peer:
//   ICEPOOL=folder that holds the icepool package   AACALC2=its built dist/index.js   PLAIN_FIGHT=the built baseline
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median, peakMemory, report, root, run, scratchFolder, timeCall, timeProcess } from './measure.mjs';

const home = scratchFolder();
const { ICEPOOL, AACALC2, PLAIN_FIGHT } = process.env;
const json = (words) => JSON.parse(run([...words, '--json'], { home }).out);
const time = (words, runs = 21) => timeProcess([...words, '--json'], { home, runs });

function scenarioFile(name, rules, units) {
  const tables = units.map((keys, index) => `[[unit]]\nname = "${'AB'[index]}"\n${keys}\n`);
  const text = `kind = "skirmish"\nfirst = "A"\ndistance = 0\n[rules]\nmorale = false\n${rules}\n${tables.join('')}`;
  writeFileSync(join(home, name), text);
  return name;
}
const alternating = (count) =>
  scenarioFile(`alternating-${count}.toml`, '', [
    `count = ${count}\narmor = "heavy"`,
    `count = ${count}\narmor = "medium"`,
  ]);
const simultaneous = (count) =>
  scenarioFile(`simultaneous-${count}.toml`, 'simultaneous = true\nsaves = { none = 7 }', [
    `count = ${count}`,
    `count = ${count}`,
  ]);

/** A ratio counts only if both gave the same answer. */
function ratio(name, theirs, ours, tolerance, over) {
  if (!(Math.abs(theirs.answer - ours.answer) <= tolerance))
    throw new Error(`${name}: ${theirs.answer} against ${ours.answer}`);
  const times = [theirs, ours]
    .map(({ ms }) => `${Number(ms.toPrecision(3)).toLocaleString('en')} ms`)
    .join(' against ');
  return { name: `${name} (${times})`, value: theirs.ms / ours.ms, unit: '×', over };
}

/** Times only the calculation, without Python's start or the import. */
function icepool(calculation) {
  const program = `
import sys, time
sys.path.insert(0, sys.argv[1])
sys.setrecursionlimit(10000)
from icepool import d, d6, map, Die
start = time.perf_counter()
${calculation}
print((time.perf_counter() - start) * 1000, float(answer))`;
  const [ms, answer] = run(['-c', program, ICEPOOL], { command: 'python3' }).out.split(' ').map(Number);
  return { ms, answer };
}

const icepoolFight = `
on_b, on_a = Die({0: 3, 1: 1}), Die({0: 5, 1: 1})
def blow(a, b, a_strikes):
    if a == 0 or b == 0: return a, b, True
    if a_strikes: return (a @ on_b).map(lambda lost: (a, max(0, b - lost), False))
    return (b @ on_a).map(lambda lost: (max(0, a - lost), b, True))
answer = map(blow, (40, 40, True), repeat=160, star=True).map(lambda a, b, _: b == 0, star=True).probability(True)`;

function againstIcepool() {
  const fight = ['odds', alternating(40), '--exact'];
  const dice = (expression, calculation, over) =>
    ratio(
      `odds ${expression}, against icepool`,
      icepool(`answer = ${calculation}.mean()`),
      { ms: time(['odds', expression]), answer: json(['odds', expression]).mean },
      1e-8,
      over,
    );
  return [
    ratio(
      'Exact, alternating, 40 a side, against icepool',
      icepool(icepoolFight),
      { ms: time(fight), answer: json(fight).win.A },
      1e-9,
      1000,
    ),
    dice('100d20kh50', 'd(20).pool(100).highest(50).sum()', 100),
    dice('1000d6', '(1000 @ d6)', 1000),
  ];
}

async function againstAacalc() {
  const { multiwaveExternal } = await import(pathToFileURL(AACALC2));
  const tanks = { units: { arm: 200 }, ool: ['arm'], takes: 0, aaLast: false };
  const wave = { attack: tanks, defense: tanks, rounds: 100, retreat_threshold: 0 };
  const input = {
    wave_info: [wave],
    prune_threshold: 1e-12,
    report_prune_threshold: 1e-12,
    is_naval: false,
    num_runs: 1,
    verbose_level: 0,
    diceMode: 'standard',
    sortMode: 'unit_count',
  };
  const answer = multiwaveExternal(input).attack.survives[0];
  const ms = await timeCall(() => multiwaveExternal(input), { runs: 7 });
  const fight = ['odds', simultaneous(200), '--exact'];
  return [
    ratio(
      'Exact, simultaneous, 200 a side, against aacalc2',
      { ms, answer },
      { ms: time(fight), answer: json(fight).win.A },
      1e-6,
      3,
    ),
  ];
}

const sampling = (count, trials, threads) => [
  'odds',
  alternating(count),
  '--sample',
  `${trials}`,
  '--threads',
  `${threads}`,
  '--seed',
  '1',
];

function againstBaseline(count, trials, over) {
  const runs = [1, 2, 3].map(() => run([`${count}`, `${trials}`], { command: PLAIN_FIGHT }));
  const theirs = { ms: median(runs.map(({ ms }) => ms)), answer: Number(runs[0].out) };
  const words = sampling(count, trials, 1);
  return ratio(
    `${trials.toLocaleString('en')} sampled, ${count} a side, against the baseline`,
    theirs,
    { ms: time(words, 5), answer: json(words).win.A },
    0.003,
    over,
  );
}

function examples() {
  const names = readdirSync(join(root, 'examples'))
    .filter((name) => name.endsWith('.toml'))
    .map((name) => name.slice(0, -5));
  const rows = names.map((name) => ({
    name,
    ms: time(['odds', name, '--seed', '1'], 3),
    error: json(['odds', name, '--seed', '1']).error,
  }));
  const slowest = rows.reduce((one, other) => (other.ms > one.ms ? other : one));
  return [
    { name: `Default odds, slowest example (${slowest.name})`, value: slowest.ms, unit: 'ms', under: 1000 },
    {
      name: 'Default odds, widest interval',
      value: 100 * Math.max(...rows.map(({ error }) => error)),
      unit: 'points',
      under: 0.5001,
    },
  ];
}

function generalsOrder() {
  const words = ['fight', 'harrowgate', '--commander', 'League=general', '--rounds', '3', '--seed', '1'];
  const orders = json(words).events.filter(({ type }) => type === 'reason').length;
  return { name: "The general's order, twelve units", value: time(words, 1) / orders, unit: 'ms', under: 200 };
}

const thousand = ['odds', alternating(1000), '--exact'];
report('Battles and odds', [
  ...(ICEPOOL ? againstIcepool() : []),
  ...(AACALC2 ? await againstAacalc() : []),
  ...(PLAIN_FIGHT ? [againstBaseline(10, 3_000_000, 6), againstBaseline(100, 1_000_000, 30)] : []),
  {
    name: '20,000,000 sampled, two threads against one',
    value: time(sampling(10, 2e7, 1), 3) / time(sampling(10, 2e7, 2), 3),
    unit: '×',
    over: 1.8,
  },
  { name: 'Exact, alternating, 1,000 a side', value: time(thousand, 5), unit: 'ms', under: 500 },
  { name: 'Its peak memory', value: peakMemory(thousand, { home }), unit: 'MB', under: 500 },
  ...examples(),
  generalsOrder(),
  { name: 'fight, twelve units', value: time(['fight', 'harrowgate', '--seed', '1']), unit: 'ms', under: 100 },
]);
