import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenParty } from '../campaign/company';
import { act } from '../frame';
import type { Arguments } from '../transport';
import { Button, NumberField, Segmented, Select, TextField } from '../ui';
import { addResult, type Answer } from './results';
import { useFocus } from './useFocus';

const likelihoods = [
  { value: 'unlikely', label: 'Unlikely' },
  { value: 'even', label: 'Even' },
  { value: 'likely', label: 'Likely' },
  { value: 'chance', label: 'Percent' },
];

const otherRolls = [
  { label: 'Scene', command: 'oracle scene', words: 'question', title: 'How the scene changes' },
  { label: 'Event', command: 'oracle event', words: 'question', title: 'Something happens' },
  { label: 'Prompt', command: 'oracle prompt', words: 'question', title: 'An action and a theme' },
  { label: 'Reaction', command: 'oracle reaction', words: 'who', title: 'Type a name to add your standing with it' },
];

export function Ask(): JSX.Element {
  const form = useFocus();
  const [question, setQuestion] = useState('');
  const [likelihood, setLikelihood] = useState('even');
  const [very, setVery] = useState('');
  const [chance, setChance] = useState<number | undefined>(50);
  const [modifier, setModifier] = useState<number>();
  const [dice, setDice] = useState('');
  const leans = likelihood.endsWith('likely');

  const put = async (command: string, words: string, more: Arguments = {}): Promise<void> => {
    const answer = await act<Answer>(command, { [words]: [question], dice, party: chosenParty.value, ...more });
    if (!answer) return;
    addResult({ answer });
    // What was typed while the answer was on its way is the next question.
    setQuestion((typed) => (typed === question ? '' : typed));
    setDice('');
  };
  const ask = (event: Event): void => {
    event.preventDefault();
    void put(
      'ask',
      'question',
      likelihood === 'chance' ? { chance } : { likelihood: (leans ? very : '') + likelihood },
    );
  };

  return (
    <form ref={form} class="stack" onSubmit={ask}>
      <div class="row end nowrap">
        <TextField
          class="grow"
          label="Question"
          placeholder="Is the ford guarded?"
          value={question}
          onChange={setQuestion}
        />
        <Button kind="primary" submit>
          Ask
        </Button>
      </div>
      <div class="row nowrap">
        <Segmented bare label="Likelihood" options={likelihoods} value={likelihood} onChange={setLikelihood} />
        {leans && (
          <Select
            bare
            class="grow"
            label="How much so"
            value={very}
            onChange={setVery}
            options={[
              { value: '', label: 'Fairly' },
              { value: 'very ', label: 'Very' },
            ]}
          />
        )}
        {likelihood === 'chance' && (
          <NumberField
            bare
            required
            class="grow"
            label="Chance in a hundred"
            min={0}
            max={100}
            value={chance}
            onChange={setChance}
          />
        )}
      </div>
      <div class="even-buttons">
        {otherRolls.map(({ label, command, words, title }) => (
          <Button key={label} title={title} onClick={() => put(command, words, words === 'who' ? { modifier } : {})}>
            {label}
          </Button>
        ))}
      </div>
      <details>
        <summary>Your own dice, and a modifier</summary>
        <div class="fields">
          <TextField label="Faces rolled" placeholder="4 2" value={dice} onChange={setDice} />
          <NumberField label="Add to a reaction" value={modifier} onChange={setModifier} />
        </div>
      </details>
    </form>
  );
}
