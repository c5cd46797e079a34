import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { desktop, launchBrowser, phone } from './browser.js';
import { startMuster } from './server.js';

export { accessibilityFaults, screenshots } from './browser.js';

/**
 * Gives a test file one server and one browser. `open('#/route')` is a new tab, closed when the test ends;
 * an uncaught error or a breach of the content security policy in it fails the test.
 */
export function useMuster(options) {
  let browser;
  const faults = [];
  const table = {
    server: null,
    async open(route = '', { touch = false, dark = false, server = table.server } = {}) {
      const page = await browser.newPage({
        viewport: touch ? phone : desktop,
        hasTouch: touch,
        colorScheme: dark ? 'dark' : 'light',
        reducedMotion: 'reduce',
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      page.setDefaultTimeout(15_000);
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => {
        if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
      });
      await page.goto(server.address + route, { timeout: 60_000 });
      return page;
    },
  };
  beforeAll(async () => {
    [table.server, browser] = await Promise.all([startMuster(options), launchBrowser()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), table.server?.stop()]));
  return table;
}
