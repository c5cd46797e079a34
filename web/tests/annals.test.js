import { expect, test } from 'vitest';
import { button, found, openTab } from './support/campaign.js';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';

const muster = useMuster();

test('an entry is written with a completed link, which leads to a page that can be renamed', async () => {
  const { id, run } = await found(muster, 'Geese', 'person add "Ilinca Drăgan"');
  const page = await muster.open(`#/campaign/${id}/annals`);
  await page.getByRole('textbox', { name: 'A new entry' }).click();
  await page.keyboard.type('<img src=x> **Rain** fell on [[drag');
  await page.getByRole('option', { name: 'Ilinca Drăgan' }).click();
  await page.reload();
  await button(page, 'Write it in').click();
  const prose = page.locator('.entry .prose');
  await expect.poll(() => prose.textContent()).toBe('<img src=x> Rain fell on Ilinca Drăgan\n');

  await prose.getByRole('link').click();
  await button(page, 'Write this page').click();
  await page.getByRole('textbox', { name: 'The page' }).fill('Born at Vălenii.');
  await page.keyboard.press('Control+Enter');
  await page.getByLabel('More for this page').click();
  await button(page, 'Rename').click();
  await page.getByLabel('New name').fill('Dame Ilinca');
  await page.keyboard.press('Enter');
  await prose.getByRole('link', { name: 'Dame Ilinca' }).waitFor();
  expect(run('roster').people[0].name).toBe('Dame Ilinca');

  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 90, height: 60 } });
  await page.locator('[type=file]').setInputFiles({ name: 'face.png', mimeType: 'image/png', buffer: picture });
  await expect.poll(() => page.locator('.portrait img').evaluate((image) => image.naturalWidth)).toBe(90);

  await page.getByRole('link', { name: 'Annals', exact: true }).click();
  await page.getByLabel('Search').fill('VALENII');
  await expect.poll(() => page.locator('mark').allTextContents()).toEqual(['Vălenii.']);
});

test('words written beside a line never replace those written elsewhere meanwhile', async () => {
  const { id, run } = await found(muster, 'Herons');
  const page = await muster.open(`#/campaign/${id}/annals`);
  await button(page, 'Write beside this line').click();
  await page.getByRole('textbox', { name: 'Your words' }).fill('From the page.');
  run('annals', 'edit', 'last', 'From the terminal.');
  await button(page, 'Save').click();
  await page.getByText('changed elsewhere').waitFor();
  expect(run('annals').entries[0].prose).toBe('From the terminal.');
  expect(await page.getByRole('textbox', { name: 'Your words' }).textContent()).toBe('From the page.');
});

test('long annals keep a short stretch on the page, and hold the reader’s place as it moves', async () => {
  const notes = Array.from({ length: 600 }, (_, index) => `note Entry ${index}.`);
  const { id } = await found(muster, 'Storks', ['chapter First', ...notes].join('\n'));
  const page = await muster.open(`#/campaign/${id}/annals`);
  await page.getByText('Entry 599.').waitFor();
  const scroll = page.getByRole('region', { name: 'The annals' });
  for (let turn = 0; turn < 3; turn++) {
    const [first, top] = await scroll.evaluate((box) => {
      box.scrollTop = 500;
      const entry = box.querySelectorAll('[data-entry]')[20];
      return [entry.dataset.entry, entry.getBoundingClientRect().top];
    });
    await expect.poll(() => scroll.evaluate((box) => box.scrollTop)).toBeGreaterThan(2000);
    expect(Math.abs((await page.locator(`[data-entry="${first}"]`).boundingBox()).y - top)).toBeLessThan(2);
    expect(await page.locator('[data-entry]').count()).toBeLessThanOrEqual(180);
  }
  await page.getByRole('navigation', { name: 'Contents' }).getByText('First').click();
  await page.getByText('Entry 0.').waitFor();
});

test('the demo opens from the first screen, and every view of it is accessible', async () => {
  const page = await muster.open();
  await page.getByRole('button', { name: 'Open the demo campaign' }).click();
  const views = {
    Camp: 'What does the Captain do?',
    Annals: 'The Road to Saint Orrin',
    Muster: 'Pardoned in a body',
    Supply: 'Fortunes',
    Contracts: 'In the pay of',
    Calendar: 'Leaffall',
    Pages: 'Put out of',
    Desk: 'What was done',
  };
  for (const [tab, words] of Object.entries(views)) {
    await openTab(page, tab);
    await page.locator('.page, .annals').getByText(words).first().waitFor();
    await screenshots(page, `campaign-${tab.toLowerCase()}`);
    expect(await accessibilityFaults(page), tab).toEqual([]);
  }
  const saved = page.waitForEvent('download');
  await button(page, 'Save the book').click();
  expect((await saved).suggestedFilename()).toBe('The Lantern Company.html');
});
