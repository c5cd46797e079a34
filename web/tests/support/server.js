// Starts the real program on a scratch home. The browser tests, the benchmarks and `npm run dev` all use it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const program = resolve(root, process.env.MUSTER_PROGRAM ?? 'build/muster');

/** Serves the page from its sources, and passes all else on to the program at `target`. */
async function startVite(target) {
  const { createServer } = await import('vite');
  const proxy = { '^/(api|file|session|progress)': { target, changeOrigin: true, headers: { origin: target } } };
  const server = { host: '127.0.0.1', port: 20000 + (process.pid % 10000), proxy };
  return (await createServer({ root: join(root, 'web'), logLevel: 'warn', server })).listen();
}

/** `words` go before "serve", as in ['-c', 'company.muster']; the home is also the working folder. */
export async function startMuster({
  home,
  words = [],
  port = 0,
  fromSource = process.env.MUSTER_FROM_SOURCE,
  command = program,
} = {}) {
  const scratch = home ? null : mkdtempSync(join(tmpdir(), 'muster-'));
  const options = { cwd: home ?? scratch, env: { ...process.env, MUSTER_HOME: home ?? scratch } };
  const child = spawn(command, [...words, 'serve', '--no-open', '--port', String(port)], options);
  const killOnExit = () => child.kill('SIGKILL');
  process.once('exit', killOnExit);
  let complaint = '';
  child.stderr.on('data', (text) => (complaint += text));
  const closed = once(child, 'close');
  const printed = await Promise.race([once(createInterface(child.stdout), 'line'), closed.then(() => null)]);
  if (!printed) throw new Error(`muster did not start: ${complaint}`);
  const { origin, search, searchParams } = new URL(printed[0]);
  const vite = fromSource ? await startVite(origin) : null;

  return {
    home: options.cwd,
    pid: child.pid,
    origin,
    token: searchParams.get('token'),
    /** The page's address, to which a #/route may be added. */
    address: (vite?.resolvedUrls.local[0] ?? `${origin}/`) + search,

    /** Runs a command over HTTP, as the page would. */
    async call(command, args = {}, campaign) {
      const query = campaign === undefined ? '' : `&campaign=${campaign}`;
      const url = `${origin}/api/${command.replaceAll(' ', '/')}${search}${query}`;
      const response = await fetch(url, { method: 'POST', body: JSON.stringify(args) });
      const data = await response.json();
      if (!response.ok) throw Object.assign(new Error(data.error.cause), data.error, { status: response.status });
      return data;
    },

    /** Runs a command in the terminal, on the same home. */
    run: (words, input) => JSON.parse(execFileSync(command, [...words, '--json'], { ...options, input })),

    /** Kills it without warning, and leaves the home as it is. */
    async kill() {
      process.off('exit', killOnExit);
      child.kill('SIGKILL');
      await closed;
    },

    async stop() {
      await this.kill();
      await vite?.close();
      if (scratch) rmSync(scratch, { recursive: true, force: true });
    },
  };
}
