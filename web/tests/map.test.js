import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellAt, cellOf, cellsRound, centreOf, nameOf } from '../src/map/geometry';
import { accessibilityFaults, screenshots, useMuster } from './support/harness.js';

const muster = useMuster();
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function found(id, steps = [], options = {}) {
  mkdirSync(join(muster.server.home, 'campaigns'), { recursive: true });
  muster.server.run(['new', `campaigns/${id}.muster`, '--company', 'Jays', '--seed', '4']);
  const order = (command, args) => muster.server.call(command, args, id);
  for (const [command, args] of steps) await order(command, args);
  const page = await muster.open(`#/campaign/${id}/map`, options);
  await page.locator('.map-tokens').first().waitFor();
  return { page, order };
}

/** A point of the screen, so many pixels from the middle of the map. */
async function offCentre(page, x, y) {
  const box = await page.locator('.leaflet-container').boundingBox();
  return [box.x + box.width / 2 + x, box.y + box.height / 2 + y];
}

/** Clicks, and waits for the map to have caught up with the order that this gives. */
async function give(page, target) {
  const listed = page.waitForResponse(/api\/map\/list/);
  await target.click();
  await listed;
  await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
}

test('a point on the screen finds its hex, on either grid and either side of zero', () => {
  for (const pointed of [false, true]) {
    const frame = { pointed, origin: [13, -40], scale: [0.4, 0.5] };
    for (const name of ['0203', '-0104', '-02-11', '120.-03']) {
      const [x, y] = centreOf(cellOf(name), frame);
      expect(nameOf(cellAt([x + 12, y - 12], frame))).toBe(name);
    }
    expect(cellsRound([2, 2], frame).map(nameOf)).toEqual(['0201', '0302', '0303', '0203', '0103', '0102']);
  }
});

test('a hungry company crosses unknown ground to a village, fights on the way and agrees a tithe', async () => {
  const { page, order } = await found('hungry', [
    ['recruit', { name: 'Pikes', count: 150, type: 'pikemen', armor: 'heavy', training: 'veteran' }],
    ['stores add', { store: 'rations', amount: 160 }],
    ['map place', { name: 'Millbrook', at: '1408', kind: 'village' }],
    ['rules set', { key: 'wilderness.hazards.night', value: '6' }],
    ['rules set', { key: 'wilderness.explore.discovery', value: '["nothing"]' }],
  ]);
  await page.mouse.click(...(await offCentre(page, 300, -173)));
  const route = page.getByRole('region', { name: 'Route' });
  await route.getByRole('heading', { name: 'To Millbrook' }).waitFor();
  await route.getByText('290 rations short').waitFor();
  await route.getByText('3 unknown hexes').waitFor();
  await screenshots(page, 'map-plan');
  await give(page, button(page, 'March'));

  await page.getByRole('region', { name: 'Encounter' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'map-encounter');
  await button(page, 'Fight').click();
  await button(page, 'Begin the battle').click();
  await button(page, 'Play to the end').click();
  await button(page, 'Count the cost').click();
  await button(page, 'Enter it in the books').click();
  await page.getByText('is in the books').waitFor();
  await order('rules set', { key: 'wilderness.hazards.night', value: '0' });
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await route.waitFor();
  expect(await page.getByRole('region', { name: 'Encounter' }).count()).toBe(0);

  await give(page, button(page, 'March on'));
  await page.getByText('cannot be fed').waitFor();
  while ((await order('status')).place !== 'Millbrook') {
    const pushOn = button(page, 'Push on regardless');
    await give(page, (await pushOn.count()) ? pushOn : button(page, 'March on'));
  }
  await button(page, 'Agree a tithe').click();
  await page.getByLabel('Rations', { exact: true }).fill('2000');
  await button(page, 'Agree').click();
  await page.getByText('we receive 2,000 rations every 7 days').first().waitFor();
  await page.locator('.map-legend').getByText('Jays').waitFor();
  await screenshots(page, 'map-tithe');

  const told = async (words) => (await order('search', { text: [words] })).results.length;
  expect(await told('day without food')).toBeGreaterThan(0);
  expect(await told('night fight')).toBeGreaterThan(0);
  expect((await order('status')).stores.rations).toBe(0);
  await order('advance', { days: '7', push_on: true, no_events: true });
  expect((await order('status')).stores.rations).toBeGreaterThan(1500);
});

test('strokes paint the map, and a Text Mapper file comes in and goes out', async () => {
  const { page, order } = await found('painter');
  await page.getByRole('tab', { name: 'Paint' }).click();
  for (const brush of ['mountains', 'road']) {
    await button(page, brush).click();
    await page.mouse.move(...(await offCentre(page, 0, -173)));
    await page.mouse.down();
    await page.mouse.move(...(await offCentre(page, 0, 173)));
    await Promise.all([page.waitForResponse(/api\/map\/chart/), page.mouse.up()]);
  }
  expect(await order('map hex', { hex: '1011' })).toMatchObject({ terrain: 'mountains', features: ['road'], cost: 1 });
  expect(await accessibilityFaults(page)).toEqual([]);

  await order('map paint', { brush: 'water', hexes: ['1210'] });
  await page.getByRole('tab', { name: 'Travel' }).click();
  await page.mouse.click(...(await offCentre(page, 150, 0)));
  await page.getByText('There is no route to the water at 1210').waitFor();

  const buffer = Buffer.from('1110 lava tower "<i>Ash</i>"\n');
  await page.locator('.map-menus input[type=file]').setInputFiles({ name: 'east.txt', mimeType: 'text/plain', buffer });
  await page.getByLabel('“lava” means').selectOption('desert');
  await button(page, 'Import').click();
  await page.locator('.map-place').getByText('<i>Ash</i>').waitFor();
  await button(page, 'Import and export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export for Text Mapper').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('1110 dust desert tower "‹i›Ash‹/i›"');
});

test('on a phone, a painted world is brought in, lined up, pinned and swapped for a larger one', async () => {
  const { page, order } = await found('world', [], { touch: true });
  const bring = async (name, width) => {
    const path = join(muster.server.home, name);
    execFileSync('vips', ['perlin', path, String(width), String(width * 0.75), '--uchar']);
    await page.locator('.map-side input[type=file]').setInputFiles(path);
    await page.getByText(`${width.toLocaleString('en')} by`).waitFor();
    await page.locator('.leaflet-tile-loaded img').first().waitFor();
  };
  const tap = async (x, y) => {
    await page.locator('.leaflet-container').scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await offCentre(page, x, y)));
  };
  await page.getByRole('tab', { name: 'World' }).click();
  await bring('small.png', 1200);
  await page.getByLabel('Line up').check();
  await page.getByLabel('pointed', { exact: true }).check();
  await page.getByLabel('Hex size (px)').fill('100');
  await page.getByText('72 miles across').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await screenshots(page, 'map-grid');
  await give(page, button(page, 'Save the grid'));

  await tap(40, 60);
  await page.getByLabel('Name', { exact: true }).fill('Tannbruck');
  await button(page, 'Save').click();
  await page.locator('.map-place').getByText('Tannbruck').waitFor();
  const [before] = (await order('map list')).places;
  await bring('large.jpg', 2400);
  const [after] = (await order('map list')).places;
  expect(after).toEqual({ ...before, pin: before.pin.map((pixels) => pixels * 2) });
  await screenshots(page, 'map-world');
});
