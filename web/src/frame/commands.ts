// How views read from the server and act on it.
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Arguments, call, type CallOptions, fetchFile, Problem } from '../transport';
import { toast, toastProblem, withdrawOffers } from '../ui/toast';
import { currentCampaign } from './route';
import { Store } from './store';

/** Counts the times that what the page shows may have gone out of date. */
export const freshness = new Store(0);

/** Makes every live query ask again. */
export const refresh = (): void => freshness.set(freshness.value + 1);

export interface Query<Data> {
  /** The last reply, which stays while the next is on its way. */
  data?: Data;
  problem?: Problem;
  loading: boolean;
}

export interface QueryOptions extends Pick<CallOptions, 'campaign' | 'onProgress'> {
  /** Milliseconds to wait for the arguments to settle, as when they are being typed. */
  delay?: number;
  /** False if only the arguments decide the reply, so that `refresh` need not ask again. */
  live?: boolean;
  /** Asks again whenever this changes. */
  version?: number;
}

/** The reply of a command that changes nothing. Null arguments ask nothing. */
export function useQuery<Data>(command: string, args: Arguments | null = {}, options: QueryOptions = {}): Query<Data> {
  const fresh = freshness.use();
  const key = JSON.stringify([
    command,
    args,
    options.campaign ?? currentCampaign(),
    options.live === false || fresh,
    options.version,
  ]);
  const [answer, setAnswer] = useState<{ key?: string; data?: Data; problem?: Problem }>({});
  useLayoutEffect(() => {
    if (!args) return;
    const asking = new AbortController();
    const ask = (): void =>
      void call<Data>(command, args, { ...options, signal: asking.signal }).then(
        (data) => setAnswer({ key, data }),
        (problem) => asking.signal.aborted || setAnswer((last) => ({ key, data: last.data, problem })),
      );
    const timer = options.delay ? setTimeout(ask, options.delay) : void ask();
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [key]);
  return args ? { data: answer.data, problem: answer.problem, loading: answer.key !== key } : { loading: false };
}

/** Runs a command that changes something, shows its warnings and refreshes the page. Throws a Problem. */
export async function change<Data>(command: string, args: Arguments = {}, options: CallOptions = {}): Promise<Data> {
  try {
    const data = await call<Data & { warnings?: string[] }>(command, args, options);
    withdrawOffers();
    for (const warning of data?.warnings ?? []) toast(warning, { tone: 'warn' });
    refresh();
    return data;
  } catch (problem) {
    if (problem instanceof Problem && problem.stale) refresh();
    throw problem;
  }
}

/** The same, but a failure is shown to the player and gives undefined. */
export function act<Data>(command: string, args: Arguments = {}, options: CallOptions = {}): Promise<Data | undefined> {
  return change<Data>(command, args, options).catch(toastProblem);
}

/** Saves a command's reply file among the player's downloads. */
export async function download(
  command: string,
  args: Arguments = {},
  options: CallOptions & { name?: string; zip?: boolean } = {},
): Promise<void> {
  const file = await fetchFile(command, args, options).catch(toastProblem);
  if (file) saveFile(file, options.name ?? file.name);
}

export function saveFile(contents: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file as the argument of a command that takes a text file. Throws a Problem if it is not UTF-8. */
export async function fileArgument(file: File): Promise<{ name: string; text: string }> {
  if (file.size > 60 << 20) throw new Problem(413, `${file.name} is over the limit of 60 MB`);
  try {
    return { name: file.name, text: new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    throw new Problem(400, `${file.name} is not UTF-8 text`, 'Save it again as UTF-8.');
  }
}
