import { expect, test } from 'vitest';
import { knotsOf, tiesOf } from '../src/factions/web';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';

const muster = useMuster();

const button = (within, name) => within.getByRole('button', { name, exact: true });
const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

async function found(company) {
  const { id } = await muster.server.call('campaigns new', { company });
  const call = (command, args) => muster.server.call(command, args, id);
  await call('recruit', { name: 'Pikes', count: 60, type: 'pikemen', training: 'elite', armor: 'heavy' });
  await call('stores add', { store: 'rations', amount: 900_000 });
  await call('stores add', { store: 'coin', amount: 900_000 });
  return { id, call };
}

async function submit(page, action, fields = {}) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if ((await field.evaluate(({ tagName }) => tagName)) === 'SELECT') await field.selectOption(value);
    else await field.fill(value);
  }
  await button(dialog, action).click();
}

async function look(page, name) {
  await screenshots(page, name);
  expect(await accessibilityFaults(page)).toEqual([]);
}

test('the graph draws each tie once, and keeps a liege between its vassals', () => {
  const war = (other) => [{ with: other, word: 'at war' }];
  const knots = knotsOf([
    { name: 'Duke', liege: null, relations: war('King') },
    { name: 'Baron', liege: 'Duke', relations: [] },
    { name: 'Baroness', liege: 'Duke', relations: [] },
    { name: 'King', liege: null, relations: war('Duke') },
  ]);
  expect(knots.map(({ faction }) => faction.name)).toEqual(['Baron', 'Duke', 'Baroness', 'King']);
  expect(tiesOf(knots).map(({ kind }) => kind)).toEqual(['sworn', 'at war', 'sworn']);
});

test('a year of turns, a contract from a clash, a battle won, and the map changes', { timeout: 180_000 }, async () => {
  const { id, call } = await found('The Grey Geese');
  // Against a quarter of their number, the pikes can be relied on to win.
  await call('rules set', { key: 'factions.offers.most_odds', value: '25' });
  const page = await muster.open(`#/campaign/${id}/factions`);
  await button(page, 'Generate duchies').click();
  await submit(page, 'Generate');

  const playMonth = async (month) => {
    await button(page, 'Wait for the next').click();

    await page.getByRole('heading', { name: new RegExp(`^Turn ${month} `) }).waitFor();
    if (month === 4) await look(page, 'factions-proposals');
    await button(page, 'Let the turn run').click();
    await button(page, 'Wait for the next').waitFor();
  };
  for (let month = 1; month <= 12; month++) await playMonth(month);
  expect((await call('status')).day).toBe(360);
  await follow(page, 'Fortunes');
  await page.getByRole('img', { name: /^Might of the leading factions/ }).waitFor();
  await look(page, 'factions-fortunes');
  await follow(page, 'Relations');
  await page.locator('.faction-web .faction-tie').first().waitFor({ state: 'attached' });
  await look(page, 'factions-relations');

  // Every campaign has dice of its own, so the world goes on until an offer has a holding at stake.
  const decisive = ({ bids }) => bids.some(({ attacks, if_won }) => attacks && if_won.includes('falls to'));
  let offer = (await call('offers')).offers.find(decisive);
  for (let turn = 0; !offer && turn < 200; turn++) offer = (await call('factions run')).offers.find(decisive);
  const shadeOf = async (holder) =>
    (await call('map list')).shades.find((shade) => shade.holder === holder)?.hexes ?? [];
  const { hex } = (await call('map list')).places.find(({ name }) => name === offer.place);
  const seeHolder = async (holder) => {
    await page.evaluate((hash) => (location.hash = hash), `#/campaign/${id}/map/${hex}`);
    await page.getByRole('complementary', { name: 'Map tools' }).getByText(holder).first().waitFor();
    expect(await shadeOf(holder)).toContain(hex);
  };
  await seeHolder(offer.defender);
  await screenshots(page, 'factions-map-before');

  await follow(page, 'Factions');
  await button(page, 'Join the attack').waitFor();
  await look(page, 'factions-offer');
  await button(page, 'Join the attack').click();
  await button(page, 'Give battle').click();
  await button(page, 'Begin the battle').click();
  await page.getByRole('button', { name: 'Play to the end' }).click();
  await button(page, 'Count the cost').click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect
    .poll(async () => (await call('contracts')).contracts[0])
    .toMatchObject({ patron: offer.attacker, outcome: 'fulfilled' });

  await seeHolder(offer.attacker);
  expect(await shadeOf(offer.defender)).not.toContain(hex);
  await screenshots(page, 'factions-map-after');
});

test('proposals are rerolled, replaced and accepted, values are edited, and outcomes can be hidden', async () => {
  const { id, call } = await found('The Storks');
  await call('faction add', { name: 'Red <b>', seat: 'Redkeep', force: 4, treasure: 20 });
  await call('faction add', { name: 'Blue', seat: 'Bluekeep' });
  const page = await muster.open(`#/campaign/${id}/factions`);
  await page.getByRole('switch', { name: /^Hide outcomes/ }).click();
  await button(page, 'A turn now').click();
  const red = page.locator('.faction-slot', { has: page.locator('.faction-banner', { hasText: 'Red <b>' }) });
  await red.getByText('Its plan is secret.').waitFor();
  await button(page, 'Show the truth').click();
  const first = await red.locator('.faction-plan').textContent();
  await button(red, 'Reroll').click();
  await expect.poll(() => red.locator('.faction-plan').textContent()).not.toBe(first);
  await button(red, 'Replace').click();
  await submit(page, 'Replace', { Action: 'create', Asset: 'Cavalry' });
  await red.getByText('By your ruling.').waitFor();
  await button(red, 'Accept').click();
  await button(page, 'Hide the truth').click();
  await button(page, 'Let the turn run').click();
  await red.getByText('No word has come yet.').waitFor();
  await button(page, 'Show the truth').click();
  await red.getByText('raised Cavalry').waitFor();

  await red.getByRole('link', { name: 'Red <b>' }).first().click();
  await button(page, 'Edit').click();
  await submit(page, 'Save', { Force: '9' });
  await page.getByRole('alert').getByText('Force must be from 1 to 8, not 9').waitFor();
  await submit(page, 'Save', { Force: '6', Liege: 'Blue', Name: 'Crimson' });
  await page.getByRole('heading', { name: 'Crimson' }).waitFor();
  expect(await call('faction', { faction: 'Crimson' })).toMatchObject({ force: 6, liege: 'Blue' });
  await look(page, 'factions-sheet');
  await follow(page, 'Powers');
  await page.getByRole('article', { name: 'Crimson' }).getByText('sworn to Blue').waitFor();
  await look(page, 'factions-powers');
});
