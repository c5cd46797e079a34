// The manual is true: its commands run, its links lead somewhere, and its options exist.
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { anchorsOf, commandsIn, manualPages } from './support/manual.js';
import { program, root, startMuster } from './support/server.js';

// These build, test or install Muster itself, or serve until stopped. CI runs the first, and install.test.js the last two.
const notForAScratchFolder = /^(scripts\/(test|fuzz|package)|scripts\/run *(#|$)|muster *(#|$)|cd web|npm |sudo )/;

const runnable = (block) => commandsIn(block).filter(({ line }) => !notForAScratchFolder.test(line));

describe.each(manualPages)('$path', ({ path, prose, blocks }) => {
  test.runIf(blocks.flatMap(runnable).length > 0)('its commands run, in order, from an empty folder', async () => {
    const server = await startMuster({ fromSource: false });
    onTestFinished(() => server.stop());
    for (const name of ['scripts', 'examples']) symlinkSync(join(root, name), join(server.home, name));
    const env = { ...process.env, MUSTER_HOME: server.home, PATH: `${dirname(program)}:${process.env.PATH}` };
    for (const block of blocks) {
      if (block.file) writeFileSync(join(server.home, block.file), block.text);
      for (const { line, prints } of runnable(block)) {
        const typed = line.replace('http://127.0.0.1:6878', server.origin).replace('TOKEN', server.token);
        const run = spawnSync('bash', ['-o', 'pipefail', '-c', typed], { cwd: server.home, env, encoding: 'utf8' });
        expect(run.status, `${line}\n${run.stderr}`).toBe(0);
        if (prints) expect(run.stdout, line).toBe(prints);
      }
    }
  });

  test('its links lead somewhere', () => {
    const links = [...prose.replace(/`.*?`/g, '').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      if (!existsSync(join(root, target))) return true;
      return anchor && !anchorsOf(manualPages.find((page) => page.path === target)).includes(anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test('every option that the manual names is one of some command', () => {
  const { commands } = JSON.parse(spawnSync(program, ['manual', '--json']).stdout);
  const options = commands.flatMap(({ parameters }) => parameters.map(({ typed }) => typed.split(' ')[0]));
  const known = new Set([...options, '--campaign', '--help', '--json', '--version']);
  const unknown = manualPages.flatMap(({ path, prose }) =>
    [...prose.matchAll(/`(.*?)`/g)]
      .filter(([, code]) => !/^(cmake|prlimit|tsc|node|sudo) /.test(code))
      .flatMap(([, code]) => code.match(/--[a-z][a-z-]*/g) ?? [])
      .filter((option) => !known.has(option))
      .map((option) => `${path}: ${option}`),
  );
  expect(unknown).toEqual([]);
});
