import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refresh, useQuery } from '../../frame';
import { call, Problem } from '../../transport';
import { toast, toastProblem } from '../../ui';
import { unchangedOr } from '../pieces/memo';
import type { Action, BattleEvent, View } from '../types';

export interface Battle {
  /** Its events are the whole log. */
  view: View;
  /** What the player's last action brought about. */
  recent: BattleEvent[];
  /** Throws a Problem if the action is refused. */
  attempt: (action: Action) => Promise<View>;
  /** Tells the player if the action is refused. */
  send: (action: Action) => Promise<View | undefined>;
}

interface Known {
  view: View;
  recent: BattleEvent[];
}

/** Keeps the objects of whatever did not change, so that it is not drawn again. */
function sharing(last: View | undefined, next: View): View {
  if (!last) return next;
  const units = next.units.map((unit, index) => unchangedOr(last.units[index], unit));
  return { ...next, units, field: unchangedOr(last.field, next.field) };
}

export function useBattle(id: number): { battle?: Battle; problem?: Problem } {
  const { data, problem } = useQuery<View>('battle show', { battle: id });
  const [, redraw] = useState<Known>();
  const known = useRef<Known>();
  const waiting = useRef(false);
  const learn = (view: View, recent: BattleEvent[]): void =>
    redraw((known.current = { view: sharing(known.current?.view, view), recent }));

  useLayoutEffect(() => {
    const last = known.current?.view;
    if (data && (!last || data.revision > last.revision || data.aside?.finished !== last.aside?.finished))
      learn(data, []);
  }, [data]);

  const attempt = async (action: Action): Promise<View> => {
    // A second click before the first is answered was aimed at a step that is already over.
    if (waiting.current) throw new DOMException('The last action is still being played', 'AbortError');
    const last = (known.current as Known).view;
    waiting.current = true;
    try {
      const next = await call<View & { since: number; warnings?: string[] }>('battle act', {
        battle: id,
        action,
        revision: last.revision,
        since: last.step,
      });
      learn(
        {
          ...next,
          events: [...last.events.filter(({ step }) => step <= Math.min(next.since, next.step)), ...next.events],
        },
        next.events,
      );
      for (const warning of next.warnings ?? []) toast(warning, { tone: 'warn' });
      if (next.finished !== last.finished) refresh();
      return next;
    } catch (failure) {
      if (failure instanceof Problem && failure.stale) refresh();
      throw failure;
    } finally {
      waiting.current = false;
    }
  };
  const send = (action: Action): Promise<View | undefined> => attempt(action).catch(toastProblem);
  return { battle: known.current && { ...known.current, attempt, send }, problem };
}
