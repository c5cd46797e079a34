// Runs one typed line through the terminal and through HTTP, each time from the same state.
import {
  closeSync,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { median, run, scratchFolder, startMuster } from '../measure.mjs';
import { campaignFile } from './inputs.mjs';

const { commands: all } = JSON.parse(run(['manual', '--json']).out);

/** A line that begins with `muster` has no campaign; one that ends in `< FILE` has that as its input. */
function parse(line) {
  const [typed, input] = line.split(' < ');
  const words = typed.match(/'.*?'|".*?"|\S+/g).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
  const bare = words[0] === 'muster';
  if (bare) words.shift();
  const begins = ({ name }) => name.split(' ').every((word, index) => word === words[index]);
  const [command] = all.filter(begins).sort((one, other) => other.name.length - one.name.length);
  return { command, words, bare, input };
}

export const commands = { all, named: (line) => parse(line).command };

/** The words after a command's name, as its HTTP arguments and upload. */
function request({ command, words }, home) {
  const args = {};
  let upload;
  const positions = command.parameters.filter(({ typed }) => !typed.startsWith('--'));
  const rest = words.slice(command.name.split(' ').length);
  while (rest.length > 0) {
    const option = command.parameters.find(({ typed }) => typed.startsWith('--') && typed.split(' ')[0] === rest[0]);
    if (option) rest.shift();
    const { name, takes } = option ?? (positions[0].takes === 'texts' ? positions[0] : positions.shift());
    const word = takes === 'flag' ? 'true' : rest.shift();
    if (takes === 'upload') upload = { name: word, bytes: readFileSync(join(home, word)) };
    else if (takes === 'file') args[name] = { name: word, text: readFileSync(join(home, word), 'utf8') };
    // A path never goes over HTTP, so a scenario is sent as its text.
    else if (takes === 'texts' && word.endsWith('.toml')) args.text = readFileSync(join(home, word), 'utf8');
    else if (takes === 'texts') args[name] = [...(args[name] ?? []), word];
    else if (takes !== 'output') args[name] = takes === 'text' ? word : JSON.parse(word);
  }
  return { args: JSON.stringify(args), upload };
}

function filesIn(folder) {
  const stats = readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name))]);
  return new Map(
    stats.filter(([, stat]) => stat.isFile()).map(([name, stat]) => [name, `${stat.ino} ${stat.ctimeMs}`]),
  );
}

/** Keeps the files of a folder, and gives a function that puts them back. */
function keep(folder) {
  const copy = scratchFolder();
  let kept = filesIn(folder);
  const carry = (name, from, to) => {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    copyFileSync(join(from, name), join(to, name));
    // Or the timed command's own sync would wait for all of this copy.
    const file = openSync(join(to, name), 'r+');
    fsyncSync(file);
    closeSync(file);
  };
  for (const name of kept.keys()) carry(name, folder, copy);
  return () => {
    const now = filesIn(folder);
    for (const name of now.keys()) if (!kept.has(name)) rmSync(join(folder, name));
    for (const [name, stamp] of kept) if (now.get(name) !== stamp) carry(name, copy, folder);
    kept = filesIn(folder);
  };
}

export class Fronts {
  static async on(home) {
    return Object.assign(new Fronts(), { home, putBack: keep(home), server: await startMuster({ home }) });
  }

  async terminal({ command, words, bare, input }) {
    const { home } = this;
    if (command.name !== 'serve') {
      return run([...(bare ? [] : ['-c', campaignFile]), ...words], {
        home,
        input: input && readFileSync(join(home, input)),
      }).ms;
    }
    const start = performance.now();
    const server = await startMuster({ home });
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  }

  async HTTP(parsed) {
    const { args, upload } = request(parsed, this.home);
    const givesFile = /^(export (json|book|lonelog|vault)|portrait|map (tile|export)|tabletop picture)$/.test(
      parsed.command.name,
    );
    const query = new URLSearchParams({
      token: this.server.token,
      campaign: parsed.bare ? '' : 'main',
      ...(upload && { upload: upload.name, arguments: args }),
    });
    const url = `${this.server.origin}/${givesFile ? 'file' : 'api'}/${parsed.command.name.replaceAll(' ', '/')}?${query}`;
    const start = performance.now();
    const response = await fetch(url, {
      method: 'POST',
      headers: { connection: 'close' },
      body: upload?.bytes ?? args,
    });
    this.reply = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${parsed.words.join(' ')}: ${this.reply}`);
    return performance.now() - start;
  }

  /** A `{a.b}` in a step stands for that part of the reply to the step before. */
  filled(step) {
    const replied = (_, path) => {
      const value = path.split('.').reduce((part, key) => part[key], JSON.parse(this.reply));
      return typeof value === 'string' ? value : JSON.stringify(value);
    };
    const parsed = parse(step);
    return { ...parsed, words: parsed.words.map((word) => word.replace(/\{([\w.]+)\}/g, replied)) };
  }

  /** The last step's median milliseconds on each front that has it. Slow ones are run fewer times. */
  async time(steps) {
    const { terminal, http } = commands.named(steps.at(-1));
    const results = [];
    for (const front of [terminal && 'terminal', http && 'HTTP'].filter(Boolean)) {
      const runs = [];
      for (const start = performance.now(); runs.length < 5 && performance.now() - start < 1000; this.putBack()) {
        for (const step of steps.slice(0, -1)) await this.HTTP(this.filled(step));
        runs.push(await this[front](this.filled(steps.at(-1))));
      }
      results.push([front, median(runs)]);
    }
    return results;
  }
}
