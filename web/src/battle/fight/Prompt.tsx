// The card that says what the battle is waiting for.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { currentCampaign, hrefHere } from '../../frame';
import { Button, Icon } from '../../ui';
import { beginBattle, beginDraft, scenarioOf } from '../library/begin';
import { sideClass } from '../pieces/symbols';
import { kindNames, sideNumber, unitNamed, type View } from '../types';
import { DecisionPrompt } from './DecisionPrompt';
import { copyReport } from './report';
import { RollPrompt } from './RollPrompt';
import type { Ruling } from './rulings';
import type { Battle } from './useBattle';

function Aside({ battle: { send }, aside }: { battle: Battle; aside: NonNullable<View['aside']> }): JSX.Element {
  const kind = kindNames[aside.kind].toLowerCase();
  return (
    <>
      <h2>{aside.finished ? `The ${kind} is over` : `The battle waits on a ${kind}`}</h2>
      <Button kind={aside.finished ? 'plain' : 'primary'} icon="swords" href={hrefHere('battle', aside.battle)}>
        Go to the {kind}
      </Button>
      <Button
        kind={aside.finished ? 'primary' : 'plain'}
        class="lead"
        icon="back"
        onClick={() => send({ type: 'take_back' })}
      >
        {aside.finished ? 'Take its result back' : 'Call it off'}
      </Button>
    </>
  );
}

function Outcome({ view }: { view: View }): JSX.Element {
  return (
    <div class="verdict stack">
      <Icon name={view.winner ? 'banner' : 'scales'} />
      <h2>{view.prompt.text}</h2>
      <div class="row">
        {view.parent && (
          <Button kind="primary" class="lead" icon="back" href={hrefHere('battle', view.parent)}>
            Back to the battle
          </Button>
        )}
        <Button icon="copy" class="lead" onClick={() => copyReport(view.id)}>
          Copy the report
        </Button>
        {!view.parent && !currentCampaign() && (
          <>
            <Button icon="swords" onClick={async () => beginBattle({ scenario: await scenarioOf(view.id) })}>
              Fight it again
            </Button>
            <Button icon="edit" onClick={async () => beginDraft(await scenarioOf(view.id))}>
              Change it
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

export function Prompt({ battle, rule }: { battle: Battle; rule: (ruling: Ruling) => void }): JSX.Element {
  const { view } = battle;
  const { prompt, aside } = view;
  const card = useRef<HTMLElement>(null);
  // The button that was pressed may be gone or mean something else; the keyboard carries on from the likeliest.
  const focused = card.current?.contains(document.activeElement) && !document.activeElement?.matches('input');
  useLayoutEffect(() => {
    if (focused) card.current?.querySelector<HTMLElement>('.lead')?.focus({ preventScroll: true });
  }, [view.revision]);
  const actor = prompt.kind === 'roll' ? prompt.throws[0]?.unit : prompt.kind === 'decision' ? prompt.unit : undefined;
  const side = prompt.kind === 'end' ? view.winner : unitNamed(view, actor)?.side;
  return (
    <section
      ref={card}
      class={`prompt stack ${side ? sideClass(sideNumber(view, side)) : ''}`}
      aria-label="The next step"
    >
      {aside ? (
        <Aside battle={battle} aside={aside} />
      ) : view.free_play && prompt.kind === 'decision' && prompt.question === 'round' ? (
        <>
          <h2>Free play</h2>
          <p class="muted">Move as the story has it, and say who attacks whom.</p>
          <Button kind="primary" class="lead" icon="swords" onClick={() => rule({ id: 'attack' })}>
            Declare an attack
          </Button>
        </>
      ) : prompt.kind === 'end' ? (
        <Outcome view={view} />
      ) : (
        <>
          <h2>{prompt.text}</h2>
          {prompt.kind === 'roll' ? (
            <RollPrompt battle={battle} prompt={prompt} rule={rule} />
          ) : (
            <DecisionPrompt battle={battle} prompt={prompt} />
          )}
        </>
      )}
    </section>
  );
}
