import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { begin, build, firstChance, form, hex, tab } from './support/builder.js';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';
import { startMuster } from './support/server.js';
import {
  button,
  centre,
  drag,
  finish,
  log,
  play,
  playUntil,
  press,
  prompt,
  rule,
  step,
  token,
  told,
  typeDice,
} from './support/tabletop.js';

const muster = useMuster();

/** A ruling, which is undone and redone, a reload, and the rest of the fight. */
async function overruleAndFinish(page, unit, what, becomes) {
  await rule(
    page,
    'Set a value',
    { Unit: unit, What: what, Becomes: becomes, 'Reason, for the log': 'the fog' },
    'Rule it',
  );
  expect(await log(page)).toContain('the fog');
  await press(page, 'Undo');
  expect(await log(page)).not.toContain('the fog');
  await press(page, 'Redo');
  const before = [await step(page), await log(page)];
  expect(before[1]).toContain(`set to ${becomes}`);
  await page.reload();
  expect([await step(page), await log(page)]).toEqual(before);
  await finish(page);
  expect(await accessibilityFaults(page)).toEqual([]);
}

test('a skirmish is built, evened and fought with real dice', async () => {
  const page = await build(muster, 'skirmish');
  await form(page, 'Company').getByLabel('Fighters').fill('4');
  await form(page, 'Company').getByLabel('Training').selectOption('veteran');
  await expect.poll(() => firstChance(page)).toBeLessThan(10);
  await button(page, 'Make this an even fight').click();
  await expect.poll(() => firstChance(page)).toBeGreaterThan(25);
  expect(await firstChance(page)).toBeLessThanOrEqual(50);
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'build-skirmish');

  await begin(page);
  await playUntil(page, /^Melee: Company/);
  await screenshots(page, 'skirmish-roll');
  await page.getByLabel('Or your own dice').fill('6 7 1 1');
  await button(page, 'Use').click();
  expect(await prompt(page).getByRole('alert').innerText()).toContain('7');
  await typeDice(page, '6, 5 1 1');
  await typeDice(page, '6 2');
  const dice = await page.locator('.dice-tray .die').evaluateAll((all) => all.map((die) => die.ariaLabel));
  expect(dice).toEqual(['d6: 6, hit', 'd6: 5, hit', 'd6: 1, miss', 'd6: 1, miss', 'd6: 6, save', 'd6: 2, miss']);
  await screenshots(page, 'skirmish');
  await overruleAndFinish(page, 'Raiders', 'strength', '3');
});

test('a mass battle is built on hexes, with a pasted table, and fought', async () => {
  const page = await build(muster, 'mass battle');
  await form(page, 'Company').getByLabel('Fighters').fill('60');
  await expect.poll(() => page.getByLabel('Strength of Company').innerText()).toMatch(/10 SP\s+T 6 \+ L 2 \+ Q 2/);
  await form(page, 'Add to Blue').getByRole('button', { name: 'cavalry' }).click();
  await form(page, 'Cavalry').getByRole('button', { name: 'More' }).click();
  await screenshots(page, 'build-mass');

  await tab(page, 'Field');
  await page.getByRole('radio', { name: 'Hex grid' }).check();
  await button(page, 'Woods').click();
  await page.locator('.battlefield').scrollIntoViewIfNeeded();
  await page.mouse.click(...(await hex(page, '0303')));
  await expect.poll(() => page.getByLabel('Hexes').inputValue()).toBe('0303');
  await drag(page, token(page, 'Company'), await hex(page, '0604'));
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'build-field');

  await tab(page, 'Leaders');
  await button(page, 'Add a commander').click();
  await button(page, 'Add a hero').click();
  await screenshots(page, 'build-leaders');
  await tab(page, 'House rules');
  await page.getByRole('switch', { name: 'Six always passes' }).check();
  await page.evaluate(() =>
    navigator.clipboard.writeText('SP\t1\t2\t3\t4\t5\t6\r\n1-9\t0\t0\t1\t1\t1\t1\r\n10-19\t1\t1\t1\t1\t1\t3\r\n'),
  );
  await page.getByLabel('SP of row 1', { exact: true }).press('Control+v');
  await expect.poll(() => page.locator('.editable tbody tr').count()).toBe(2);
  await page.getByLabel('Row 2, die 6').fill('4');
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'build-rules');

  await page.getByText('Draft saved').waitFor();
  await page.reload();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  const { scenario } = await muster.server.call('battle check', { text: readFileSync(await file.path(), 'utf8') });
  expect(scenario).toMatchObject({
    rules: { six_always_passes: true },
    zone: [{ hexes: ['0303'], cover: true }],
    unit: [{ zone: '0604' }, {}, { type: 'cavalry' }],
  });

  await begin(page);
  await typeDice(page, '1');
  await rule(page, 'Declare an attack', { Unit: 'Company', Against: 'Raiders' }, 'Attack');
  await typeDice(page, '6');
  expect(await told(page, 'Raiders')).toContain('4 of 8 SP');
  await overruleAndFinish(page, 'Cavalry', 'strength', '3');
});

test('small groups merge, and a hidden pike wall meets 68 riders, twice', async () => {
  const page = await build(muster, 'skirmish');
  const [pikes, riders] = [form(page, 'Company'), form(page, 'Raiders')];
  await riders.getByLabel('Type').selectOption('cavalry');
  await riders.getByLabel('Fighters').fill('68');
  await pikes.getByLabel('Type').selectOption('pikemen');
  await pikes.getByLabel('Fighters').fill('17');
  await button(form(page, 'Add to Red'), 'pikemen').click();
  await button(form(page, 'Pikemen'), 'More').click();
  await page.getByLabel('Merge it into').selectOption('Company');
  await button(pikes, 'More').click();
  await pikes.getByRole('switch', { name: 'Hidden' }).check();
  await begin(page);
  await typeDice(page, '1');
  await typeDice(page, '1');
  await playUntil(page, /^Pike line/);
  expect(await prompt(page).innerText()).toContain('68d6 to hit on 1+');
  await page.getByLabel('What you will type').selectOption('count');
  await typeDice(page, '68');
  await typeDice(page, '8');
  expect(await told(page, 'Raiders')).toContain('38 of 68, surprised');
  expect(await token(page, 'Raiders').locator('.loss').innerText()).toBe('−30');
  await finish(page);
  await button(page, 'Fight it again').click();
  await expect.poll(() => told(page, 'Company')).toContain('34 of 34, hidden');
});

test('a duel is built and fought, and the foe’s stance is unseen until yours is chosen', async () => {
  const page = await build(muster, 'duel');
  await form(page, 'Champion').getByLabel('Weapon').selectOption('axe');
  await form(page, 'Champion').getByLabel('Armor').selectOption('heavy');
  await screenshots(page, 'build-duel');
  await begin(page);
  const stance = (name) => page.getByRole('article', { name }).locator('.stance-card').innerText();
  await playUntil(page, /^Stance for Captain/);
  expect(await stance('Champion')).toMatch(/unseen/i);
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'duel-choice');
  await play(page, () => prompt(page).getByRole('button', { name: 'Aggressive' }).click());
  await typeDice(page, '1');
  expect(await stance('Captain')).toMatch(/aggressive/i);
  expect(await stance('Champion')).toMatch(/defensive/i);
  await typeDice(page, '7 5');
  await screenshots(page, 'duel');
  await typeDice(page, '2');
  expect(await page.getByRole('article', { name: 'Champion' }).innerText()).toContain('1 injury');
  await overruleAndFinish(page, 'Captain', 'injuries', '2');
});

const chooseFile = async (page, name, file) =>
  (await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]))[0].setFiles(file);
const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a file opens in the builder, names show as typed, and a bad file is explained', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const toml = `title = "${name}"\nkind = "skirmish"\n[[unit]]\nname = "${name}"\ncount = 5\n[[unit]]\nname = "B"\ncount = 5\n`;
  const page = await muster.open();
  await chooseFile(page, 'Open a scenario file', textFile('ford.toml', `${toml}weapon = "sord"`));
  await page.getByText('ford.toml, line 9').waitFor();
  await chooseFile(page, 'Open a scenario file', textFile('ford.toml', `\ufeff${toml.replaceAll('\n', '\r\n')}`));
  await begin(page);
  await finish(page);
  expect(await page.locator('h1').innerText()).toBe(name);
  expect(await log(page)).toContain(name);
  expect(await page.locator('img').count()).toBe(0);
});

test('the battle, its picture, portraits, notes and places outlive a killed server', async () => {
  const first = await startMuster();
  const unit = ['Pikes', 'Riders'].map((name) => ({ name, count: 9 }));
  const { id } = await first.call('battle new', { scenario: { kind: 'skirmish', unit }, seed: 1 });
  let page = await muster.open(`#/battle/${id}`, { server: first });
  await press(page, 'Roll');
  const picture = { name: 'map.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await button(page, 'Backdrop').click();
  await chooseFile(page, 'Lay a picture under it', textFile('map.png', 'not a picture'));
  await page.getByText('is not a picture').waitFor();
  await button(page, 'Backdrop').click();
  await chooseFile(page, 'Lay a picture under it', picture);
  await token(page, 'Pikes').click();
  await button(page, 'More for Pikes').click();
  await chooseFile(page, 'Give it a portrait', picture);
  await expect.poll(() => page.locator('.battlefield img').count()).toBe(2);
  const placed = () => token(page, 'Riders').evaluate((piece) => piece.style.transform);
  const inLine = await placed();
  const [x, y] = await centre(token(page, 'Riders'));
  await drag(page, token(page, 'Riders'), [x + 130, y]);
  await button(page, 'Note').click();
  await page.getByLabel('Note', { exact: true }).fill('The bridge is down');
  await button(page, 'Pin it').click();
  await button(page, 'The bridge is down').waitFor();
  const before = [await log(page), await placed()];
  expect(before[1]).not.toBe(inLine);

  await first.kill();
  await button(page, 'Play the round').click();
  await page
    .getByRole('status')
    .getByText(/not answering|Internal Server Error/)
    .waitFor();
  await page.close();
  const second = await startMuster({ home: first.home });
  page = await muster.open('', { server: second });
  await page.getByRole('link', { name: 'Pikes against Riders' }).click();
  await button(page, 'The bridge is down').waitFor();
  expect([await log(page), await placed()]).toEqual(before);
  const widths = () => page.locator('.battlefield img').evaluateAll((all) => all.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual([1360, 400]);
  await page.close();
  await second.stop();
  await first.stop();
});
