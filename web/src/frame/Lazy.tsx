import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { ProblemNote } from '../ui/Notice';
import type { Loader } from './areas';

const loaded = new Map<unknown, unknown>();

/** Draws a component once its script has arrived. Give it the same `load` function every time. */
export function Lazy<Props extends object>({ load, props }: { load: Loader<Props>; props: Props }): JSX.Element | null {
  const [, setArrived] = useState<unknown>();
  const [failure, setFailure] = useState<Error>();
  const [crash, forgetCrash] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    if (crash) forgetCrash();
    if (loaded.has(load)) return;
    load().then((module) => {
      loaded.set(load, module.default);
      setArrived(module);
    }, setFailure);
  }, [load]);
  const View = loaded.get(load) as ComponentType<Props> | undefined;
  if (crash || (failure && !View)) return <ProblemNote problem={crash ?? failure} />;
  return View ? <View {...props} /> : null;
}
