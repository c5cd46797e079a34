// Muster away from its checkout: installed by CMake, and unpacked from its Debian package.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { useMuster } from './support/harness.js';
import { root, startMuster } from './support/server.js';

const table = useMuster();
const scratch = mkdtempSync(join(tmpdir(), 'muster-install-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const output = (command, ...words) => execFileSync(command, words, { cwd: root, encoding: 'utf8', stdio: 'pipe' });

async function expectWorking(prefix) {
  const command = join(prefix, 'bin/muster');
  const server = await startMuster({ command, fromSource: false });
  onTestFinished(() => server.stop());
  expect(output(command, '--version')).toMatch(/^muster \d+\.\d+\.\d+\n$/);
  expect(server.run(['fight', 'blackridge', '--seed', '1']).finished).toBe(true);
  const page = await table.open('', { server });
  await expect.poll(() => page.locator('.example').count()).toBeGreaterThan(0);

  expect(output('zcat', join(prefix, 'share/man/man6/muster.6.gz'))).toContain('.TH MUSTER 6');
  const tab = `source "$1"; COMP_WORDS=(muster fight blackr); COMP_CWORD=2; _muster "$2"; echo "\${COMPREPLY[@]}"`;
  const completion = join(prefix, 'share/bash-completion/completions/muster');
  expect(output('bash', '-c', tab, 'bash', completion, command)).toBe('blackridge\n');
  const beside = ['applications/muster.desktop', 'icons/hicolor/scalable/apps/muster.svg', 'doc/muster/docs/rules.md'];
  expect(beside.filter((name) => !existsSync(join(prefix, 'share', name)))).toEqual([]);
}

test('cmake --install gives a whole Muster', async () => {
  output('cmake', '--install', 'build', '--prefix', join(scratch, 'local'));
  await expectWorking(join(scratch, 'local'));
});

test('the package gives a whole Muster, and declares what it needs', async () => {
  const deb = output('scripts/package').trim();
  output('dpkg-deb', '--extract', deb, join(scratch, 'deb'));
  await expectWorking(join(scratch, 'deb/usr'));
  const needs = output('dpkg-deb', '--field', deb, 'Depends');
  for (const name of ['libvips-tools', 'webp', 'xdg-utils', 'libstdc++6', 'libtomlplusplus3'])
    expect(needs).toContain(name);
  expect(existsSync(join(scratch, 'deb/usr/share/zsh/vendor-completions/_muster'))).toBe(true);
  expect(readFileSync(join(scratch, 'deb/usr/share/doc/muster/copyright'), 'utf8')).toContain('SIL OPEN FONT LICENSE');
});
