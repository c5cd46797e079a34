// The page: its first screen, and a click and a drag with 100 units on the table.
import { gzipSync } from 'node:zlib';
import { desktop, launchBrowser } from '../web/tests/support/browser.js';
import { median, peakMemoryOf, quantile, report, startMuster, timeCall } from './measure.mjs';

const server = await startMuster();
const browser = await launchBrowser();

/** From the start of navigation, with an empty cache, to the frame that shows the examples. */
async function firstScreen() {
  const page = await browser.newPage({ viewport: desktop });
  const scripts = new Map();
  page.on('response', (response) => response.url().endsWith('.js') && scripts.set(response.url(), response.body()));
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) => {
      const look = () =>
        document.querySelector('.example') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      look();
    });
  });
  await page.goto(server.address, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.usable);
  await page.waitForLoadState('networkidle');
  // Other views' scripts follow once this one is shown.
  const early = await page.evaluate(
    (shown) =>
      performance
        .getEntriesByType('resource')
        .filter(({ startTime }) => startTime < shown)
        .map(({ name }) => name),
    ms,
  );
  const bytes = (await Promise.all(early.filter((url) => scripts.has(url)).map((url) => scripts.get(url)))).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  await page.close();
  return { ms, kB: bytes / 1000 };
}

function hundredUnits(kind, grid) {
  const types = ['infantry', 'pikemen', 'archers', 'cavalry'];
  const hex = (index) => [1 + ((index >> 1) % 14), index % 2 ? 5 - Math.floor(index / 28) : 6 + Math.floor(index / 28)];
  const unit = Array.from({ length: 100 }, (_, index) => ({
    name: `Unit ${index + 1}`,
    side: index % 2 ? 'Raiders' : 'Company',
    type: types[(index >> 1) % 4],
    count: 30 + ((index * 7) % 40),
    training: 2 + (index % 3),
    ...(grid && {
      zone: hex(index)
        .map((part) => String(part).padStart(2, '0'))
        .join(''),
    }),
  }));
  return { kind, unit, ...(grid && { grid: { columns: 14, rows: 10 } }) };
}

/** From a real click on the leading button to the end of the frame that shows the next step. */
async function clickTimes(page, clicks) {
  const times = [];
  for (let click = 0; click < clicks; click++) {
    await page.evaluate(() => {
      window.answered = new Promise((resolve) => {
        let start;
        addEventListener('click', (event) => (start = event.timeStamp), { once: true, capture: true });
        const drawn = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        const watcher = new MutationObserver(() => [watcher.disconnect(), drawn()]);
        watcher.observe(document.querySelector('.tabletop'), { attributeFilter: ['data-step'] });
      });
    });
    await page.locator('.prompt .lead').first().click();
    times.push(await page.evaluate(() => window.answered));
  }
  return times;
}

/** Frames a second while the mouse, held down at `from`, moves once a frame. */
async function dragRate(page, from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = (time) => times.push(time) < 1000 && times === window.frameTimes && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  for (let step = 0; step <= 120; step++) await page.mouse.move(from.x + 120 * Math.sin((step * Math.PI) / 60), from.y);
  const times = await page.evaluate(() => window.frameTimes);
  await page.mouse.up();
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

const loads = [];
for (let load = 0; load < 7; load++) loads.push(await firstScreen());
const rows = [
  { name: 'First screen usable, empty cache', value: median(loads.map(({ ms }) => ms)), unit: 'ms', under: 500 },
  { name: 'Its script, gzipped', value: loads[0].kB, unit: 'kB', under: 150 },
];

for (const [name, scenario] of [
  ['mass battle on hexes', hundredUnits('mass', true)],
  ['skirmish on a bare table', hundredUnits('skirmish', false)],
]) {
  const { id } = await server.call('battle new', { scenario, seed: 1 });
  const page = await browser.newPage({ viewport: desktop });
  await page.goto(`${server.address}#/battle/${id}`, { waitUntil: 'networkidle' });
  const times = await clickTimes(page, 80);
  await page.waitForTimeout(1000);
  const token = await page.locator('.token').nth(40).boundingBox();
  const frame = await page.locator('.battlefield').boundingBox();
  rows.push(
    { name: `Click to picture, 100 units, ${name}`, value: median(times), unit: 'ms', under: 50 },
    { name: 'The same, 90th percentile', value: quantile(times, 0.9), unit: 'ms' },
    {
      name: 'Dragging a counter',
      value: await dragRate(page, { x: token.x + token.width / 2, y: token.y + token.height / 2 }),
      unit: 'frames/s',
      over: 55,
    },
    {
      name: 'Dragging the table',
      value: await dragRate(page, { x: frame.x + 200, y: frame.y + 4 }),
      unit: 'frames/s',
      over: 55,
    },
  );
  await page.close();
  rows.push({
    name: 'One step over HTTP alone',
    value: await timeCall(() => server.call('battle act', { battle: id, action: { type: 'go' }, since: 1e6 })),
    unit: 'ms',
  });
}
rows.push({ name: 'Peak memory of the server', value: peakMemoryOf(server.pid), unit: 'MB' });

await browser.close();
await server.stop();
report('The page', rows);
