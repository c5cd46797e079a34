import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { root } from './server.js';

export const desktop = { width: 1360, height: 860 };
export const phone = { width: 390, height: 800 };

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** What axe finds wrong with the page as it stands, and whether it spills sideways. Expect it to equal []. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, `the page is ${scrollWidth} px wide in ${clientWidth}`] : faults;
  });
}

/** With MUSTER_SHOTS set, saves the view in build/shots at desktop and phone width, light and dark. */
export async function screenshots(page, name, { fullPage = true } = {}) {
  if (!process.env.MUSTER_SHOTS) return;
  const before = page.viewportSize();
  for (const [size, viewport] of Object.entries({ desktop, phone })) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 100))));
      await page.screenshot({ path: join(root, 'build/shots', `${name}-${size}-${colorScheme}.png`), fullPage });
    }
  }
  await page.setViewportSize(before);
}
