// The ways to a new battle or a new draft.
import { fileArgument, hrefHere, navigate } from '../../frame';
import { type Arguments, call, Problem } from '../../transport';
import type { Scenario } from '../build/scenario';

/** `source` is { scenario } or { example }. */
export async function beginBattle(source: Arguments): Promise<void> {
  const { id } = await call<{ id: number }>('battle new', source);
  navigate(hrefHere('battle', id));
}

export async function beginDraft(scenario: Scenario): Promise<void> {
  // A file may give one table where it could give a list of them.
  const lists = ['zone', 'commander', 'hero', 'goal']
    .filter((key) => scenario[key])
    .map((key) => [key, [scenario[key]].flat()]);
  const { id } = await call<{ id: string }>('drafts save', { scenario: { ...scenario, ...Object.fromEntries(lists) } });
  navigate(hrefHere('build', id));
}

/** What a saved battle began with. */
export const scenarioOf = async (battle: number): Promise<Scenario> =>
  (await call<{ scenario: Scenario }>('battle scenario', { battle })).scenario;

export async function draftFrom(source: Arguments): Promise<void> {
  await beginDraft((await call<{ scenario: Scenario }>('battle check', source)).scenario);
}

export async function openScenarioFile(file: File): Promise<void> {
  const { name, text } = await fileArgument(file);
  await draftFrom({ text }).catch((problem) => {
    if (problem instanceof Problem && problem.place) problem.place.source = name;
    throw problem;
  });
}
