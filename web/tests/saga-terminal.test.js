// tests/saga/campaign.sh runs as a reader would run it, and ends as its story says.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { program, root } from './support/server.js';

test('the campaign script winters the company, brings the heir home and writes two Books', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'muster-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, MUSTER_HOME: cwd, PATH: `${dirname(program)}:${process.env.PATH}` };
  const played = spawnSync('sh', [join(root, 'tests/saga/campaign.sh')], { cwd, env, encoding: 'utf8' });
  expect(played.status, played.stderr.slice(-600)).toBe(0);
  const read = (...words) =>
    JSON.parse(spawnSync(program, ['-c', 'tallow.muster', ...words, '--json'], { cwd, env }).stdout);

  const status = read('status');
  expect(status).toMatchObject({
    date: { text: '1 Sowing, year 413' },
    commander: { name: 'Hesper Crake', fate: '' },
    parties: [{ place: 'Marrack' }],
    civilians: 0,
    prisoners: 0,
    arrears: 0,
  });
  // How many fall is the dice's affair, but everyone is accounted for.
  const { dead, settled, dismissed } = read('roster').roll;
  const enlisted = 61 + 24 + 20 + 38;
  expect([settled, dismissed, status.headcount]).toEqual([24, 1, enlisted - 25 - dead]);
  expect(read('contracts').contracts).toMatchObject([{ patron: 'The Dowager', outcome: 'fulfilled' }]);
  expect(read('deals').deals).toMatchObject([
    { with: 'Orrin Abbey', kept: 78, missed: 0 },
    { with: 'Eelmarket', kept: 11, missed: 0 },
  ]);
  expect(read('faction', 'Marrack').ruler).toBe('Ysolde');
  expect(played.stdout).toContain('chasing The Tallow Men, the nearest party');

  const [first, second] = ['book-1.html', 'book-2.html'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  for (const words of ['The fight in the reeds: a victory', 'The causeway: a victory', 'We handed']) {
    expect([first.includes(words), second.includes(words)], words).toEqual([true, false]);
  }
  for (const words of [
    'A storm caught',
    'The hedge of pikes: a victory',
    'Pike line',
    'The trial by arms: a victory',
  ]) {
    expect([first.includes(words), second.includes(words)], words).toEqual([false, true]);
  }
});
