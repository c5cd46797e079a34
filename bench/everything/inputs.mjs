// A home folder as a year of play leaves it, or `scale` years, with the files that a player might bring to it.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder } from '../measure.mjs';

export const campaignFile = 'campaigns/main.muster';

const words = `ford rain baron pikes hunger tithe wolves ashes oath road Vălenii ransom fever salt banner the of and we
  they marched camp night river smoke captain bread snow debt horses`.split(/\s+/);
const types = ['infantry', 'pikemen', 'archers', 'cavalry'];
const armors = ['none', 'light', 'medium'];
const tiles = ['grass', 'grass', 'grass', 'hill', 'hill', 'fir-forest', 'desert', 'swamp', 'mountains'];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const hex = (column, row) => [column, row].map((part) => String(part).padStart(2, '0')).join('.');

class Chance {
  constructor(seed) {
    this.state = seed;
  }
  /** From 1 to `faces`. */
  die(faces) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return 1 + Math.floor((this.state / 2 ** 32) * faces);
  }
  of = (list) => list[this.die(list.length) - 1];
  prose = (length) => times(length, () => this.of(words)).join(' ');
}

function scenario(kind, units, chance) {
  const rows = Math.ceil(units / 2);
  const unit = (index) => `[[unit]]
name = "Band ${index}"
side = "${index % 2 ? 'Company' : 'Raiders'}"
type = "${chance.of(types)}"
count = ${15 + chance.die(30)}
training = ${1 + chance.die(3)}
zone = "${hex(index % 2 ? 1 + chance.die(2) : 5 + chance.die(2), Math.ceil(index / 2))}"`;
  return [`kind = "${kind}"\n[grid]\ncolumns = 8\nrows = ${rows}`, ...times(units, unit)].join('\n');
}

function table(name, rows, chance) {
  const lines = times(rows, (row) => `| ${row} | ${chance.prose(8)} |`);
  return `## ${name}\n\n| d${rows} | Result |\n| --- | --- |\n${lines.join('\n')}\n`;
}

function textMap(scale, chance) {
  const side = Math.round(30 * Math.sqrt(scale));
  const ground = times(side, (column) => times(side, (row) => `${hex(column, row)} ${chance.of(tiles)}`)).flat();
  const places = times(
    25 * scale,
    (place) => `${hex(1 + (place % 10) * 3, 1 + Math.floor(place / 10) * 3)} village "Stead ${place}"`,
  );
  return [...ground, ...places, `${hex(side, side)} grass town "Farend"`, `${hex(1, 5)}-${hex(side, 5)} road`].join(
    '\n',
  );
}

function writeFiles(home, scale, chance) {
  const write = (name, text) => writeFileSync(join(home, name), text);
  write('skirmish.toml', scenario('skirmish', 8 * scale, chance));
  write('mass.toml', scenario('mass', 8 * scale, chance));
  write('tables.md', times(30 * scale, (index) => table(`Table ${index}`, 50, chance)).join('\n'));
  write('table.md', table('Omens', 100 * scale, chance));
  write('land.txt', textMap(scale, chance));
  write(
    'levy.csv',
    ['name,count,type', ...times(40 * scale, (row) => `Levy ${row},${chance.die(30)},infantry`)].join('\n'),
  );
  write('prose.md', times(5 * scale, () => chance.prose(80)).join('\n\n'));
  write('orders.txt', times(20 * scale, () => `note "${chance.prose(12)}"`).join('\n'));
  write('finish.txt', 'finish\n');
  const side = String(Math.round(2048 * Math.sqrt(scale)));
  run(['gaussnoise', 'world.jpg', side, side, '--sigma', '8'], { home, command: 'vips' });
  run(['gaussnoise', 'face.jpg', '800', '800'], { home, command: 'vips' });
}

const tithe = (deal) => `deal add "Stead ${deal + 1}" --name "Tithe ${deal}" --receive "200 rations" --every 7`;

function founding(scale, chance) {
  return [
    'stores add rations 100000000',
    'stores add coin 100000000',
    'rules set factions.turn.ask false',
    'rules set factions.offers.on false',
    'map import land.txt',
    'map move "Stead 1"',
    ...times(
      12 * scale,
      (unit) =>
        `recruit "Unit ${unit}" --count ${20 + chance.die(20)} --type ${chance.of(types)} --armor ${chance.of(armors)}`,
    ),
    ...times(30 * scale, (person) => `person add "Person ${person}" --role sergeant --notes "${chance.prose(10)}"`),
    'recruit Refugees --count 40 --status civilian',
    'recruit Captives --count 12 --status prisoner',
    ...times(60 * scale, (page) => `page write "Page ${page}" "${chance.prose(60)} [[Page ${chance.die(page)}]]"`),
    ...times(4, tithe),
    ...times(5 * scale, (thread) => `thread open "Matter ${thread} of ${chance.prose(3)}"`),
    ...times(2 * scale, (force) => `force add "Host ${force}" --at ${hex(20 + chance.die(9), 20 + chance.die(9))}`),
    'clock start Thaw',
    'factions generate',
  ];
}

function month(number, scale, chance) {
  const day = () => [
    `note "${chance.prose(40)} [[Page ${chance.die(60 * scale)}]] [[Person ${chance.die(30 * scale)}]]"`,
    `ask "${chance.prose(6)}"`,
    `stores remove coin ${chance.die(9)}`,
    'advance 1 --no-events',
  ];
  return [
    ...(number % 6 === 1 ? [`book "Book of ${chance.prose(2)}"`] : []),
    `chapter "${chance.prose(3)}"`,
    `contract add "Patron ${number}" "${chance.prose(6)}" --pay 400`,
    ...times(30, day).flat(),
    `contract close "Patron ${number}" fulfilled`,
    'factions run',
  ];
}

export function makeHome(scale, seed) {
  const home = scratchFolder();
  const chance = new Chance(seed);
  const play = (...line) => run(['-c', campaignFile, ...line], { home });
  const batch = (lines) => run(['-c', campaignFile, 'batch'], { home, input: lines.join('\n') });
  writeFiles(home, scale, chance);
  mkdirSync(join(home, 'campaigns'));
  run(['new', campaignFile, '--company', 'Herons', '--seed', String(seed)], { home });
  for (const other of times(2 * scale, String))
    copyFileSync(join(home, campaignFile), join(home, `campaigns/other-${other}.muster`));
  run(['tables', 'import', 'tables.md'], { home });
  batch(founding(scale, chance));
  for (let number = 1; number <= 12 * scale; number++) {
    const foe = `${5 + chance.die(10)} ${chance.of(types)}`;
    batch([
      ...month(number, scale, chance),
      `engage "${foe}" --unit "Unit ${number}" --against "Foe ${number}" --auto-dice`,
      `battle act ${number} '{"type": "line", "text": "finish"}'`,
      'aftermath apply',
    ]);
  }
  batch([
    // These come last, or ten times as many for ten times as long would make a hundred times the history.
    ...times(4 * scale, tithe).slice(4),
    ...times(scale - 1, () => 'factions generate'),
    'contract add "Baron Orsk" "Clear the ford" --pay 400',
    'recruit Guard --count 30',
    'recruit Watch --count 30',
  ]);
  play('export', 'json', 'campaign.json');
  play('calendar', 'export', 'calendar.toml');
  play('backup');
  // Outside the campaign, battle 1 is in its second round and battle 2 is over.
  for (const [number, text] of ['round', 'finish', ...times(8 * scale, () => 'status')].entries()) {
    run(['battle', 'new', 'skirmish.toml', '--dice', 'auto', '--seed', String(seed + number)], { home });
    if (number < 2) run(['battle', 'act', String(number + 1), JSON.stringify({ type: 'line', text })], { home });
  }
  return home;
}
