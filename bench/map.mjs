// The map's speed and memory, and a simulation of winter. Usage: node bench/map.mjs [routes] [page] [pictures] [winter]
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { desktop, launchBrowser } from '../web/tests/support/browser.js';
import {
  median,
  peakMemory,
  quantile,
  report,
  run,
  scratchFolder,
  startMuster,
  timeCall,
  timeProcess,
} from './measure.mjs';

const home = scratchFolder();
const side = 500;
const farCorner = `${side}.${side}`;
const rows = [];
const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const muster = (campaign, ...words) => run(['-c', campaign, ...words], { home });

/** Every hex is rolled by itself, one in ten of them water, which leaves a search no easy way. */
function randomMap() {
  const tiles = ['grass', 'grass', 'grass', 'hill', 'hill', 'fir-forest', 'desert', 'swamp', 'mountains', 'ocean'];
  const lines = [];
  const two = (number) => String(number).padStart(2, '0');
  let state = 7;
  for (let column = 1; column <= side; column++) {
    for (let row = 1; row <= side; row++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const atCorner = column + row < 5 || column + row > 2 * side - 3;
      lines.push(`${two(column)}.${two(row)} ${atCorner ? 'grass' : tiles[Math.floor((state / 2 ** 32) * 10)]}`);
    }
  }
  return lines.join('\n');
}

function makeCampaigns() {
  writeFileSync(join(home, 'world.txt'), randomMap());
  mkdirSync(join(home, 'campaigns'));
  run(['new', 'plain.muster', '--company', 'Jays'], { home });
  muster('plain.muster', 'recruit', 'Pikes', '--count', '80');
  muster('plain.muster', 'stores', 'add', 'coin', '100000');
  copyFileSync(join(home, 'plain.muster'), join(home, 'unfed.muster'));
  muster('plain.muster', 'stores', 'add', 'rations', '100000');
  copyFileSync(join(home, 'plain.muster'), join(home, 'campaigns/wide.muster'));
  const { ms } = muster('campaigns/wide.muster', 'map', 'import', 'world.txt');
  rows.push({ name: 'Import 250,000 hexes', value: ms, unit: 'ms' });
  muster('campaigns/wide.muster', 'map', 'move', '0101');
}

async function routes(server) {
  const wide = ['-c', 'campaigns/wide.muster'];
  const time = (name, words, under) => rows.push({ name, value: timeProcess(words, { home }), unit: 'ms', under });
  time('`route`, corner to corner, with reading the file', ['route', 'world.txt', '0101', farCorner], 50);
  time('`march plan`, corner to corner', [...wide, 'march', 'plan', farCorner], 50);
  const plan = await timeCall(() => server.call('march plan', { to: farCorner }, 'wide'));
  rows.push({ name: 'The same over HTTP', value: plan, unit: 'ms', under: 50 });
  time("A day's march towards the far corner", [...wide, 'march', farCorner, '--days', '1']);
  time('`map`', [...wide, 'map']);
  for (const words of [['status'], ['advance', '1']]) {
    time(`\`${words[0]}\` with no map`, ['-c', 'plain.muster', ...words]);
    time(`\`${words[0]}\` with the map`, [...wide, ...words]);
  }
}

/** Drags the map at 20 px a frame for three seconds, and gives the time between frames. */
function pan() {
  const board = document.querySelector('.leaflet-container');
  const send = (type, step) =>
    board.dispatchEvent(
      new MouseEvent(type, {
        bubbles: true,
        button: 0,
        clientX: 600 - 20 * step,
        clientY: 500 - 6 * step,
      }),
    );
  const gaps = [];
  return new Promise((done) => {
    let last;
    const frame = (now) => {
      if (last) gaps.push(now - last);
      last = now;
      send(gaps.length < 180 ? 'mousemove' : 'mouseup', gaps.length);
      if (gaps.length < 180) requestAnimationFrame(frame);
      else done(gaps);
    };
    send('mousedown', 0);
    requestAnimationFrame(frame);
  });
}

async function page(server) {
  muster('campaigns/wide.muster', 'map', 'move', '2020');
  muster('campaigns/wide.muster', 'march', 'halt');
  const browser = await launchBrowser();
  const tab = await browser.newPage({
    viewport: desktop,
    reducedMotion: 'reduce',
  });
  const start = performance.now();
  await tab.goto(`${server.address}#/campaign/wide/map`);
  await tab.locator('.map-tokens').waitFor();
  rows.push({
    name: 'Open the page on that map',
    value: performance.now() - start,
    unit: 'ms',
  });
  for (const [pixels, zoomsOut] of [
    [75, 0],
    [19, 2],
    [9, 3],
    [5, 4],
  ]) {
    await tab.getByRole('button', { name: 'Find the party' }).click();
    for (let step = 0; step < zoomsOut; step++) await tab.getByRole('button', { name: 'Zoom out' }).click();
    await tab.waitForTimeout(300);
    const before = await tab.locator('.leaflet-map-pane').getAttribute('style');
    const gaps = await tab.evaluate(pan);
    if (before === (await tab.locator('.leaflet-map-pane').getAttribute('style')))
      throw new Error('the map did not move');
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const name = `Panning at ${pixels} px a hex (95% of frames within ${Math.round(quantile(gaps, 0.95))} ms)`;
    rows.push({ name, value: rate, unit: 'frames/s', over: 55 });
  }
  await browser.close();
}

function pictures() {
  const vips = (...words) => run(words, { home, command: 'vips' });
  vips('perlin', 'grey.v', '8192', '8192', '--cell-size', '200', '--uchar');
  vips('falsecolour', 'grey.v', 'colour.v');
  for (const [name, saved] of [
    ['PNG', 'map.png[compression=1]'],
    ['JPEG', 'map.jpg'],
    ['WebP', 'map.webp[effort=0]'],
  ]) {
    vips('copy', 'colour.v', saved);
    const start = performance.now();
    const value = peakMemory(['-c', 'plain.muster', 'map', 'picture', saved.replace(/\[.*/, '')], { home });
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    rows.push({
      name: `Import a ${name} of 8,192 by 8,192 px, in ${seconds} s`,
      value,
      unit: 'MB',
      under: 300,
    });
  }
}

/** Eighty people begin the winter with a week's food. Each history gives the days for which they all ate. */
async function winter(server) {
  const histories = 10;
  const play = async (name, live) => {
    const days = [];
    for (let seed = 1; seed <= histories; seed++) {
      const id = `${name}-${seed}`;
      copyFileSync(join(home, 'unfed.muster'), join(home, `campaigns/${id}.muster`));
      let rolls = seed * 1000;
      const order = (command, args) => server.call(command, { ...args, seed: rolls++ }, id);
      await order('calendar set', { today: 'winter' });
      await order('stores add', { store: 'rations', amount: 560 });
      days.push(await live(order));
    }
    return days;
  };
  const live = async (step) => {
    let days = 0;
    for (let lived = {}; days < 90 && !lived.can_push_on; days += lived.days) lived = await step(90 - days);
    return days;
  };
  const foraging = await play('forage', (order) => live((days) => order('march', { to: '1099', foragers: 80, days })));
  const tithed = await play('tithes', async (order) => {
    for (const [name, unit] of [['Alder', ['27 Pikes']], ['Tarrow', ['27 Pikes']], ['Millbrook']]) {
      await order('map place', { name, kind: 'village' });
      await order('map garrison', { place: name, unit });
    }
    const days = [];
    for (const party of ['Jays', 'Alder garrison', 'Tarrow garrison']) {
      days.push(await live((left) => order('camp', { party, days: left })));
    }
    return Math.min(...days);
  });
  const name = `Winter on forage alone: most days fed in ${histories} histories (median ${median(foraging)})`;
  rows.push({ name, value: Math.max(...foraging), unit: 'days', under: 90 });
  rows.push({
    name: "Winter on three villages' tithes: fewest days fed",
    value: Math.min(...tithed),
    unit: 'days',
    over: 90,
  });
}

makeCampaigns();
const server = await startMuster({ home });
try {
  for (const part of [routes, page, pictures, winter]) if (wanted(part.name)) await part(server);
} finally {
  await server.stop();
}
report('The map', rows);
