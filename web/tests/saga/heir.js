// Book II: the company takes an heir over the mountains to her title.
import { expect } from 'vitest';
import { button, openTab, order, orderBy, orderFor } from '../support/campaign.js';
import { accessibilityFaults, screenshots } from '../support/harness.js';
import { begin, giveBattle, win } from './battles.js';
import { marchTo, orderAt, pickHex, waitUntil } from './travel.js';

const heads = 71 + 1 + 35 + 2;

async function theContract(page, books) {
  await openTab(page, 'Annals');
  await orderBy(page, 'New Book', { Title: 'The Heir of Marrack' });
  await openTab(page, 'Contracts');
  await orderBy(page, 'Take a contract', {
    Patron: 'The Dowager',
    Aim: 'Bring [[Ysolde]] to her seat',
    'Pay in all': 4000,
    'Of it, paid now': 1000,
    Deadline: 'summer',
  });
  await openTab(page, 'Muster');
  await orderBy(page, 'Add a person', { Name: 'Ysolde', Role: 'under escort', civilian: true });
  await orderBy(page, 'Hire', {
    Name: 'Long Tapers',
    'How many': 34,
    Captain: 'Dorrit Vane',
    Type: 'pikemen',
    Armor: 'medium',
    Training: 'trained',
  });
  await orderBy(page, 'Add a person', { Name: 'Mother Sill', Role: 'medic', 'Cost in coin': 40 });
  await orderBy(page, 'Add a person', { Name: 'Quill', Role: 'hedge wizard', Resources: 'spells=2' });
  await openTab(page, 'Supply');
  await orderBy(page, 'Buy', { 'How much': 5000 });
  await books.stand({ headcount: heads, rations: 2300 + 5000, coin: 1744 + 1000 - 35 * 21 - 40 - 500 });
}

async function theMountains(page, books) {
  // A guide, by a house rule: in such weather the company would otherwise be lost on most days.
  await openTab(page, 'Desk');
  await page.locator('summary', { hasText: /^Hazards/ }).click();
  await page.getByLabel('Lost', { exact: true }).fill('0');
  await Promise.all([page.waitForResponse(/api\/rules\/set/), page.keyboard.press('Enter')]);
  await openTab(page, 'Map');
  for (const hex of ['1007', '1006']) {
    await orderAt(page, hex, 'Choose its terrain or find', { Terrain: 'mountains' });
    await marchTo(page, books, hex, { weather: 'severe' });
  }
  await screenshots(page, 'saga-storm');
  const { wounded, day } = await books.read('status');
  expect(wounded).toBeGreaterThan(0);
  await books.stand({ headcount: heads, rations: 7300 - (day - 90) * heads });
}

async function wordGetsAbout(page, books) {
  await giveBattle(page, 'The ambush at the well', { Unit: 'Outriders', 'How many': 14, Type: 'cavalry' });
  await page.getByLabel('They are').check();
  await begin(page);
  await win(page, { 'Outriders, dead': 9, 'Outriders, captured': 5 });
  await books.stand({ prisoners: 5 });
  await openTab(page, 'Muster');
  await orderFor(page, 'Outriders (prisoners)', 'Free', {
    'With a message': 'Ysolde lives',
    'For the ears of': 'The barracks',
  });
  await openTab(page, 'Contracts');
  await orderBy(page, 'Spread a rumour', {
    'For the ears of': 'Wellgate',
    'What is said': 'She has her father’s ring',
    'Add to the roll': 10,
  });
  expect(await books.standing('Wellgate')).toBe(2);

  await openTab(page, 'Map');
  await button(page, 'Camp').click();
  await orderBy(page, 'Meet strangers', { Name: 'Bailiffs', Fighters: 45 });
  await orderBy(page, 'Settle it', { 'They withdraw': true, Why: 'the town would not open to them' });
  await books.stand({ headcount: heads });
}

async function thePikeWall(page, books) {
  await orderAt(page, '1005', 'Put an enemy force here', {
    Name: 'Grey Lances',
    Fighters: 68,
    Type: 'cavalry',
    Armor: 'light',
  });
  await page.getByLabel('Let more days pass').click();
  await button(page, 'A week').click();
  await page.getByRole('link', { name: 'Face them' }).click();
  await page.locator('.morning-report').waitFor();
  await screenshots(page, 'saga-faced');
  await button(page, 'Fight').click();
  await page.getByLabel('How Long Tapers begins').selectOption('Hidden');
  await page.getByLabel('How Snuffers begins').selectOption('In cover');
  await page.getByLabel('Moves apart').fill('3');
  await page.getByLabel('What it will be called').fill('The hedge of pikes');
  await page.getByRole('group', { name: 'Chance to win' }).waitFor();
  await screenshots(page, 'saga-pike-wall');
  expect(await accessibilityFaults(page)).toEqual([]);
  await begin(page);
  const [{ battle }] = (await books.read('status')).battles;
  const { units } = await books.read('battle show', { battle });
  expect(units.filter(({ hidden }) => hidden).map(({ name }) => name)).toEqual(['Long Tapers']);
  expect(units.at(-1)).toMatchObject({ name: 'Grey Lances', strength: 68 });
  await win(page, { 'Grey Lances, dead': 41, 'Grey Lances, captured': 27 });
  await books.stand({ prisoners: 27, mounts: 27 });
  await openTab(page, 'Muster');
  await orderFor(page, 'Grey Lances (prisoners)', 'Free');
  expect((await books.read('map list')).forces).toEqual([]);
}

async function twoRoads(page, books) {
  await openTab(page, 'Camp');
  await orderBy(page, 'Detach', {
    'The new party': 'Quiet Road',
    'How many of Snuffers': 6,
    'Brann Oakes': true,
    Ysolde: true,
  });
  await page.getByLabel('Play Quiet Road').click();
  await openTab(page, 'Map');
  await orderAt(page, '1050', 'Put an enemy force here', { Name: 'Ducal Foot', Fighters: 200, Type: 'infantry' });
  await marchTo(page, books, '1005', { party: 'Quiet Road' });
  const [pursuit] = (await books.read('map list')).forces;
  expect(pursuit.orders).toContain('chasing The Tallow Men');
  expect(pursuit.hex).not.toBe('1050');
  await pickHex(page, pursuit.hex);
  await button(page, 'More for Ducal Foot').click();
  await button(page, 'Take it off the map').click();

  await page.getByLabel('The party that you are playing').selectOption('main');
  await marchTo(page, books, '1005');
  await openTab(page, 'Camp');
  await orderFor(page, 'Quiet Road', 'Rejoin');
  await waitUntil(page, '30 Sowing');
  await books.stand({ date: '30 Sowing', parties: [{ headcount: heads }], rations: 7300 - 59 * heads });
}

async function theTitle(page, books) {
  await openTab(page, 'Factions');
  await orderBy(page, 'Generate duchies');
  await page.getByLabel('More for the factions').click();
  await orderBy(page, 'Add a faction', { Name: 'Marrack', Ruler: 'Odo the Uncle' });
  await giveBattle(page, 'The trial by arms', { Name: 'Sir Maul', Weapon: 'axe' });
  await begin(page);
  await win(page, { 'Sir Maul, dead': 1 });

  await openTab(page, 'Factions');
  await page.getByRole('link', { name: 'Marrack', exact: true }).click();
  await page.getByLabel('Rulings on Marrack').click();
  await button(page, 'Its title changes hands').click();
  await order(page, { 'The new ruler': 'Ysolde' });
  expect(await books.read('faction', { faction: 'Marrack' })).toMatchObject({ ruler: 'Ysolde' });
  await openTab(page, 'Muster');
  await orderFor(page, 'Ysolde', 'Dismiss', { Why: 'she has a duchy to run' });
  await openTab(page, 'Contracts');
  await orderBy(page, 'Settle it');
  await books.stand({ headcount: heads - 1, coin: 1469 - 602 + 3000 });
}

async function theWorldMoves(page, books) {
  await button(page, 'Next day').click();
  await page.getByRole('link', { name: 'See the factions' }).click();
  await button(page, 'Accept').first().click();
  await button(page, 'Let the turn run').click();
  await button(page, 'A turn now').click();
  await button(page, 'Let the turn run').click();
  await expect.poll(async () => (await books.read('factions turn')).turn).toMatchObject({ number: 2, open: false });

  await button(page, 'Dice').click();
  await button(page, 'd20').click();
  await page.getByLabel('Your reading').fill('Days that the feast lasted.');
  await button(page, 'Write it in the annals').click();
  await page.locator('.reading').waitFor();
  await screenshots(page, 'saga-dice', { fullPage: false });
  await page.keyboard.press('Escape');
  await page.locator('.tool-panel').waitFor({ state: 'detached' });
}

async function fairCopies(page, books) {
  const first = await books.exported('Book I: The Short Candle');
  for (const words of [
    'Promoted Hesper Crake to commander, after Aldous Tallow',
    'We came to terms with Ferrymen, for 50 coin',
    'Our allies lost: Ferrymen, 12 dead',
    'We handed Candlewick over to Orrin Abbey',
  ])
    expect(first).toContain(words);
  expect(first).not.toContain('Long Tapers');

  const second = await books.exported('Book II: The Heir of Marrack');
  for (const words of [
    'A storm caught The Tallow Men',
    'They carried our word to The barracks: “Ysolde lives.”',
    'Bailiffs withdrew without a fight',
    'The hedge of pikes: a victory',
    'Quiet Road rejoined The Tallow Men',
    'passes from Odo the Uncle to Ysolde',
    'Days that the feast lasted.',
  ])
    expect(second).toContain(words);
  expect(second).not.toContain('The causeway');
  expect((await books.read('check')).ok).toBe(true);
}

export async function theHeir(page, books) {
  const chapters = [
    theContract,
    theMountains,
    wordGetsAbout,
    thePikeWall,
    twoRoads,
    theTitle,
    theWorldMoves,
    fairCopies,
  ];
  for (const chapter of chapters) await chapter(page, books);
}
