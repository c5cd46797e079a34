import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Menu, percent, ProblemNote, Select, signed, TextField, withCommas } from '../../ui';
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
            <small>{prompt.mean === undefined ? label : label.replace(/ injur\w+/, '')}</small>
          </li>
        ))}
      </ul>
      {prompt.mean !== undefined && (
        <small class="mean">injuries, {withCommas(Math.round(prompt.mean * 10) / 10)} on average</small>
      )}
    </div>
  );
}

function RealDice({ battle, prompt }: RollProps): JSX.Element {
  const { stage } = prompt;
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
      <small aria-hidden>Or your own dice{(stage.counts || prompt.throws.length > 1) && `: ${stage.text}`}</small>
      <div class="row nowrap">
        <TextField
          bare
          class="grow"
          label={`Or your own dice: ${stage.text}`}
          placeholder={count ? `How many ${count}` : stage.dice > 1 ? 'Such as 5 3 6' : 'The face'}
          value={text}
          onChange={setText}
          required
        />
        {stage.counts && (
          <Select
            bare
            class="what"
            label="What you will type"
            value={counting ? 'count' : 'faces'}
            onChange={(what) => setCounting(what === 'count')}
            options={['faces', { value: 'count', label: stage.counts }]}
          />
        )}
        <Button submit>Use</Button>
      </div>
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
      {/* First, so that it stays under the pointer from one roll to the next. */}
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
      {prompt.throws.map((thrown, index) => (
        <div key={index} class="row modifiers">
          <span>
            {prompt.throws.length > 1 && `${thrown.unit}: `}
            <b>
              {withCommas(thrown.dice)}d{thrown.sides}
            </b>{' '}
            {thrown.aim}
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
      <RealDice battle={battle} prompt={prompt} />
    </>
  );
}
