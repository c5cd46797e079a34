import { beforeAll, expect, test } from 'vitest';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';

const muster = useMuster();
let campaign;
const inCampaign = (command, args = {}) => muster.server.call(command, args, campaign);
const latest = (page) => page.locator('.result').first();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

beforeAll(async () => {
  campaign = (await muster.server.call('campaigns new', { company: 'The Crows' })).id;
  await inCampaign('recruit', { name: 'Pikes', count: 20 });
});

async function openOracle(route) {
  const page = await muster.open(route);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.keyboard.press('o');
  await page.getByLabel('Question').waitFor();
  return page;
}

test('the oracle and the dice are a keystroke away, with no campaign', async () => {
  const page = await openOracle('');
  await page.keyboard.type('Is the <b>ford</b> guarded\n');
  await expect.poll(() => latest(page).innerText()).toMatch(/Is the <b>ford<\/b> guarded\?\s+(Yes|No)/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await page.getByText('Mean 7, exact').waitFor();
  await page.keyboard.type('4d6kh3\n');
  await expect.poll(() => latest(page).locator('.die.dropped').count()).toBe(1);
  await page.getByText('Mean 12.24, exact').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'dice', { fullPage: false });
  await page.getByLabel('Dice to roll').fill('d1!');
  await page.keyboard.press('Enter');
  await page.getByText('would never end').waitFor();
});

test('in a campaign, the question, its answer and the reading go into the annals', async () => {
  const page = await openOracle(`#/campaign/${campaign}/annals`);
  await page.getByRole('radio', { name: 'Likely', exact: true }).check();
  await page.getByText('Your own dice').click();
  await page.getByLabel('Faces rolled').fill('2 4 1');
  await page.getByLabel('Question').fill('Will the miller talk?');
  await press(page, 'Ask');
  await latest(page).getByText('A twist breaks in').waitFor();
  await page.getByLabel('Your reading').fill('He wants his geese back first.');
  await page.keyboard.press('Enter');
  await page.locator('main').getByText('He wants his geese back first.').waitFor();
  await page.locator('main').getByText('Will the miller talk? Yes, but…').waitFor();
  await press(page, 'Scene');
  await latest(page).getByText('How does the scene turn?').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'oracle', { fullPage: false });

  await page.getByRole('tab', { name: 'Threads' }).click();
  await page.getByLabel('Unfinished business').fill('The duke marches');
  await page.getByLabel('Clock', { exact: true }).selectOption('6');
  await press(page, 'Add');
  await press(page, 'Tick: The duke marches');
  await page.getByRole('img', { name: '1 of 6' }).waitFor();
  await screenshots(page, 'threads', { fullPage: false });
});

test('a result becomes a person, a place, a contract or a battle in one click', async () => {
  const page = await openOracle(`#/campaign/${campaign}/contracts`);
  await page.getByRole('tab', { name: 'Generate' }).click();
  for (const [kind, keeping] of Object.entries({
    Person: 'Make a person',
    Settlement: 'Make a place',
    Contract: 'Take the contract',
  })) {
    await press(page, kind);
    await press(page, keeping);
    await latest(page).getByText('Kept').waitFor();
  }
  expect((await inCampaign('pages')).pages.map(({ kind }) => kind).sort()).toEqual(['person', 'person', 'place']);
  expect((await inCampaign('contracts')).contracts).toHaveLength(1);
  await press(page, 'Force');
  await latest(page).getByText('Give battle').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'generate', { fullPage: false });
  await press(page, 'Give battle');
  await page.waitForURL(/\/battle\/\d+$/);
  await page.locator('main').getByText('Pikes').first().waitFor();
});

test('without a campaign, a force opens in the builder', async () => {
  const page = await openOracle('');
  await page.getByRole('tab', { name: 'Generate' }).click();
  await press(page, 'Force');
  await press(page, 'Give battle');
  await page.waitForURL(/#\/build\//);
  const { scenario } = await muster.server.call('drafts show', { draft: page.url().split('/').at(-1) });
  expect((await muster.server.call('battle check', { scenario })).sides).toHaveLength(2);
});

test('a table is pasted, previewed, saved, rolled, edited and removed', async () => {
  const page = await muster.open('#/tables');
  await press(page, 'Add tables');
  await page.getByLabel('Paste or type').fill('Dear mother.');
  await page.getByText('There is no table in this').waitFor();
  await page
    .getByLabel('Paste or type')
    .fill('d6 Road\n1–2. {d1+2} deserters, who ask\nfor bread\n4. A toll\n5+. {Person}');
  await page.getByText('there is a gap at 3').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'import', { fullPage: false });
  await page.setViewportSize({ width: 390, height: 800 });
  expect((await page.getByRole('dialog').boundingBox()).width).toBeLessThanOrEqual(390);
  await page.setViewportSize({ width: 1360, height: 860 });
  await press(page, 'Save');
  await page.getByLabel('Modifier').fill('-9');
  await press(page, 'Roll d6');
  await latest(page).getByText('3 deserters, who ask for bread').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'tables', { fullPage: false });

  await press(page, 'Edit');
  const text = page.getByLabel('The table', { exact: true });
  await text.fill((await text.inputValue()).replace('| 4 | A toll', '| 3-4 | A ferry'));
  await press(page, 'Save');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByRole('row', { name: '3–4 A ferry' }).waitFor();
  await press(page, 'More');
  await press(page, 'Remove');
  await press(page, 'Undo');
  await page.getByRole('link', { name: 'Road' }).waitFor();

  await page.keyboard.press('o');
  await page.getByRole('tab', { name: 'Tables' }).click();
  await page.getByLabel('Find a table').fill('road');
  await page.keyboard.press('Enter');
  await latest(page).getByText('d6 Road').waitFor();
  await screenshots(page, 'quick-roll', { fullPage: false });
});
