// A turn of 100 factions, young and old, in the terminal and over HTTP; and the playtest.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { median, report, run, scratchFolder, startMuster, timeCall, timeProcess } from './measure.mjs';

const home = scratchFolder();
mkdirSync(join(home, 'campaigns'));
const fileOf = (name) => join(home, 'campaigns', `${name}.muster`);
const within = (name, line) => ['-c', fileOf(name), ...line.split(' ')];

function found(name, duchies, baronies, ...lines) {
  run(['new', fileOf(name), '--company', 'Geese', '--seed', '1'], { home });
  run(within(name, 'recruit Pikes --count 80'), { home });
  const { ms } = run(within(name, `factions generate --duchies ${duchies} --baronies ${baronies}`), { home });
  for (const line of lines) run(within(name, line), { home });
  return ms;
}

// Each run starts from the same file, so that no faction has collapsed unless the name says so.
function timeTurn(name) {
  const before = () => copyFileSync(fileOf(name), fileOf('copy'));
  return timeProcess(within('copy', 'factions run'), { home, before });
}
const living = (name) =>
  JSON.parse(run(within(name, 'factions --json'), { home }).out).factions.filter(({ alive }) => alive).length;

found('six', 2, 2, 'factions run --turns 3');
const generating = found('hundred', 20, 4, 'factions run --turns 2');
found('hidden', 20, 4, 'rules set factions.news.hidden true', 'factions run --turns 2');
found('old', 52, 4, 'factions run --turns 120');

const turn = (name, title) => ({
  name: `${title}, ${living(name)} alive`,
  value: timeTurn(name),
  unit: 'ms',
  under: 50,
});
const rows = [
  turn('six', 'A turn, whole process'),
  turn('hundred', 'A turn, whole process'),
  turn('hidden', 'The same with outcomes hidden'),
  turn('old', 'The tenth year of a realm of 260'),
];

const server = await startMuster({ home });
const overHttp = [];
for (let index = 0; index < 11; index++) {
  overHttp.push(
    await timeCall(() => server.call('factions run', {}, 'hundred'), {
      runs: 1,
    }),
  );
  await server.call('undo', {}, 'hundred');
}
rows.push(
  {
    name: 'A turn of 100, over HTTP',
    value: median(overHttp),
    unit: 'ms',
    under: 50,
  },
  {
    name: 'The list of 100, over HTTP',
    value: await timeCall(() => server.call('factions', {}, 'hundred')),
    unit: 'ms',
  },
  {
    name: 'Ten years of fortunes, over HTTP',
    value: await timeCall(() => server.call('factions fortunes', {}, 'old')),
    unit: 'ms',
  },
  { name: 'Generating 100, with their places', value: generating, unit: 'ms' },
);
await server.stop();

const playtest = run(['factions', 'playtest', '--seed', '1', '--json'], {
  home,
});
const { months_with_a_fight: fighting, years } = JSON.parse(playtest.out);
rows.push(
  {
    name: 'The playtest of 1,000 histories',
    value: playtest.ms / 1000,
    unit: 's',
  },
  {
    name: 'Its months with a fight',
    value: 100 * fighting,
    unit: '%',
    over: 50,
  },
  {
    name: 'Its histories with three alive after five years',
    value: 100 * years[4].three_alive,
    unit: '%',
    over: 50,
  },
);
report('Factions', rows);
