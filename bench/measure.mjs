// What every benchmark shares: timing, peak memory, and a table of figures against their targets.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { program, root, startMuster } from '../web/tests/support/server.js';

export { program, root, startMuster };

/** A folder that is removed when the benchmark ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);

/** Runs a program to its end, with `home` as its home and working folder. Throws if it fails. */
export function run(words, { home, input, command = program } = {}) {
  const env = { ...process.env, ...(home && { MUSTER_HOME: home }) };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, words, { cwd: home, env, input, maxBuffer: 2 ** 30 });
  const ms = performance.now() - start;
  if (status !== 0) throw error ?? new Error(`${command} ${words.join(' ')}: ${stderr}`);
  return { ms, out: stdout.toString(), err: stderr.toString() };
}

/** The median milliseconds of a whole process, from spawn to exit. `before` runs, untimed, ahead of each run. */
export function timeProcess(words, { runs = 11, before, ...options } = {}) {
  const once = () => {
    before?.();
    return run(words, options).ms;
  };
  return median(Array.from({ length: runs }, once));
}

/** The peak resident megabytes of one run and its children, by GNU time (Debian's package `time`). */
export function peakMemory(words, { command = program, ...options } = {}) {
  const { err } = run(['-f', '%M', command, ...words], { ...options, command: '/usr/bin/time' });
  return Number(err.trim().split('\n').at(-1)) / 1024;
}

/** The same for a process that is still running, such as the server. */
export function peakMemoryOf(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]) / 1024;
}

/** The median milliseconds of an asynchronous job, such as a call to the server. */
export async function timeCall(job, { runs = 11 } = {}) {
  const times = [];
  for (let index = 0; index < runs; index++) {
    const start = performance.now();
    await job(index);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Prints rows of { name, value, unit, under or over } as Markdown. A missed target makes the exit status 1. */
export function report(title, rows) {
  const figure = (value, unit = '') => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`.trim();
  console.log(`\n${title} (${cpus().length} cores, ${cpus()[0].model})\n`);
  console.log('| Measure | Result | Target |\n| --- | --- | --- |');
  for (const { name, value, unit, under, over } of rows) {
    const missed = (under !== undefined && !(value < under)) || (over !== undefined && !(value >= over));
    const target = [
      under !== undefined && `under ${figure(under, unit)}`,
      over !== undefined && `at least ${figure(over, unit)}`,
    ];
    console.log(
      `| ${name} | ${figure(value, unit)} | ${target.filter(Boolean).join(', ')}${missed ? ': MISSED' : ''} |`,
    );
    if (missed) process.exitCode = 1;
  }
}
