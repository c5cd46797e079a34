import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';
import { button, found, openTab, order, orderFor } from './support/campaign.js';

const muster = useMuster();

const pikes = `recruit Pikes --count 34 --type pikemen --training trained --armor medium --captain Ilinca
stores add rations 700
stores add coin 900`;

test('a company is founded, mustered and fed, and halts when the food runs out', async () => {
  const page = await muster.open('', { touch: true });
  await page.getByLabel('Found a company').fill('<b>Wolves');
  await button(page, 'Found it').click();
  await page.getByRole('heading', { name: '<b>Wolves' }).waitFor();
  await button(page, 'Recruit a unit').click();
  await order(page, { Name: 'Pikes', 'How many': 34, Captain: 'Ilinca', Type: 'pikemen' }, async (dialog) => {
    await expect.poll(() => dialog.locator('.upkeep-change').textContent()).toMatch(/Rations a day0 → 35.*Pay0 → 140/);
    await screenshots(page, 'campaign-recruit', { fullPage: false });
    expect(await accessibilityFaults(page)).toEqual([]);
  });
  await button(page, 'Take in rations').click();
  await order(page, { 'How much': 105 });
  await page.getByLabel('Let more days pass').click();
  await button(page, 'A week').click();
  await button(page, 'Push on for 4 days').waitFor();
  await page.getByRole('link', { name: 'See to the stores' }).click();
  await expect.poll(() => page.locator('.ledger').textContent()).toMatch(/over 3 days−105 rations0/);
  await page.reload();
  await page.getByLabel('Undo the last action').click();
  await expect.poll(() => page.locator('.vitals').textContent()).toContain('3 days');
});

test('on a phone the open tab is in view, and a notice leaves the masthead clear', async () => {
  const { id } = await found(muster, 'Swifts', pikes);
  const page = await muster.open(`#/campaign/${id}/calendar`, { touch: true });
  const tab = page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name: 'Calendar' });
  await expect.poll(async () => (await tab.boundingBox()).x).toBeLessThan(250);
  await button(page, 'Next day').click();
  const [toast, masthead] = [await page.locator('.toast').boundingBox(), await page.locator('.masthead').boundingBox()];
  expect(toast.y).toBeGreaterThan(masthead.y + masthead.height);
});

test('the roster is split, trained, promoted from and buried, and goes out and in as CSV', async () => {
  const { id, run } = await found(muster, 'Geese', pikes);
  const page = await muster.open(`#/campaign/${id}/muster`);
  await orderFor(page, 'Pikes', 'Split', { 'The new unit': 'Guard', 'How many': 10 });
  await orderFor(page, 'Guard', 'Train', {});
  await orderFor(page, 'Guard', 'Re-arm', { Armor: 'heavy' });
  await orderFor(page, 'Guard', 'Promote from the ranks', { 'Their name': 'Radu', 'At the head of': 'Guard' });
  await orderFor(page, 'Pikes', 'Bury', { 'How many': 2 });
  await orderFor(page, 'Radu', 'Amend', { Resources: 'luck=2' });
  const { units, people } = run('roster');
  expect(units).toMatchObject([
    { name: 'Guard', count: 9, training: 'veteran', armor: 'heavy', captain: 'Radu' },
    { name: 'Pikes', count: 22 },
  ]);
  expect(people[1].resources).toEqual({ luck: 2 });

  const saving = page.waitForEvent('download');
  await page.getByLabel('Import, export or print the roster').click();
  await button(page, 'Export CSV').click();
  const sheet = readFileSync(await (await saving).path(), 'utf8').replace(',22,', ',50,');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'roll.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await expect.poll(() => page.locator('.unit-count').allTextContents()).toEqual(['9', '50']);
});

test('a garrison is detached for a tithe, plays its own week and rejoins', async () => {
  const { id, run } = await found(muster, 'Herons', pikes);
  const page = await muster.open(`#/campaign/${id}`);
  await button(page, 'Detach').click();
  await order(page, { 'The new party': 'Garrison', 'Where it stands': 'Millford', 'How many of Pikes': 10 });
  await page.getByLabel('Play Garrison').click();
  await openTab(page, 'Contracts');
  await button(page, 'Agree a deal').click();
  await order(page, { 'How much': 100, 'For a garrison of': 10 });
  await button(page, 'Take a contract').click();
  await order(page, { Patron: 'The Reeve', Aim: 'Hold the mill', 'Pay in all': 50 });
  await page.getByLabel('Let more days pass').click();
  await button(page, 'A week').click();
  await page.getByText('kept 1').waitFor();
  await button(page, 'Settle it').click();
  await order(page, {});
  await openTab(page, 'Camp');
  await page.getByText('7 days behind').waitFor();
  await orderFor(page, 'Garrison', 'Rejoin', { 'Roll nothing for those days': true });
  expect(run('status')).toMatchObject({
    day: 7,
    headcount: 35,
    stores: { rations: 700 - 7 * 35 + 100, coin: 950 },
    parties: [{ id: 'main' }],
  });
});

test('a battle is fought from the roster, and its cost is edited and entered once', async () => {
  const { id, run } = await found(muster, 'Storks', pikes);
  const page = await muster.open(`#/campaign/${id}/battle`);
  await button(page, 'Give battle').click();
  await page.getByLabel('How many', { exact: true }).fill('12');
  await expect
    .poll(() => page.getByRole('group', { name: 'Chance to win' }).textContent())
    .toMatch(/Storks\s+>?(9\d|100)%/);
  await screenshots(page, 'campaign-engage');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Begin the battle').click();
  await page.waitForURL(/battle\/.+/);
  await openTab(page, 'Camp');
  await page.locator('.notice').getByRole('link').click();
  await page.getByRole('button', { name: 'Play to the end' }).click();
  await button(page, 'Count the cost').click();
  const losses = {
    'Pikes, dead': 1,
    'Pikes, wounded': 2,
    'Raiders, dead': 3,
    'Raiders, wounded': 0,
    'Raiders, captured': 4,
    'Raiders, fled': 0,
  };
  await order(page, losses, async () => {
    await screenshots(page, 'campaign-aftermath', { fullPage: false });
    expect(await accessibilityFaults(page)).toEqual([]);
  });
  await page.getByRole('link', { name: 'See to the wounded and prisoners' }).click();
  await orderFor(page, 'Raiders (prisoners)', 'Swear in', { Into: 'Pikes' });
  // Those who were captured had been left wounded on the field.
  expect(run('roster').units).toMatchObject([{ name: 'Pikes', count: 37, wounded: 2 + 4 }]);
});

test('the calendar and house rules are changed, a backup restored, and the whole moved as JSON', async () => {
  const { id, run } = await found(muster, 'Cranes', pikes);
  const page = await muster.open(`#/campaign/${id}/calendar`);
  await button(page, 'Make it your own').click();
  await page.getByLabel('Name', { exact: true }).first().fill('Mud');
  await button(page, 'Add a festival').click();
  await order(page, { Festival: 'Boot Day', 'On day': 3 }, () =>
    screenshots(page, 'campaign-calendar-editor', { fullPage: false }),
  );
  await page.getByRole('button', { name: '3 Boot Day' }).click();
  await order(page, { 'Roll nothing': true });
  expect(run('status').date).toMatchObject({ month_name: 'Mud', festival: 'Boot Day' });

  await openTab(page, 'Desk');
  await button(page, 'Back up now').click();
  await page.getByLabel('Restore backup').first().waitFor();
  await page.locator('summary', { hasText: /^Food/ }).click();
  await page.getByLabel('Person', { exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await expect.poll(() => run('status').daily_rations).toBe(70);

  const saving = page.waitForEvent('download');
  await button(page, 'Save the JSON').click();
  const exported = await (await saving).path();
  const { state } = run('status');
  await page.getByLabel('Restore backup').last().click();
  await order(page, {});
  await expect.poll(() => run('status').state).not.toBe(state);

  await page.getByRole('link', { name: 'Muster' }).first().click();
  await page.locator('.heading', { hasText: 'Campaigns' }).locator('[type=file]').setInputFiles(exported);
  await page.waitForURL(/imported/);
  expect((await muster.server.call('status', {}, 'imported')).state).toBe(state);
});

test('prisoners are freed and ransomed, captives recovered, a battle called off and stores sent', async () => {
  const script = `${pikes}
recruit Thieves --count 6 --status prisoner
party detach Scouts --unit "4 Pikes"`;
  const { id, run } = await found(muster, 'Rooks', script);
  const finishBattle = () => {
    const { battle } = run('engage', '3 raiders', '--auto-dice', '--seed', '1');
    run('battle', 'act', `${battle}`, '{"type": "finish"}');
    return battle;
  };
  finishBattle();
  run('aftermath', 'apply', '--set', 'Pikes: 0 dead, 0 wounded, 2 captured');
  const page = await muster.open(`#/campaign/${id}/muster`);
  await orderFor(page, 'Thieves', 'Free', { 'How many': 1 });
  await orderFor(page, 'Thieves', 'Ransom', { 'How many': 2, 'Coin for all': 30 });
  await orderFor(page, 'Pikes', 'Recover the captured', { 'Ransom in coin': 10 });
  const unit = (name) => run('roster').units.find((one) => one.name === name);
  expect([unit('Thieves').count, unit('Pikes').captured, run('status').stores.coin]).toEqual([3, 0, 920]);

  await openTab(page, 'Camp');
  await orderFor(page, 'Scouts', 'Send people or stores', {}, async (dialog) => dialog.getByLabel(/^coin/).fill('5'));
  expect(run('history').actions[0].command).toBe('party send');

  await page.goto(page.url().replace(/#.*/, `#/campaign/${id}/battle/${finishBattle()}`));
  await button(page, 'It never happened').click();
  await expect.poll(() => run('history').actions[0].command).toBe('aftermath drop');
});

test('the vault, the log and the calendar are saved from the page, and the book is read', async () => {
  const { id, run } = await found(muster, 'Owls', `${pikes}\nnote "We crossed at dawn."`);
  const page = await muster.open(`#/campaign/${id}/desk`);
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return readFileSync(await download.path(), 'latin1');
  };
  expect(await saved('Save the vault')).toMatch(/^PK.*\.md/s);
  expect(await saved('Save the log')).toContain('We crossed at dawn.');
  const [book] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link', { name: 'Read it' }).click()]);
  await book.getByText('We crossed at dawn.').waitFor();

  await openTab(page, 'Calendar');
  await page.getByText('Other calendars').click();
  expect(await saved('Save this one as a file')).toContain('Thaw');
  await page.getByText('Other calendars').click();
  await button(page, 'One of ours').click();
  await order(page, { Calendar: run('calendar').presets.at(-1) });
  expect(run('history').actions[0].command).toBe('calendar set');
});
