// Book I: a company with no commander and no employer gets through a winter.
import { expect } from 'vitest';
import { button, openTab, order, orderBy, orderFor } from '../support/campaign.js';
import { accessibilityFaults, screenshots } from '../support/harness.js';
import { begin, describe, giveBattle, win } from './battles.js';
import { marchTo, orderAt, waitUntil } from './travel.js';

async function stranded(page, books) {
  await orderBy(page, 'Set the date', { 'Today is to be': '1 Frost 412' });
  await orderBy(page, 'Name them', { Name: 'Aldous Tallow' });
  await screenshots(page, 'saga-founding');
  const trained = { Training: 'trained', Armor: 'medium' };
  await orderBy(page, 'Recruit a unit', {
    Name: 'Old Wicks',
    'How many': 40,
    Captain: 'Hesper Crake',
    Weapon: 'spear',
    ...trained,
  });
  await orderBy(page, 'Take in rations', { 'How much': 1500 });
  await orderBy(page, 'Take in coin', { 'How much': 3000 });
  await openTab(page, 'Annals');
  await orderBy(page, 'New Book', { Title: 'The Short Candle', 'From an earlier date': '1 Frost' });
  await openTab(page, 'Muster');
  await orderBy(page, 'Recruit', { Name: 'Snuffers', 'How many': 18, Type: 'archers', ...trained });
  await orderBy(page, 'Add a person', { Name: 'Brann Oakes', Role: 'sergeant' });
  await orderFor(page, 'Aldous Tallow', 'Bury', { Why: 'the bridge went down under him' });
  await books.stand({ date: '1 Frost, year 412', headcount: 60, morale: 4, days_of_food: 25 });
  await orderBy(page, 'Name a successor', { 'Who commands now': 'Hesper Crake' });
  await books.stand({ commander: { name: 'Hesper Crake', fate: '' } });
}

async function aRoof(page, books) {
  await openTab(page, 'Map');
  await marchTo(page, books, '1008', { weather: 'fine' });
  await orderAt(page, '1008', 'Name a place here', { Name: 'Candlewick', Kind: 'ruin' });
  await button(page.getByRole('listitem').filter({ hasText: 'Candlewick' }), 'Claim it').click();
  await orderAt(page, '1107', 'Name a place here', { Name: 'Eelmarket', Kind: 'village' });
  await waitUntil(page, '13 Frost');
  await books.stand({ date: '13 Frost', place: 'Candlewick', rations: 1500 - 12 * 60 });

  await openTab(page, 'Muster');
  await orderBy(page, 'Recruit', { civilians: true, Name: 'Fen folk', 'How many': 24 });
  await books.stand({ headcount: 84, daily_yield: 12, days_of_food: 10 });
}

async function bread(page, books) {
  await openTab(page, 'Camp');
  await orderBy(page, 'Detach', {
    'The new party': 'Eel Guard',
    'Where it stands': 'Eelmarket',
    'How many of Old Wicks': 10,
  });
  await page.getByLabel('Play Eel Guard').click();
  await openTab(page, 'Map');
  await orderBy(page, 'Agree a tithe', { Rations: 100 });
  await page.getByLabel('The party that you are playing').selectOption('main');
  await openTab(page, 'Contracts');
  await orderBy(page, 'Agree a deal', {
    With: 'Orrin Abbey',
    'How much': 90,
    'Every so many days': 1,
    Until: 'spring',
  });
  await books.stand({ parties: [{ headcount: 74 }, { headcount: 10, days_of_food: null }] });
}

async function neighbours(page, books) {
  await giveBattle(page, 'The fight in the reeds', { Unit: 'Reed Knives', 'How many': 24 });
  await begin(page);
  await win(page, { 'Reed Knives, dead': 4, 'Reed Knives, captured': 20 });
  await books.stand({ prisoners: 20 });
  await openTab(page, 'Muster');
  await orderFor(page, 'Reed Knives (prisoners)', 'Swear in');
  await books.stand({ prisoners: 0, soldiers: 80 });

  await openTab(page, 'Map');
  await button(page, 'Camp').click();
  await orderBy(page, 'Meet strangers', { Name: 'Ferrymen', Fighters: 30, Type: 'infantry', Reaction: 'hostile' });
  await orderBy(page, 'Talk', { 'Add to the roll': 10 });
  await page.getByRole('region', { name: 'Encounter' }).getByText('helpful').waitFor();
  await screenshots(page, 'saga-parley');
  await orderBy(page, 'Settle it', { 'Coin that we pay': 50, Why: 'the ferry stays theirs' });
  expect(await books.standing('Ferrymen')).toBe(1);
}

async function theCauseway(page, books) {
  await waitUntil(page, '1 Longnight');
  await giveBattle(page, 'The causeway', { Unit: 'Ash Choir', 'How many': 90, Armor: 'light' });
  await button(page, 'An ally, for this battle only').click();
  await describe(page, 'Ally', { Unit: 'Ferrymen', 'How many': 30, Weapon: 'axe', Begins: 'On the flank' });
  await page.getByRole('group', { name: 'Chance to win' }).waitFor();
  await screenshots(page, 'saga-allies');
  expect(await accessibilityFaults(page)).toEqual([]);
  await begin(page);
  await win(page, { 'Old Wicks, dead': 9, 'Old Wicks, wounded': 6, 'Ferrymen, dead': 12, 'Ash Choir, dead': 90 });
  await books.stand({ date: '1 Longnight', soldiers: 71, prisoners: 0 });
}

async function spring(page, books) {
  await waitUntil(page, 'spring');
  await openTab(page, 'Camp');
  await screenshots(page, 'saga-spring');
  await page.getByLabel('Catch up Eel Guard').click();
  await books.stand({ parties: [{ day: 90 }, { day: 90 }] });
  await orderFor(page, 'Eel Guard', 'Move or rename', { 'Where it stands': 'Candlewick' });
  await orderFor(page, 'Eel Guard', 'Rejoin');
  await openTab(page, 'Contracts');
  await orderFor(page, 'the tithe with Eelmarket', 'End it');
  await openTab(page, 'Supply');
  await screenshots(page, 'saga-supply');
  await page.getByLabel('Orders for Candlewick').click();
  await button(page, 'Hand it over').click();
  await order(page, { To: 'Orrin Abbey' });

  const [abbey, tithes, work, eaten] = [78 * 90, 11 * 100, 77 * 12 + 48, 18 * 104 + 60 * 95];
  const pay = 438 + 2 * (438 - 9 * 6);
  await books.stand({
    date: '1 Thaw, year 413',
    headcount: 71,
    wounded: 0,
    rations: 780 + abbey + tithes + work - eaten,
    coin: 3000 - 50 - pay,
  });
}

export async function theWinter(page, books) {
  for (const chapter of [stranded, aRoof, bread, neighbours, theCauseway, spring]) await chapter(page, books);
}
