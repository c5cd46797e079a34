// Follows docs/tutorial.md, step for step. With MUSTER_PICTURES set, it also writes the tutorial's pictures.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firstChance } from './support/builder.js';
import { button, openTab, order } from './support/campaign.js';
import { useMuster } from './support/harness.js';
import { root } from './support/server.js';
import { finish, log, playUntil, press, prompt, told } from './support/tabletop.js';

const muster = useMuster();
const tutorial = readFileSync(join(root, 'docs/tutorial.md'), 'utf8').replace(/\s+/g, ' ');

/** A word on the page, which the tutorial must name in bold. */
function named(word) {
  expect(tutorial).toContain(`**${word}**`);
  return word;
}

const click = (page, name) => button(page, named(name)).click();

async function picture(page, name) {
  expect(tutorial).toContain(`(pictures/${name}.webp)`);
  if (!process.env.MUSTER_PICTURES) return;
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1500);
  const input = await page.screenshot({ style: '.toasts { display: none }' });
  execFileSync('cwebp', ['-quiet', '-q', '82', '-o', join(root, `docs/pictures/${name}.webp`), '--', '-'], { input });
}

/** The first screen, with the dice of whatever is begun from it fixed. */
async function openSeeded(seed) {
  const page = await muster.open();
  await page.route(/api\/(battle|campaigns)\/new/, (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed } }),
  );
  return page;
}

test('a first battle', async () => {
  const page = await openSeeded(3);
  await page.getByRole('button', { name: 'Change The ford in the builder' }).click();
  await expect.poll(() => firstChance(page)).toBeGreaterThan(0);
  const withTwenty = await firstChance(page);
  await page.getByRole('group', { name: 'Pikes' }).getByLabel(named('Fighters')).fill('26');
  await expect.poll(() => firstChance(page)).toBeGreaterThan(withTwenty);
  expect(tutorial).toContain(`from ${withTwenty}% to ${await firstChance(page)}%`);
  await picture(page, 'builder');

  await click(page, 'Begin the battle');
  await press(page, named('Roll'));
  await playUntil(page, /^Pike line/);
  expect(await prompt(page).innerText()).toContain('52d6');
  await press(page, 'Roll');
  expect(await told(page, 'Outriders')).not.toContain('30 of 30');
  await picture(page, 'first-battle');
  await press(page, named('Undo'));
  expect(await told(page, 'Outriders')).toContain('30 of 30');
  named('Play to the end');
  await finish(page);
  expect(await log(page)).toMatch(/(Company|Raiders) won in round/);
});

test('a mass battle', async () => {
  const page = await openSeeded(4);
  await page.getByRole('button', { name: /All \d+ examples/ }).click();
  await click(page, 'The road to Harrowgate');
  await press(page, 'Play the round');
  await playUntil(page, /^Defensive fire/);
  expect(await log(page)).toContain('Attack: ');
  await picture(page, 'tabletop');
});

async function foundAndFeed(page) {
  await page.getByLabel(named('Found a company')).fill('The Grey Herons');
  await click(page, 'Found it');
  await click(page, 'Name them');
  await order(page, { Name: 'Maud Aske' });
  await click(page, 'Recruit a unit');
  await order(page, { Name: 'Pikes', 'How many': 30, Type: 'pikemen', Armor: 'light', Training: 'trained' }, () =>
    picture(page, 'recruit'),
  );
  await click(page, 'Take in rations');
  await order(page, { 'How much': 620 });
  await click(page, 'Take in coin');
  await order(page, { 'How much': 500 });
  await expect.poll(() => page.locator('.vitals').textContent()).toContain('20 days');
  await click(page, 'Next day');
  await expect.poll(() => page.locator('.vitals').textContent()).toContain('19 days');
}

async function march(page, status) {
  await openTab(page, named('Map'));
  await page.locator('.map-tokens').first().waitFor();
  const { x, y, width, height } = await page.locator('.leaflet-container').boundingBox();
  await page.mouse.click(x + width / 2 + 225, y + height / 2 - 130);
  await page.getByRole('region', { name: 'Route' }).getByText('unknown hex').waitFor();
  await click(page, 'March');
  await expect.poll(async () => (await status()).day).toBeGreaterThan(1);
  await picture(page, 'march');
}

async function askOracle(page) {
  await click(page, 'Oracle');
  await page.getByLabel('Question').fill('Are there raiders on this road?');
  await page.getByRole('radio', { name: named('Likely'), exact: true }).check();
  await click(page, 'Ask');
  await expect.poll(() => page.locator('.result').first().innerText()).toMatch(/this road\?\s+(Yes|No)/);
  await page.getByLabel(named('Your reading')).fill('We double the scouts.');
  await picture(page, 'oracle');
  await page.getByLabel('Your reading').press('Enter');
  await page.keyboard.press('Escape');
}

async function fightAndCountTheCost(page) {
  await openTab(page, named('Battles'));
  await click(page, 'Give battle');
  await page.getByLabel(named('How many'), { exact: true }).fill('20');
  await page.getByLabel(named('Type'), { exact: true }).selectOption('archers');
  await click(page, 'Begin the battle');
  await finish(page);
  await click(page, 'Count the cost');
  await button(page, 'Enter it in the books').waitFor();
  await picture(page, 'cost');
  await click(page, 'Enter it in the books');
  await page.getByText('is in the books').waitFor();
}

test('a company is founded, fed, marched, blooded and written up', async () => {
  const page = await openSeeded(1);
  await foundAndFeed(page);
  const inCampaign = (command) => muster.server.call(command, {}, page.url().match(/campaign\/([^/]+)/)[1]);
  await march(page, () => inCampaign('status'));
  await askOracle(page);
  await fightAndCountTheCost(page);
  const { units } = await inCampaign('roster');
  const pikes = units.find(({ name }) => name === 'Pikes');
  expect(pikes.fit).toBeLessThan(30);

  await openTab(page, named('Annals'));
  await page.getByRole('textbox', { name: 'A new entry' }).fill('[[Maud Aske]] had us dig until dark.');
  await click(page, 'Write it in');
  await page.locator('.entry .prose').getByRole('link', { name: 'Maud Aske' }).last().waitFor();
  await picture(page, 'annals');
  await openTab(page, named('Desk'));
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save the book')]);
  const book = readFileSync(await download.path(), 'utf8');
  for (const words of ['We double the scouts.', 'Raiders', 'had us dig until dark']) expect(book).toContain(words);
});
