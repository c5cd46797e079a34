// Reading the company's books, without changing them.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { button, openTab } from '../support/campaign.js';

export function booksOf(page, read) {
  return {
    read,

    /** The whole company's figures, and the date as the page shows it. */
    async stand({ date, rations, coin, ...figures }) {
      const stores = { ...(rations !== undefined && { rations }), ...(coin !== undefined && { coin }) };
      await expect.poll(() => read('status')).toMatchObject({ ...figures, stores });
      if (date) await expect.poll(() => page.locator('.company-name p').textContent()).toContain(`, ${date}`);
    },

    async standing(name) {
      return (await read('standing')).standings.find((one) => one.name === name)?.standing ?? 0;
    },

    /** The words of one exported Book. */
    async exported(book) {
      await openTab(page, 'Desk');
      await page.getByLabel('Which Book').selectOption({ label: book });
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the book').click()]);
      const html = readFileSync(await download.path(), 'utf8');
      return page.evaluate((text) => new DOMParser().parseFromString(text, 'text/html').body.textContent, html);
    },
  };
}
