// The limits of docs/limits.md that are dear to reach, each from both sides, with 1 GB of address space.
// `node bench/limits.mjs WORD` tries only those with that in their name.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program, report, run, scratchFolder } from './measure.mjs';

const home = scratchFolder();
const campaign = join(home, 'c.muster');
const each = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('');
const file = (name, text) => (writeFileSync(join(home, name), text), name);
/** The text, brought up to size by lines that start with `mark`. */
const padded = (text, bytes, mark) => {
  const line = `${mark.padEnd(999, 'x')}\n`;
  const room = bytes - text.length;
  return text + line.repeat(Math.floor(room / line.length)) + '\n'.repeat(room % line.length);
};
const picture = (width, bytes) => {
  run(['black', 'map.png', width, 256], { home, command: 'vips' });
  if (bytes) truncateSync(join(home, 'map.png'), bytes);
  return 'map.png';
};

const duel = 'kind = "duel"\nunit = [{ name = "A" }, { name = "B" }]\n';
const scenario = (text) => ['battle', 'check', file('s.toml', text)];
const within = (...words) => ['-c', campaign, ...words];
const roster = (text) => within('roster', 'import', file('r.csv', text));
const tables = (name, text) => ['tables', 'import', file(name, text)];
const route = (text) => ['route', file('map.txt', text), '0101', '0101'];
const batch = (text) => (file('input', text), within('batch'));

// Each has a name, the limit, and the command for an input of a given size.
const limits = [
  ['TOML, bytes', 5e6, (n) => scenario(padded(duel, n, '#'))],
  [
    'TOML, values',
    2e5,
    (n) => scenario(`kind = "mass"\nunit = [{ name = "A", sp = 1 }, { name = "B", size = [${'1,'.repeat(n - 8)}] }]`),
  ],
  ['Roster, rows', 2e4, (n) => roster(`name,count\n${each(n, (i) => `Unit ${i},5\n`)}`)],
  [
    'Roster, bytes',
    2e7,
    (n) => roster(padded(`name,count,notes\n${each(19_000, (i) => `Unit ${i},5,${'x'.repeat(1030)}\n`)}`, n, '#')),
  ],
  ['Tables, bytes', 2e7, (n) => tables('t.txt', padded('', n, '- '))],
  [
    'Tables, lines',
    1e6,
    (n) =>
      tables(
        't.csv',
        each(n, (i) => `${i},Wolves,2\n`),
      ),
  ],
  [
    'Tables, cells',
    3e6,
    (n) =>
      tables(
        't.csv',
        each(Math.ceil(n / 100), (i) => `${i}${',a'.repeat(99)}\n`),
      ),
  ],
  [
    'Tables, JSON values',
    4e6,
    (n) => tables('t.json', `{"formula":"d1","results":[{"text":"a"}],"more":[${'{},'.repeat(n - 7)}{}]}`),
  ],
  [
    'Tables in a file',
    1e4,
    (n) =>
      tables(
        't.md',
        each(n, (i) => `## T${i}\n| d2 | x |\n|-|-|\n| 1 | a |\n| 2 | b |\n`),
      ),
  ],
  ['Tables, bytes in a line', 1e6, (n) => tables('t.txt', `1. Wolves\n2. ${'x'.repeat(n - 3)}`)],
  [
    'Map, bytes',
    1e8,
    (n) =>
      route(
        padded(
          each(2048, (x) => each(2048, (y) => `${x - 1}.${y - 1} green forest\n`)),
          n,
          '#',
        ),
      ),
  ],
  [
    'Map, sheets',
    16_384,
    (n) =>
      within(
        'map',
        'import',
        file(
          'map.txt',
          each(n, (i) => `${((i - 1) % 128) * 16 + 10}.${Math.floor((i - 1) / 128) * 16 + 10} forest\n`),
        ),
      ),
  ],
  ['Map, hexes of lines', 2e6, (n) => route(each(Math.ceil(n / 1000), (x) => `${x}.01-${x}.1000 road\n`))],
  [
    'Map, labels',
    1e5,
    (n) => route(each(n, (i) => `${1 + (i % 300)}.${1 + Math.floor(i / 300)} hill "Hill ${i}"\n`) + '0101 hill'),
  ],
  [
    'Map, labels imported',
    5000,
    (n) =>
      within(
        'map',
        'import',
        file(
          'map.txt',
          each(n, (i) => `${i % 99}.${Math.floor(i / 99)} hill "Hill ${i}"\n`),
        ),
      ),
  ],
  [
    'Map, hexes in a PNG',
    12_000,
    (n) => [
      'map',
      'draw',
      file(
        'map.txt',
        each(n / 100 + 0.99, (x) => each(100, (y) => `${x}.${y} hill\n`)),
      ),
      '--as',
      'png',
      '--output',
      'out.png',
    ],
  ],
  ['Picture, pixels a side', 32_768, (n) => within('map', 'picture', picture(n))],
  ['Picture, bytes', 3e8, (n) => within('map', 'picture', picture(256, n))],
  [
    'Batch, bytes',
    2e7,
    (n) =>
      batch(
        padded(
          each(19_000, () => `note ${'x'.repeat(1000)}\n`),
          n,
          '#',
        ),
      ),
  ],
  ['Days in an advance', 36_600, (n) => within('advance', n, '--no-events')],
  ['Factions', 500, (n) => batch(each(n, (i) => `faction add F${i} --seat S${i} --near ${i * 9}.10 --no-assets\n`))],
  ['Assets of a faction', 100, (n) => batch(`faction add F --no-assets\n${each(n, () => 'faction give F Thugs\n')}`)],
  ['Samples of dice', 1e8, (n) => ['odds', '2d6', '--sample', n]],
];

function attempt(command) {
  for (const name of ['c.muster', 'c.muster.backups', 'tables.db'])
    rmSync(join(home, name), { recursive: true, force: true });
  run(['new', campaign, '--company', 'Wolves'], { home });
  const before = readFileSync(campaign);
  file('input', '');
  const words = ['-f', '%U %S %M', 'prlimit', '--as=1000000000', program, ...command()];
  const env = { ...process.env, MUSTER_HOME: home };
  const input = readFileSync(join(home, 'input'));
  const { status, stderr } = spawnSync('/usr/bin/time', words, { cwd: home, env, input, maxBuffer: 2 ** 30 });
  const said = stderr.toString().trim().split('\n');
  const [user, system, kilobytes] = said.at(-1).split(' ').map(Number);
  const changed = !before.equals(readFileSync(campaign)) || existsSync(join(home, 'tables.db'));
  return { status, changed, said: said[0], seconds: user + system, megabytes: kilobytes / 1024 };
}

const figures = [];
for (const [name, most, command] of limits.filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const under = attempt(() => command(most));
  const over = attempt(() => command(most + 1));
  if (under.status !== 0 || over.status !== 2 || over.changed) {
    console.error(`${name}: at the limit, ${under.status}: ${under.said}; past it, ${over.status}: ${over.said}`);
    process.exitCode = 1;
  }
  const limit = `${name}: ${most.toLocaleString('en')}`;
  figures.push(
    { name: limit, value: under.seconds, unit: 's' },
    { name: `${limit}, peak memory`, value: under.megabytes, unit: 'MB' },
    { name: `${limit} and one more, refused in`, value: over.seconds, unit: 's' },
  );
}
report('Limits, in processor time', figures);
