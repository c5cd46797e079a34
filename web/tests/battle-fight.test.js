import { expect, test } from 'vitest';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';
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

async function sitDown(scenario, { touch, ...options } = {}) {
  const { id } = await muster.server.call('battle new', { scenario, seed: 1, ...options });
  const page = await muster.open(`#/battle/${id}`, { touch });
  await prompt(page).waitFor();
  return page;
}

const strength = async (page, name) => Number((await told(page, name)).match(/(\d+) of/)[1]);

const orc = (name, zone) => ({ name, side: 'Orcs', size: 5, leadership: 1, quality: 1, zone });
const pass = {
  title: 'The pass',
  kind: 'mass',
  first: 'Dwarves',
  zone: [{ name: 'Gate' }, { name: 'Road' }, { name: 'Wood', cover: 1 }],
  unit: [
    { name: 'Shields', side: 'Dwarves', size: 6, leadership: 2, quality: 3, zone: 'Road' },
    { name: 'Miners', side: 'Dwarves', size: 3, leadership: 2, quality: 2, zone: 'Gate' },
    orc('Wolves', 'Road'),
    orc('Goblins', 'Wood'),
  ],
  commander: [{ name: 'Thane', side: 'Dwarves', leadership: 3, zone: 'Gate', range: 1 }],
  hero: [{ name: 'Ilse', side: 'Dwarves', resources: { favour: 2 } }],
};

test.each([0, 1, 2])('a newcomer rolls dice within three clicks, in example %i', async (card) => {
  const page = await muster.open();
  await page
    .getByRole('region', { name: 'Examples' })
    .getByRole('heading', { level: 3 })
    .getByRole('button')
    .nth(card)
    .click();
  for (let clicks = 1; clicks < 3; clicks++) await play(page, () => prompt(page).locator('.lead').click());
  expect(await page.getByRole('region', { name: 'The last roll' }).getByRole('img').count()).toBeGreaterThan(0);
});

test('a drop attacks, the cell that was read is shown, and a rout spreads panic', async () => {
  const page = await sitDown(pass);
  await play(page, async () => drag(page, token(page, 'Shields'), await centre(token(page, 'Wolves'))));
  expect(await prompt(page).innerText()).toContain('Attack: Shields on Wolves');
  await typeDice(page, '5');
  expect(await strength(page, 'Wolves')).toBe(5);
  expect(await page.locator('.dice-tray tbody').innerText()).toMatch(/^10–11/);
  expect(await page.locator('.dice-tray td:nth-of-type(5) mark').innerText()).toBe('2');
  await screenshots(page, 'mass');
  expect(await accessibilityFaults(page)).toEqual([]);
  await typeDice(page, '1');
  await typeDice(page, '1');
  expect(await page.locator('.layer .panic').count()).toBe(1);
  expect(await told(page, 'Wolves')).toContain('shaken');
  expect(await prompt(page).innerText()).toContain('Goblins');
  await screenshots(page, 'panic');
});

test('a roll that Muster made is overruled, and a rule is changed', async () => {
  const page = await sitDown(pass, { dice: 'auto' });
  await press(page, 'Begin round 1');
  await play(page, () =>
    prompt(page)
      .getByRole('button', { name: /^Attack Wolves 1 SP 33%/ })
      .click(),
  );
  await page.getByRole('log').getByRole('button', { name: 'Morale: Wolves' }).click();
  await button(page, 'Go back to this roll').click();
  await prompt(page).getByText('Morale: Wolves').waitFor();
  expect(await log(page)).not.toContain('Morale: Wolves');
  await rule(page, 'Change a rule', { Rule: 'morale_target', Becomes: '3' }, 'Rule it');
  expect(await prompt(page).innerText()).toContain('needing 3+');
  await play(page, () => page.keyboard.press('r'));
  expect(await told(page, 'Wolves')).not.toContain('shaken');
});

test('a modifier can be switched off, and the odds follow', async () => {
  const page = await sitDown({ ...pass, unit: [{ ...pass.unit[0], zone: 'Wood' }, orc('Goblins', 'Wood')] });
  await playUntil(page, /^Attack/);
  const odds = () => page.getByRole('list', { name: 'The odds of this roll' }).innerText();
  expect(await odds()).not.toContain('3 SP');
  await play(page, () => page.getByRole('checkbox', { name: 'cover' }).click());
  expect(await odds()).toMatch(/17%\s+3 SP/);
});

test('heroes, chance, advice, commanders, the chart, the report and the paper roster', async () => {
  const page = await sitDown(pass);
  await button(page, 'Advice').click();
  await page.getByRole('img', { name: 'Best:' }).first().waitFor();
  await button(page, 'Advice').click();
  await rule(page, 'Hero action', { Deed: 'Raise a banner', For: 'Miners' }, 'Do it');
  expect(await page.getByRole('region', { name: 'Roster' }).innerText()).toContain('favour 1');
  await rule(page, 'Chance check', { Question: 'Unseen?', 'Chance in 100': '40' }, 'Check');
  await typeDice(page, '43');
  expect(await page.getByRole('log').getByRole('img', { name: 'd100: 43' }).count()).toBe(1);
  await rule(page, 'Sting its morale', { Unit: 'Shields' }, 'Rule it');
  await page.getByRole('img', { name: '10 of 11, green, 1 recoverable' }).waitFor();
  await button(page, 'Ranges').click();
  expect((await page.locator('.layer .range').getAttribute('d')).match(/M/g)).toHaveLength(2);
  await play(page, () => page.getByLabel('Who commands Orcs').selectOption('reckless'));
  await press(page, 'Play the round');
  expect(await log(page)).toContain('(reckless)');
  await finish(page);
  await page.getByRole('tab', { name: 'Chart' }).click();
  await page.getByRole('img', { name: /It stands at (100|0)% for Dwarves/ }).waitFor();
  await screenshots(page, 'ended');
  await button(page, 'Copy the report').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^# The pass/);

  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Roster for play on paper' }).click();
  await page.getByText('Q + L + d6 must reach 8').waitFor();
  expect(await page.locator('.track').count()).toBe(4);
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'paper');
});

test.each([
  ['Duel of leaders', 'Fight the duel', 'duel'],
  ['Zoom into a skirmish', 'Fight the skirmish', 'skirmish'],
])('a mass battle pauses and takes the result back: %s', async (title, send, kind) => {
  const page = await sitDown(pass);
  await rule(page, title, { Unit: 'Shields', Against: 'Wolves' }, send);
  await page.locator(`.tabletop.${kind}`).waitFor();
  await finish(page);
  await page.getByRole('link', { name: 'Back to the battle' }).click();
  await page.locator('.tabletop.mass').waitFor();
  const before = await page.locator('.token').allInnerTexts();
  await press(page, 'Take its result back');
  expect(await page.locator('.token').allInnerTexts()).not.toEqual(before);
});

const ambush = {
  kind: 'skirmish',
  first: 'Company',
  grid: { columns: 4, rows: 4 },
  unit: [
    { name: 'Pikes', side: 'Company', type: 'pikemen', count: 12, zone: '0204' },
    { name: 'Bows', side: 'Company', type: 'archers', count: 8, zone: '0404', hidden: true },
    { name: 'Riders', side: 'Raiders', type: 'cavalry', count: 9, zone: '0201' },
  ],
};

test('by touch on a phone: tap one and then the other, in free play', async () => {
  const page = await sitDown(ambush, { touch: true, free: true });
  expect(await told(page, 'Pikes')).toContain('pike line');
  expect(await told(page, 'Bows')).toContain('hidden');
  await token(page, 'Riders').tap();
  await token(page, 'Pikes').tap();
  await page.getByRole('switch', { name: 'Charging' }).tap();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'declare', { fullPage: false });
  await play(page, () => button(page, 'Attack').tap());
  expect(await prompt(page).innerText()).toContain('18d6');
  expect(await accessibilityFaults(page)).toEqual([]);

  const screen = await page.context().newCDPSession(page);
  const swipe = async (...moments) => {
    for (const [index, fingers] of [...moments, []].entries()) {
      const type = index === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    }
  };
  const [x, y] = await centre(token(page, 'Bows'));
  await play(page, () => swipe([[x, y]], [[x, y - 25]], [[x, y - 55]]));
  expect(await log(page)).toContain('Bows moved to 0403');
  const width = async () => (await token(page, 'Bows').boundingBox()).width;
  const before = await width();
  await swipe(...[30, 45, 60].map((apart) => [195 - apart, 195 + apart].map((across) => [across, y])));
  await expect.poll(width).toBeCloseTo(2 * before, 0);
});

test('by keyboard alone: select, attack, roll and undo', async () => {
  const page = await sitDown(pass);
  for (const name of ['Shields', 'Wolves']) {
    while (!(await token(page, name).evaluate((piece) => piece === document.activeElement)))
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  await prompt(page).getByText('Attack: Shields on Wolves').waitFor();
  await play(page, () => page.keyboard.press('r'));
  expect(await strength(page, 'Wolves')).toBeLessThan(7);
  await play(page, () => page.keyboard.press('u'));
  expect(await strength(page, 'Wolves')).toBe(7);
});

test('a drop on ground out of reach is offered as a ruling', async () => {
  const page = await sitDown(ambush);
  const [x, y] = await centre(page.locator('.terrain text', { hasText: '0401' }));
  await drag(page, token(page, 'Pikes'), [x, y + 30]);
  expect(await page.getByLabel('To', { exact: true }).inputValue()).toBe('0401');
  await press(page, 'Move');
  expect(await log(page)).toContain('Ruling: Pikes moved to 0401');
});

test('a stale tab is refreshed and overwrites nothing', async () => {
  const page = await sitDown(pass);
  const battle = Number(page.url().split('/').at(-1));
  const ahead = await muster.server.call('battle act', {
    battle,
    action: { type: 'note', text: 'From the other tab' },
  });
  await button(page, 'Play to the end').click();
  await page.getByText('This tab was out of date').waitFor();
  await expect.poll(() => step(page)).toBe(ahead.step);
  expect(await log(page)).toContain('From the other tab');
  expect((await muster.server.call('battle show', { battle })).revision).toBe(ahead.revision);
});
