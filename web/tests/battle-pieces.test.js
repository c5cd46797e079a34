import { expect, test } from 'vitest';
import { changeGround, removeUnit, renameSide, renameZone } from '../src/battle/build/scenario';
import { boxAt, layOut } from '../src/battle/field/layout';
import { boxesOf, pointsPerBox } from '../src/battle/pieces/Track';

const track = (unit) =>
  boxesOf(unit).map(({ band, mark }) => band[0] + { whole: '', recoverable: 'o', lost: 'x' }[mark]);

test('a track is crossed off from the top, with recoverable loss marked apart', () => {
  const unit = { start: 8, strength: 5, recoverable: 1, band: 'yellow', bands: { green_from: 7, yellow_from: 3 } };
  expect(track(unit)).toEqual(['gx', 'gx', 'yo', 'y', 'y', 'y', 'r', 'r']);
  expect(boxesOf({ ...unit, band: 'grey' }).every(({ band }) => band === 'grey')).toBe(true);
});

test('a host has at most a hundred boxes, and its last fighter keeps one open', () => {
  expect([100, 101, 999, 1_000_000].map(pointsPerBox)).toEqual([1, 2, 10, 10_000]);
  const boxes = track({
    start: 1000,
    strength: 1,
    recoverable: 0,
    band: 'red',
    bands: { green_from: 751, yellow_from: 334 },
  });
  expect(boxes).toHaveLength(100);
  expect(boxes.filter((box) => !box.endsWith('x'))).toEqual(['r']);
});

const sides = [
  { name: 'Us', camp: 0 },
  { name: 'Them', camp: 1 },
];
const host = (count, more) =>
  Array.from({ length: count }, (_, index) => ({
    name: `U${index}`,
    side: sides[index % 2].name,
    state: 'steady',
    ...more(index),
  }));
const zones = [
  { name: 'Near', next: ['Far'] },
  { name: 'Far', next: ['Near'] },
];

test.each([
  ['a bare table', { kind: 'open', distance: 2, zones: [] }, () => ({ advanced: 1 })],
  ['zones', { kind: 'zones', zones }, (index) => ({ zone: zones[index % 5 === 0 ? 0 : 1].name })],
  ['one hex', { kind: 'grid', zones: [{ name: '0101', column: 1, row: 1 }] }, () => ({ zone: '0101' })],
])('counters on %s never overlap, and lie in their own zone', (_, field, more) => {
  for (const count of [2, 3, 7, 100]) {
    const units = host(count, more);
    const layout = layOut({ sides, field, units }, {});
    const spots = [...layout.units.values()];
    const touching = spots.filter((one) =>
      spots.some(
        (other) => other !== one && Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < 76 * one.scale,
      ),
    );
    expect(touching).toEqual([]);
    expect(spots).toHaveLength(count);
    expect(units.map(({ name }) => boxAt(layout.zones, layout.units.get(name)))).toEqual(units.map(({ zone }) => zone));
  }
});

test('renaming or removing something mends all that names it', () => {
  const scenario = {
    first: 'us',
    allies: ['Us', 'Friends'],
    zone: [{ name: 'Ford' }, { name: 'Hill', next: ['Ford'] }],
    unit: [
      { name: 'Pikes', side: 'Us', zone: 'Ford' },
      { name: 'Friends' },
      { name: 'Orcs', side: 'Them', objective: 'ford' },
    ],
    commander: [{ name: 'Elf', side: 'Friends', unit: 'Friends' }],
  };
  renameSide(scenario, 'Us', 'Crows');
  renameZone(scenario, 'Ford', 'Bridge');
  expect(scenario).toMatchObject({ first: 'Crows', allies: [['Crows', 'Friends']], zone: [{}, { next: ['Bridge'] }] });
  expect(scenario.unit).toMatchObject([{ side: 'Crows', zone: 'Bridge' }, {}, { objective: 'Bridge' }]);
  removeUnit(scenario, 1);
  changeGround(scenario, 'open');
  expect(scenario).toEqual({
    first: 'Crows',
    unit: [
      { name: 'Pikes', side: 'Crows' },
      { name: 'Orcs', side: 'Them' },
    ],
  });
});
