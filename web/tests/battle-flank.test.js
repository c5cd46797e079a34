// The flanking battle of the article on step reduction, built in the forms and fought with typed dice.
import { expect, test } from 'vitest';
import { begin, build, form, hex, tab } from './support/builder.js';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';
import { button, drag, log, play, press, prompt, rule, token, told, typeDice } from './support/tabletop.js';

const muster = useMuster();

async function rename(field, name) {
  await field.fill(name);
  await field.blur();
}

async function raiseForces(page) {
  await page.getByLabel('Title').fill('The road to Lindow');
  for (const [index, side] of ['Ostmark', 'League'].entries())
    await rename(page.getByLabel('Side', { exact: true }).nth(index), side);
  await form(page, 'Company').getByLabel('Fighters').fill('3000');
  await form(page, 'Raiders').getByLabel('Fighters').fill('2500');
  await button(form(page, 'Add to Ostmark'), 'cavalry').click();
  await button(form(page, 'Add to League'), 'pikemen').click();
  await button(form(page, 'Add to League'), 'infantry').click();
  const names = { Company: 'Centre', Cavalry: 'Hussars', Raiders: 'Line', Pikemen: 'Wing', Infantry: 'Reserves' };
  for (const [given, name] of Object.entries(names)) await rename(form(page, given).getByLabel('Name'), name);
  for (const [unit, label, value] of [
    ['Line', 'Orders', 'hold'],
    ['Wing', 'Orders', 'hold'],
    ['Hussars', 'Goes after', 'Reserves'],
  ]) {
    await button(form(page, unit), 'More').click();
    await form(page, unit).getByLabel(label).selectOption(value);
    await button(form(page, unit), 'More').click();
  }
  await button(form(page, 'Reserves'), 'More').click();
  await form(page, 'Reserves').getByLabel('Arrives in round').fill('2');
  await screenshots(page, 'flank-forces');
}

async function layField(page) {
  await tab(page, 'Field');
  await page.getByRole('radio', { name: 'Hex grid' }).check();
  await page.getByLabel('Goes first').selectOption('Ostmark');
  await button(page, 'Town').click();
  await rename(form(page, 'Town').getByLabel('Name'), 'Lindow');
  await page.locator('.battlefield').scrollIntoViewIfNeeded();
  for (const name of ['0702', '0703']) await page.mouse.click(...(await hex(page, name)));
  await drag(page, token(page, 'Line'), await hex(page, '0403'));
  await drag(page, token(page, 'Wing'), await hex(page, '0503'));
  await tab(page, 'Victory');
  await button(page, 'Win by taking a place').click();
  await form(page, 'Goal 1').getByLabel('Side').selectOption('League');
  await form(page, 'Goal 1').getByLabel('With').selectOption('Reserves');
  await form(page, 'Goal 1').getByLabel('Rounds to hold it').fill('2');
}

const aims = (page) => page.getByRole('list', { name: 'Goals and marches' }).innerText();
const march = (page, unit, to) => play(page, async () => drag(page, token(page, unit), await hex(page, to)));

async function attack(page, foe, dice) {
  await press(page, 'Hold');
  await play(page, () =>
    prompt(page)
      .getByRole('button', { name: `Attack ${foe}` })
      .click(),
  );
  for (const face of dice) await typeDice(page, String(face));
}

test('a flank march is seen, and the reserves reach the town', async () => {
  const page = await build(muster, 'mass battle');
  await raiseForces(page);
  await layField(page);
  await expect.poll(() => aims(page)).toMatch(/for 2 rounds\s+\d+%\s+Reserves to reach Lindow\s+\d+%/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'flank-victory');
  await tab(page, 'Field');
  await screenshots(page, 'flank-field');
  await begin(page);

  await march(page, 'Hussars', '0704');
  await rule(page, 'Chance check', { Question: 'Do they miss the flank march?', 'Chance in 100': '40' }, 'Check');
  await typeDice(page, '43');
  expect(await page.locator('.selection').innerText()).toBe('Chance: Do they miss the flank march? No.');
  for (const [unit, to] of Object.entries({ Line: '0302', Wing: '0502' })) {
    await drag(page, token(page, unit), await hex(page, to));
    await press(page, 'Move');
  }
  await rule(page, 'Sting its morale', { Unit: 'Hussars', 'Reason, for the log': 'they were seen' }, 'Rule it');
  expect(await told(page, 'Hussars')).toContain('9 of 10 SP');
  await press(page, 'Hold');

  expect(await told(page, 'Reserves')).toMatch(/9 of 9 SP, bound for Lindow$/);
  await token(page, 'Hussars').click();
  await press(page, 'Order it now');
  await screenshots(page, 'flank-orders');
  await play(page, async () => page.mouse.click(...(await hex(page, '0602'))));
  await press(page, 'Hold');

  // The wing breaks and routs, and twice the reserves stand its panic.
  await attack(page, 'Wing', [6, 1, 1, 6, 1, 6]);
  expect(await told(page, 'Wing')).toContain('routed');
  await rule(page, 'Restore its morale', {}, 'Rule it');
  expect(await told(page, 'Hussars')).toContain('10 of 10 SP');
  await press(page, 'Hold');
  await press(page, 'Hold');

  await attack(page, 'Reserves', [3, 1, 6]);
  expect(await told(page, 'Reserves')).toMatch(/7 of 9 SP.*in cover/);
  expect(await aims(page)).toContain('(1 so far)');
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'flank-town');
  await attack(page, 'Reserves', [3, 1, 6]);
  expect(await told(page, 'Reserves'), 'the same die does less behind walls').toContain('6 of 9 SP');
  for (const face of ['1', '1', '6']) await typeDice(page, face);
  expect(await prompt(page).innerText()).toContain('League won in round 6, by holding Lindow with Reserves');
  expect(await log(page)).toMatch(/Hussars lost 1 SP, recoverable[^]*Hussars regained 1 SP/);
});
