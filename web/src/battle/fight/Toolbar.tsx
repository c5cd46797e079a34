import type { JSX } from 'preact';
import { currentCampaign, hrefHere, useKeys } from '../../frame';
import { Button, Menu, Switch } from '../../ui';
import { kindNames } from '../types';
import { copyReport } from './report';
import { offered, type Ruling } from './rulings';
import { RulingButtons } from './Selection';
import type { Handling } from './Table';

const rulingGroups: Record<string, Ruling['id'][]> = {
  'The story': ['chance', 'attack', 'hero', 'duel', 'zoom', 'note'],
  'The battle': ['goal', 'first', 'rule', 'end'],
  'A unit': ['move', 'set', 'test', 'inspire', 'sting', 'recover', 'lose_leader', 'next', 'merge', 'add'],
};

export function Toolbar({ battle: { view, send }, rule }: Handling): JSX.Element {
  const playing = !view.finished && !view.aside;
  const action = (type: string, allowed: boolean): (() => unknown) | undefined =>
    allowed ? () => send({ type }) : undefined;
  const [undo, redo] = [action('undo', view.can_undo), action('redo', view.can_redo)];
  const [round, finish] = [action('round', playing), action('finish', playing)];
  useKeys({ r: action('go', playing), n: round, u: undo, 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo });
  // A campaign's own heading stands above this one.
  const Title = currentCampaign() ? 'h2' : 'h1';
  return (
    <div class="toolbar">
      <div class="grow title">
        <Title>{view.title}</Title>
        <span class="eyebrow">
          {kindNames[view.kind]} ·{' '}
          {view.finished ? 'over' : view.free_play ? 'free play' : `round ${Math.max(1, view.round)}`}
        </span>
      </div>
      {view.parent && (
        <Button icon="back" label="To the battle that waits on this" href={hrefHere('battle', view.parent)} />
      )}
      <Button icon="undo" label="Undo" title="Undo (U)" disabled={!undo} onClick={undo} />
      <Button icon="redo" label="Redo" title="Redo (Ctrl+Y)" disabled={!redo} onClick={redo} />
      <Button icon="play" title="Play the round (N)" disabled={!round} onClick={round}>
        <span class="wide-label">Play the round</span>
      </Button>
      <Button icon="forward" title="Play to the end" disabled={!finish} onClick={finish}>
        <span class="wide-label">Play to the end</span>
      </Button>
      <Menu icon="gavel" text="Referee">
        <div class="rulings">
          {Object.entries(rulingGroups)
            .filter(([, ids]) => ids.some((id) => offered(view, id)))
            .map(([heading, ids]) => (
              <div key={heading}>
                <span class="eyebrow">{heading}</span>
                <RulingButtons ids={ids} view={view} rule={rule} />
              </div>
            ))}
        </div>
      </Menu>
      <Menu label="More">
        <div class="stack tight switches">
          <Switch
            label="Stop before each roll"
            hint="To see the odds, or use real dice."
            value={view.dice === 'ask'}
            onChange={(ask) => send({ type: 'dice_mode', mode: ask ? 'ask' : 'auto' })}
          />
          <Switch
            label="Free play"
            hint="No turns and no measuring: you declare each attack."
            value={view.free_play}
            onChange={(on) => send({ type: 'free_play', on })}
          />
        </div>
        <hr />
        <Button icon="copy" onClick={() => copyReport(view.id)}>
          Copy the report as Markdown
        </Button>
        <Button icon="print" href={hrefHere('battle', view.id, 'roster')}>
          Roster for play on paper
        </Button>
      </Menu>
    </div>
  );
}
