// Every view of the page, from the click that first opens it to the frame that shows the last of its replies.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { desktop, launchBrowser } from '../../web/tests/support/browser.js';
import { median, root } from '../measure.mjs';

const sources = readdirSync(join(root, 'web/src'), { recursive: true }).filter((name) => name.endsWith('area.ts'));
const declared = (key) =>
  sources
    .flatMap((name) => [
      ...readFileSync(join(root, 'web/src', name), 'utf8').matchAll(new RegExp(`${key}: '(.*?)'`, 'g')),
    ])
    .map(([, value]) => value);

/** Runs in the page. Replies that are worked-out odds are not waited for, since the view is whole without them. */
function watchPage() {
  const odds = /\/api\/(odds|battle\/(chart|advice))\?/;
  let waiting = 0;
  let drawn = 0;
  let answered = 0;
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, url) {
    if (odds.test(url)) return open.call(Object.assign(this, { send() {} }), method, url);
    waiting++;
    this.addEventListener('loadend', () => [waiting--, (answered = performance.now())]);
    return open.call(this, method, url);
  };
  const afterNextFrame = () => requestAnimationFrame(() => setTimeout(() => (drawn = performance.now())));
  // The head gains a link for each script fetched ahead, which draws nothing.
  const watcher = new MutationObserver(
    (changes) => changes.some(({ target }) => target !== document.head) && afterNextFrame(),
  );
  watcher.observe(document, { childList: true, subtree: true });
  window.timeView = async ({ hash, key }) => {
    const start = (drawn = performance.now());
    if (hash) location.hash = hash;
    if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    while (waiting > 0 || performance.now() - Math.max(drawn, answered) < 400)
      await new Promise((on) => setTimeout(on, 50));
    return drawn - start;
  };
}

export async function timeViews(server, wanted) {
  const { id: draft } = await server.call('drafts save', {
    scenario: (await server.call('battle check', { text: readFileSync(join(server.home, 'skirmish.toml'), 'utf8') }))
      .scenario,
  });
  const [{ id: table }] = (await server.call('tables')).tables;
  const ids = { battle: 1, build: draft, tables: table };
  const views = [
    { name: 'view /', from: '#/tables', hash: '#/' },
    ...declared('path').map((path) => ({
      name: `view ${path}`,
      from: '#/',
      hash: `#${path.replace(':id', ids[path.split('/')[1]])}`,
    })),
    ...declared('slug').map((slug) => ({
      name: `view ${slug}`,
      from: slug === 'camp' ? '#/' : '#/campaign/main/camp',
      hash: `#/campaign/main/${slug}`,
    })),
    ...declared('key').map((key) => ({ name: `view of the key ${key}`, from: '#/campaign/main/camp', key })),
  ];
  const browser = await launchBrowser();
  const times = new Map();
  for (const view of views.filter(({ name }) => wanted.test(name))) {
    const runs = [];
    while (runs.length < 3) {
      const page = await browser.newPage({ viewport: desktop, reducedMotion: 'reduce' });
      await page.addInitScript(watchPage);
      await page.goto(server.address + view.from, { waitUntil: 'networkidle' });
      runs.push(await page.evaluate((step) => window.timeView(step), view));
      const problems = await page.locator('.notice.bad, .problem').allInnerTexts();
      if (problems.length > 0 || runs.at(-1) === 0) throw new Error(`${view.name} did not open: ${problems}`);
      await page.close();
    }
    times.set(view.name, median(runs));
  }
  await browser.close();
  return times;
}
