import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refresh, useQuery } from '../../frame';
import { call, type Problem } from '../../transport';
import { toastProblem } from '../../ui';
import type { Edit, Scenario } from './scenario';

interface Saved {
  revision: number;
  scenario: Scenario;
}

export interface Draft {
  scenario?: Scenario;
  problem?: Problem;
  saved: boolean;
  edit: Edit;
  undo?: () => void;
}

/** A scenario being built, which the server keeps after every change. */
export function useDraft(draft: string): Draft {
  const { data, problem } = useQuery<Saved>('drafts show', { draft });
  const [, redraw] = useState({});
  const state = useRef({
    revision: 0,
    history: [] as Scenario[],
    saved: undefined as Scenario | undefined,
    saving: false,
  }).current;

  useLayoutEffect(() => {
    if (!data || data.revision <= state.revision || state.saving) return;
    Object.assign(state, { revision: data.revision, history: [data.scenario], saved: data.scenario });
    redraw({});
  }, [data]);

  // One save at a time, and always of the latest.
  const save = async (): Promise<void> => {
    redraw({});
    if (state.saving) return;
    state.saving = true;
    try {
      while (state.saved !== state.history.at(-1)) {
        const scenario = state.history.at(-1);
        state.revision = (await call<Saved>('drafts save', { draft, revision: state.revision, scenario })).revision;
        state.saved = scenario;
      }
    } catch (failure) {
      toastProblem(failure as Problem);
      if ((failure as Problem).stale) refresh();
    }
    state.saving = false;
    redraw({});
  };

  const edit: Edit = (change) => {
    const next = structuredClone(state.history.at(-1) as Scenario);
    change(next);
    state.history = [...state.history.slice(-200), next];
    void save();
  };
  const undo = (): void => {
    state.history.pop();
    void save();
  };
  const scenario = state.history.at(-1);
  return {
    scenario,
    problem,
    edit,
    saved: scenario === state.saved,
    undo: state.history.length > 1 ? undo : undefined,
  };
}
