import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { ProblemNote } from '../ui/Notice';
import type { Loader } from './areas';

const loaded = new Map<unknown, unknown>();

type AnyLoader = () => Promise<{ default: unknown }>;

async function fetchView(load: AnyLoader): Promise<unknown> {
  const module = await load();
  loaded.set(load, module.default);
  return module;
}

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Fetches scripts one by one while the player reads, so that their views open sooner. A failure shows on opening. */
export async function preload(views: { load: AnyLoader }[]): Promise<void> {
  await pause(300);
  for (const { load } of views) {
    if (!loaded.has(load)) await Promise.allSettled([fetchView(load), pause(30)]);
  }
}

/** Draws a component once its script has arrived. Give it the same `load` function every time. */
export function Lazy<Props extends object>({ load, props }: { load: Loader<Props>; props: Props }): JSX.Element | null {
  const [, setArrived] = useState<unknown>();
  const [failure, setFailure] = useState<Error>();
  const [crash, forgetCrash] = useErrorBoundary((error) => console.error(error));
  const View = loaded.get(load) as ComponentType<Props> | undefined;
  useLayoutEffect(() => {
    if (crash) forgetCrash();
    if (View) return;
    fetchView(load).then(setArrived, setFailure);
  }, [load]);
  if (crash || (failure && !View)) return <ProblemNote problem={crash ?? failure} />;
  return View ? <View {...props} /> : null;
}
