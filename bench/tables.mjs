// Importing and rolling tables, and rolling dice, each as a whole process.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, peakMemory, report, run, scratchFolder, startMuster, timeCall, timeProcess } from './measure.mjs';

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const entry = (number) => `Entry ${number}: 2d6 deserters at the ford, cold and hungry`;
const markdown = (name, rows) =>
  `## ${name}\n\n| d${rows} | Result |\n|---|---|\n${numbers(rows)
    .map((n) => `| **${n}** | ${entry(n)} |\n`)
    .join('')}\n`;

const rows = numbers(10_000);
const files = {
  Markdown: ['big.md', markdown('Big', rows.length)],
  CSV: ['big.csv', `Roll,Result\n${rows.map((n) => `${n},"${entry(n)}"`).join('\n')}`],
  'a numbered list': ['big.txt', rows.map((n) => `${n}. ${entry(n)}`).join('\n')],
  'Foundry JSON': [
    'big.json',
    JSON.stringify({
      name: 'Big',
      formula: '1d10000',
      results: rows.map((n) => ({
        type: 0,
        weight: 1,
        range: [n, n],
        text: entry(n),
      })),
    }),
  ],
};

const home = scratchFolder();
const forget = () => rmSync(join(home, 'tables.db'), { force: true });
const figures = Object.entries(files).map(([format, [name, text]]) => {
  writeFileSync(join(home, name), text);
  const value = timeProcess(['tables', 'import', name], {
    home,
    before: forget,
  });
  return {
    name: `Import 10,000 rows of ${format}`,
    value,
    unit: 'ms',
    under: 100,
  };
});

writeFileSync(join(home, 'huge.md'), markdown('Huge', 250_000));
const huge = ['tables', 'import', 'huge.md'];
figures.push({
  name: 'Import 250,000 rows (18 MB)',
  value: timeProcess(huge, { home, before: forget, runs: 3 }),
  unit: 'ms',
});
forget();
figures.push({
  name: 'The same, peak memory',
  value: peakMemory(huge, { home }),
  unit: 'MB',
});

const homeWith = (tables) => {
  const folder = scratchFolder();
  const text = numbers(tables).map((n) => markdown(`Table ${n}`, 100));
  writeFileSync(join(folder, 'many.md'), text.join(''));
  run(['tables', 'import', 'many.md'], { home: folder });
  return folder;
};
// Turn about, so that a change in the machine's load falls on both alike.
const homes = [homeWith(1), homeWith(1000)];
const pairs = numbers(101).map(() => homes.map((folder) => run(['tables', 'roll', 'Table 1'], { home: folder }).ms));
figures.push(
  {
    name: 'Roll, with one table',
    value: median(pairs.map(([one]) => one)),
    unit: 'ms',
  },
  {
    name: 'Roll, with 1,000 tables, against one',
    value: median(pairs.map(([one, many]) => many / one)),
    unit: '×',
    under: 1.1,
  },
);

for (const words of [
  ['roll', '4d6kh3'],
  ['ask', 'Is it so?'],
  ['generate', 'contract'],
]) {
  figures.push({
    name: `\`muster ${words[0]}\``,
    value: timeProcess(words, { home: homes[1] }),
    unit: 'ms',
  });
}
const server = await startMuster();
figures.push({
  name: '`ask` over HTTP',
  value: await timeCall(() => server.call('ask', {})),
  unit: 'ms',
});
await server.stop();

report('Tables', figures);
