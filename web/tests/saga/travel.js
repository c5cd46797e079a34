// A player's hands on the map and the calendar.
import { expect } from 'vitest';
import { button, order } from '../support/campaign.js';

/** Clicks, and waits until the map has caught up with the order that this gives. */
async function give(page, target) {
  await Promise.all([page.waitForResponse(/api\/map\/list/), target.click()]);
  await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
}

export async function pickHex(page, hex) {
  await page.getByLabel('Find a place or hex').fill(hex);
  await button(page, 'Find').click();
  await page.getByRole('region', { name: 'Hex' }).getByRole('heading', { name: hex }).waitFor();
}

export async function orderAt(page, hex, offer, fields) {
  await pickHex(page, hex);
  await button(page, 'More for this hex').click();
  await button(page, offer).click();
  await order(page, fields);
}

/** Marches the party that is being played, a day at a time, past whatever the dice put in its way. */
export async function marchTo(page, books, hex, { party, weather } = {}) {
  await pickHex(page, hex);
  for (let days = 0; (await books.read('encounter', { party })).party.hex !== hex; days++) {
    expect(days, `days on the way to ${hex}`).toBeLessThan(12);
    if (weather) {
      await button(page, 'Camp').click();
      await give(page, button(page, `Rule tomorrow ${weather}`));
    }
    await give(page, button(page, 'One day'));
  }
}

export async function waitUntil(page, date) {
  await page.getByLabel('Let more days pass').click();
  await button(page, 'Some other span…').click();
  await order(page, { 'Or until': date });
}
