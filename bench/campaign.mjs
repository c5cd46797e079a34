// A campaign of 100,000 actions, 500 units and 5,000 pages against one of 100 actions: node bench/campaign.mjs
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { median, peakMemory, report, run, scratchFolder, startMuster, timeCall } from './measure.mjs';

const home = scratchFolder();
const words = 'ford rain baron pikes hunger tithe wolves ashes oath road Vălenii ransom fever salt banner'.split(' ');
const phrase = (index) => [1, 3, 7, 11].map((step) => words[(index * step + (index >> step)) % words.length]).join(' ');

function script(actions, units, pages) {
  const lines = ['stores add rations 1000000000', 'stores add coin 1000000000'];
  for (let unit = 0; unit < units; unit++) lines.push(`recruit "Unit ${unit}" --count 20`);
  for (let page = 0; page < pages; page++)
    lines.push(`page write "Page ${page}" "${phrase(page)} [[Page ${page >> 1}]]"`);
  const play = [
    (index) => `note "${phrase(index)} at [[Page ${index % pages}]], entry${index}"`,
    () => 'advance 1 --no-events',
    (index) => `stores add rations ${1 + (index % 90)}`,
    (index) => `recruit "Unit ${(index >> 2) % units}" --count 1`,
  ];
  while (lines.length < actions) lines.push(play[lines.length % play.length](lines.length));
  return lines.join('\n');
}

function build(file, ...size) {
  run(['new', file, '--company', 'Wolves', '--seed', '1'], { home });
  return run(['-c', file, 'batch'], { home, input: script(...size) }).ms;
}

const files = ['small.muster', 'large.muster'];
build(files[0], 100, 5, 5);
const building = build(files[1], 100_000, 500, 5000);

const commands = [
  ['Opening (`history --limit 1`)', ['history', '--limit', '1']],
  ['`status`', ['status']],
  ['An action (`advance 1`)', ['advance', '1', '--no-events']],
  ['`undo`', ['undo']],
  ['An action (`note`)', ['note', 'Rain at the ford']],
  ['`search`, a common word', ['search', 'valenii']],
  ['`search`, a prefix', ['search', 'ra']],
  ['`search`, a rare word', ['search', 'entry96']],
  ['`ledger`', ['ledger']],
];
const rows = [];
for (const [name, command] of commands) {
  // The two take turns, so that a busy machine slows both alike.
  const times = Array.from({ length: 31 }, () => files.map((file) => run(['-c', file, ...command], { home }).ms));
  const [small, large] = files.map((_, which) => median(times.map((pair) => pair[which])));
  rows.push(
    { name, value: large, unit: 'ms', under: 20 },
    {
      name: '… against 100 actions',
      value: large / small,
      unit: '×',
      under: 2,
    },
  );
}
const large = ['-c', files[1]];
const memory = Math.max(...commands.map(([, command]) => peakMemory([...large, ...command], { home })));
rows.push({
  name: 'Peak memory of any of these',
  value: memory,
  unit: 'MB',
  under: 100,
});
for (const command of [
  ['roster'],
  ['chart'],
  ['advance', '360', '--no-events'],
  ['check'],
  ['backup'],
  ['export', 'json', 'large.json'],
]) {
  rows.push({
    name: `\`${command.join(' ')}\``,
    value: run([...large, ...command], { home }).ms,
    unit: 'ms',
  });
}
const server = await startMuster({ home, words: large });
for (const [command, args] of [
  ['status', {}],
  ['advance', { days: '1', no_events: true }],
]) {
  rows.push({
    name: `\`${command}\` over HTTP`,
    value: await timeCall(() => server.call(command, args, '_')),
    unit: 'ms',
    under: 20,
  });
}
await server.stop();
rows.push(
  {
    name: '`import json`',
    value: run(['import', 'json', 'large.json', 'copy.muster'], { home }).ms / 1000,
    unit: 's',
  },
  { name: 'Making it with `batch`', value: building / 1000, unit: 's' },
  {
    name: 'Its file',
    value: statSync(join(home, files[1])).size / 1e6,
    unit: 'MB',
  },
);
report('A campaign of 100,000 actions, as whole processes', rows);
