import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Menu, percent, ProblemNote, Segmented, signed, TextField, withCommas } from '../../ui';
import type { PendingRoll } from '../types';
import type { Ruling } from './rulings';
import type { Battle } from './useBattle';

interface RollProps {
  battle: Battle;
  prompt: PendingRoll;
}

function Chances({ prompt }: { prompt: PendingRoll }): JSX.Element {
  const likeliest = Math.max(...prompt.odds.map(({ chance }) => chance));
  return (
    <div>
      <ul class="chances" aria-label="The odds of this roll">
        {prompt.odds.map(({ label, chance }) => (
          <li key={label}>
            <b class="bar" style={{ '--share': chance / likeliest }}>
              {percent(chance)}
            </b>
            <small>{label}</small>
          </li>
        ))}
      </ul>
      {prompt.mean !== undefined && (
        <small class="mean">{withCommas(Math.round(prompt.mean * 10) / 10)} injuries on average</small>
      )}
    </div>
  );
}

function RealDice({ battle, prompt: { stage } }: RollProps): JSX.Element {
  const [text, setText] = useState('');
  const [counting, setCounting] = useState(false);
  const [problem, setProblem] = useState<Error>();
  const count = counting && stage.counts;
  const submit = (event: Event): void => {
    event.preventDefault();
    const action = count
      ? { type: 'count', count: text.trim() }
      : { type: 'dice', faces: text.split(/[\s,;]+/).filter(Boolean) };
    battle.attempt(action).then(() => [setText(''), setProblem(undefined)], setProblem);
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row end nowrap">
        <TextField
          class="grow"
          label={`Or your own dice: ${stage.text}`}
          placeholder={count ? `How many ${count}` : stage.dice > 1 ? 'The faces, such as 5 3 6' : 'The face'}
          value={text}
          onChange={setText}
          required
        />
        <Button submit>Use</Button>
      </div>
      {stage.counts && (
        <Segmented
          class="compact"
          bare
          label="What you will type"
          value={counting ? 'count' : 'faces'}
          onChange={(what) => setCounting(what === 'count')}
          options={[
            { value: 'faces', label: 'Every face' },
            { value: 'count', label: `Just the ${stage.counts}` },
          ]}
        />
      )}
      <ProblemNote problem={problem} />
    </form>
  );
}

export function RollPrompt({ battle, prompt, rule }: RollProps & { rule: (ruling: Ruling) => void }): JSX.Element {
  const { send } = battle;
  const forced = (label: string, action: { type: string; pass?: boolean }): JSX.Element => (
    <Button onClick={() => send(action)}>{label}</Button>
  );
  return (
    <>
      {prompt.throws.map((thrown, index) => (
        <div key={index} class="row modifiers">
          <span>
            {prompt.throws.length > 1 && `${thrown.unit}: `}
            <b>
              {withCommas(thrown.dice)}d{thrown.sides}
            </b>
          </span>
          {thrown.modifiers.map(({ name, value, on }) => (
            <label key={name} class="modifier">
              <input
                type="checkbox"
                checked={on}
                onChange={() => send({ type: 'switch', name, on: !on, throw: index })}
              />
              <span>
                <b>{signed(value)}</b> {name}
              </span>
            </label>
          ))}
          <Button small kind="quiet" icon="plus" onClick={() => rule({ id: 'modifier', values: { throw: index } })}>
            Modifier
          </Button>
        </div>
      ))}
      <Chances prompt={prompt} />
      <div class="row nowrap">
        <Button kind="primary" class="grow lead" icon="dice" onClick={() => send({ type: 'go' })}>
          Roll <kbd aria-hidden>R</kbd>
        </Button>
        <Menu icon="gavel" label="Overrule this roll">
          {prompt.is_test && forced('It passes', { type: 'force', pass: true })}
          {prompt.is_test && forced('It fails', { type: 'force', pass: false })}
          {forced('Skip it', { type: 'skip' })}
        </Menu>
      </div>
      <RealDice battle={battle} prompt={prompt} />
    </>
  );
}
