import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useKeys, useQuery } from '../../frame';
import { Button, capitalised, Icon, type IconName, percent, ProblemNote } from '../../ui';
import type { Decision } from '../types';
import type { Battle } from './useBattle';

const icons: Record<string, IconName> = {
  advance: 'up',
  hold: 'shield',
  withdraw: 'back',
  attack: 'swords',
  'joint attack': 'swords',
  shoot: 'bow',
  harass: 'bow',
  move: 'right',
  'fall back': 'back',
  'break formation': 'warning',
  rout: 'forward',
  'step in': 'crown',
  defensive: 'shield',
  balanced: 'scales',
  aggressive: 'swords',
  'roll stance': 'dice',
  'begin round': 'play',
};

interface Advice {
  choices: { index: number; win: number; loss: number; enemy_loss: number; best: boolean }[];
}

const mostListed = 6;

export function DecisionPrompt({ battle: { view, send }, prompt }: { battle: Battle; prompt: Decision }): JSX.Element {
  const [advised, setAdvised] = useState(false);
  const [allAt, setAllAt] = useState<number>();
  const asking = advised && prompt.choices.length > 1;
  const advice = useQuery<Advice>('battle advice', asking ? { battle: view.id } : null, { version: view.revision });
  const adviceOn = (index: number): Advice['choices'][number] | undefined =>
    advice.loading || advice.problem ? undefined : advice.data?.choices.find((choice) => choice.index === index);

  // A hex is easier to tap than to find by its number.
  const onTheField = (act: string): boolean => act === 'move' && view.field.kind === 'grid';
  const many = prompt.choices.length > mostListed + 1;
  const few = allAt !== view.revision;
  const listed = prompt.choices.filter(
    ({ index, act, standing }, place) =>
      !few || standing || adviceOn(index)?.best || ((!many || place < mostListed - 1) && !onTheField(act)),
  );
  const choose = (index: number): unknown => send({ type: 'choose', index });
  useKeys(Object.fromEntries(listed.slice(0, 9).map(({ index }, place) => [place + 1, () => choose(index)])));

  return (
    <>
      <div class={`choices ${prompt.question === 'stance' ? 'stances' : ''}`}>
        {listed.map(({ index, label, act, standing, odds }, place) => {
          const worth = adviceOn(index);
          return (
            <Button
              key={place}
              kind={standing ? 'primary' : 'plain'}
              class={standing ? 'lead' : ''}
              icon={icons[act] ?? 'right'}
              title={standing ? 'The standing order' : undefined}
              onClick={() => choose(index)}
            >
              <span class="grow">
                {capitalised(label)}
                {odds && !worth && (
                  <span class="worth">{odds.map((each) => `${each.label} ${percent(each.chance)}`).join(' · ')}</span>
                )}
                {worth && (
                  <span class="worth">
                    {worth.best && <Icon name="star" label="Best:" />} wins {percent(worth.win)} · own loss{' '}
                    {worth.loss.toFixed(1)} · foe’s {worth.enemy_loss.toFixed(1)}
                  </span>
                )}
              </span>
              {place < 9 && <kbd aria-hidden>{place + 1}</kbd>}
            </Button>
          );
        })}
      </div>
      {prompt.choices.some(({ act }) => act === 'move') && view.field.kind !== 'open' && (
        <small>Or tap any marked {view.field.kind === 'grid' ? 'hex' : 'zone'} to move there.</small>
      )}
      {prompt.choices.length > 1 && (
        <div class="row">
          <Button small kind="quiet" icon="scales" pressed={advised} onClick={() => setAdvised(!advised)}>
            {advice.loading ? 'Weighing…' : 'Advice'}
          </Button>
          {listed.length < prompt.choices.length && (
            <Button small kind="quiet" icon="down" onClick={() => setAllAt(view.revision)}>
              All {prompt.choices.length} choices
            </Button>
          )}
        </div>
      )}
      {!advice.loading && <ProblemNote problem={advice.problem} />}
    </>
  );
}
