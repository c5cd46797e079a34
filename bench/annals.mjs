// Reading, scrolling and exporting annals of 100,000 entries, with 5,000 pages and 500 units.
import { join } from 'node:path';
import { desktop, launchBrowser } from '../web/tests/support/browser.js';
import { median, peakMemory, quantile, report, run, scratchFolder, startMuster, timeProcess } from './measure.mjs';

const home = scratchFolder();
const words = 'rain mud barley ford pike lantern frost bell wolves salt tithe ash rope smoke thaw crow'.split(' ');
const sentence = (seed, length) =>
  Array.from({ length }, (_, index) => words[((seed + 3) * (index + 7)) % 17] ?? seed).join(' ');

function campaign(id, entries, pages, units) {
  const file = join(home, 'campaigns', `${id}.muster`);
  const lines = ['stores add rations 100000000', 'stores add coin 100000000'];
  for (let unit = 0; unit < units; unit++) lines.push(`recruit "Unit ${unit}" --count 20`);
  for (let page = 0; page < pages; page++)
    lines.push(`page write "Place ${page}" "${sentence(page, 60)}" --kind place`);
  for (let entry = 0; entry < entries; entry++) {
    if (entry % 1000 === 0) lines.push(`chapter "Part ${entry}"`);
    const note = `note "At [[Place ${entry % pages}]], *${sentence(entry, 4)}* ${sentence(entry, 5 + (entry % 50))}."`;
    lines.push(entry % 20 === 0 ? 'advance 1 --no-events' : note);
  }
  run(['new', file, '--company', id], { home });
  run(['-c', file, 'batch'], { home, input: lines.join('\n') });
  return ['-c', file];
}

const small = campaign('small', 100, 10, 5);
const large = campaign('large', 100_000, 5000, 500);
const rows = [];

for (const command of ['annals', 'annals --from 2', 'pages pla --limit 12', 'search barley']) {
  const [before, after] = [small, large].map((file) => timeProcess([...file, ...command.split(' ')], { home }));
  rows.push({
    name: `\`${command}\` (${before.toFixed(1)} ms with 100 entries)`,
    value: after,
    unit: 'ms',
    under: 20,
  });
}
for (const command of ['markdown vault', 'book book.html', 'lonelog log.md']) {
  const exporting = [...large, 'export', ...command.split(' ')];
  const seconds = run(exporting, { home }).ms / 1000;
  rows.push({
    name: `\`export ${command}\` (${peakMemory(exporting, { home }).toFixed(0)} MB)`,
    value: seconds,
    unit: 's',
  });
}

/** Scrolls back 60 px a frame, and gives each frame's length and how many found nothing more to scroll to. */
async function scrollBack(box) {
  const frames = [];
  let stalls = 0;
  for (let last = await new Promise(requestAnimationFrame); frames.length < 600;) {
    if (box.scrollTop === 0) stalls++;
    box.scrollTop -= 60;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return { frames, stalls };
}

const [server, browser] = await Promise.all([startMuster({ home }), launchBrowser()]);
const page = await browser.newPage({ viewport: desktop });
await page.goto(`${server.address}#/campaign/large/annals/day 2500`);
await page.locator('[data-entry]').first().waitFor();
const { frames, stalls } = await page.locator('.annals-scroll').evaluate(scrollBack);
rows.push(
  {
    name: 'Scrolling: median frame',
    value: median(frames),
    unit: 'ms',
    under: 17.5,
  },
  {
    name: 'Scrolling: 99th percentile frame',
    value: quantile(frames, 0.99),
    unit: 'ms',
    under: 50,
  },
  {
    name: 'Scrolling: frames of 600 that waited for entries',
    value: stalls,
    under: 1,
  },
);

const drawn = {
  camp: '.entry',
  muster: '.unit-row',
  supply: '.ledger td',
  pages: '.page-card',
  annals: '.entry',
};
const opening = ([slug, selector]) =>
  new Promise((done) => {
    const start = performance.now();
    const old = document.querySelector(selector);
    location.hash = `#/campaign/large/${slug}`;
    const look = () =>
      ![null, old].includes(document.querySelector(selector))
        ? done(performance.now() - start)
        : requestAnimationFrame(look);
    look();
  });
const times = {};
for (let round = 0; round < 5; round++) {
  for (const tab of Object.entries(drawn)) (times[tab[0]] ??= []).push(await page.evaluate(opening, tab));
}
for (const [slug, each] of Object.entries(times))
  rows.push({
    name: `Opening the ${slug} tab`,
    value: median(each),
    unit: 'ms',
  });
await Promise.all([browser.close(), server.stop()]);

report('The annals', rows);
