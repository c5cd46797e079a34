import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { beginDraft } from '../battle/library/begin';
import { chosenParty } from '../campaign/company';
import { act, currentCampaign, hrefHere, navigate } from '../frame';
import { Button, counted, Die, Icon, TextField, withCommas } from '../ui';
import {
  amendResult,
  type Answer,
  type Invention,
  type Kept,
  type Result,
  results,
  type Roll,
  type RolledDie,
} from './results';

const mostDiceDrawn = 100;
const longestHeadline = 40;

const keepings: Record<string, string> = {
  person: 'Make a person',
  name: 'Make a person',
  settlement: 'Make a place',
  feature: 'Make a place',
  faction: 'Give it a page',
  contract: 'Take the contract',
  force: 'Give battle',
};

export function AnswerWords({ answer }: { answer: Answer }): JSX.Element {
  const tone = answer.yes === undefined ? '' : answer.yes ? 'yes' : 'no';
  return (
    <>
      <p class="asked">{answer.question}</p>
      <p class={answer.answer.length > longestHeadline ? 'told' : `verdict ${tone}`}>{answer.answer}</p>
      {answer.note && <p class="told">{answer.note}</p>}
      {answer.twist && <p class="twist">{answer.twist}</p>}
      <small class="muted">{[answer.odds, answer.dice].filter(Boolean).join('; ')}</small>
    </>
  );
}

/** An answer is in the annals already, and gains the words. A roll goes in only now, with or without any. */
function Reading({ result }: { result: Result }): JSX.Element {
  const [text, setText] = useState('');
  const { answer, roll } = result;
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const written = roll
      ? act('oracle roll', { expression: [roll.expression], seed: roll.seed, reading: text, party: chosenParty.value })
      : act('annals edit', { entry: answer?.entry, text: [text] });
    if (await written) amendResult(result.key, { reading: text || 'It is in the annals.' });
  };
  if (result.reading) return <p class="told reading">{result.reading}</p>;
  return (
    <form class="row nowrap" onSubmit={save}>
      <TextField
        bare
        required={!roll}
        class="grow"
        label="Your reading"
        placeholder="Your reading, for the annals"
        value={text}
        onChange={setText}
      />
      <Button icon="quill" label="Write it in the annals" submit />
    </form>
  );
}

function linkTo({ page, contract, battle, entry }: Kept): string {
  if (battle) return hrefHere('battle', battle);
  if (contract) return hrefHere('contracts');
  return page ? hrefHere('pages', page) : hrefHere('annals', entry ?? '');
}

function InventionWords({ result, made, close }: { result: Result; made: Invention; close: () => void }): JSX.Element {
  const keep = async (): Promise<void> => {
    const kept = await act<Kept>('keep', { result: made });
    amendResult(result.key, { kept });
    if (!kept?.battle) return;
    navigate(linkTo(kept));
    close();
  };
  // With no company to take the field, the player starts from a band of like numbers in the builder.
  const build = async (units: NonNullable<Invention['units']>): Promise<void> => {
    const ours = { name: 'Our company', side: 'Company', count: units.reduce((sum, { count }) => sum + count, 0) };
    await beginDraft({
      title: made.name,
      kind: 'skirmish',
      unit: [ours, ...units.map((unit) => ({ ...unit, side: 'Enemy' }))],
    });
    close();
  };
  const { units } = made;
  return (
    <>
      <p class="eyebrow">{made.kind}</p>
      {made.name && <p class="verdict">{made.name}</p>}
      {made.facts?.split('; ').map((fact) => (
        <small key={fact} class="muted">
          {fact}
        </small>
      ))}
      {made.text && <p class="told">{made.text}</p>}
      {made.patron && (
        <>
          <p class="told">
            <strong>{made.patron}.</strong> {made.patron_text}
          </p>
          <details>
            <summary>The catch</summary>
            <p class="twist">{made.complication}</p>
          </details>
        </>
      )}
      {result.kept && (
        <a href={linkTo(result.kept)} onClick={close}>
          <Icon name="check" /> Kept: open it
        </a>
      )}
      {!result.kept && (result.campaign || units) && (
        <Button small onClick={() => (units && !result.campaign ? build(units) : keep())}>
          {keepings[made.kind] ?? 'Write it in the annals'}
        </Button>
      )}
    </>
  );
}

function ThrownDie({ die, name }: { die: RolledDie; name: string }): JSX.Element {
  const sides = Number(name.slice(1)) || 0;
  const mark = die.dropped ? 'dropped' : die.success ? 'hit' : undefined;
  return (
    <>
      {die.rerolled?.slice(-3).map((face, index) => (
        <Die key={index} sides={sides} face={face} mark="dropped" size="small" />
      ))}
      <Die sides={sides} face={die.face} mark={mark} />
      {die.value !== die.face && <small>={die.value}</small>}
      {die.exploded && <strong title="Exploded">!</strong>}
    </>
  );
}

function RollWords({ roll }: { roll: Roll }): JSX.Element {
  return (
    <>
      <div class="row nowrap">
        <p class="asked grow">{roll.expression}</p>
        <p class="verdict total">{withCommas(roll.total)}</p>
      </div>
      {roll.pools.map(({ die: name, dice }, pool) => (
        <div key={pool} class="dice tumble">
          {dice.slice(0, mostDiceDrawn).map((die, index) => (
            <ThrownDie key={index} die={die} name={name} />
          ))}
          {dice.length > mostDiceDrawn && <small>and {counted(dice.length - mostDiceDrawn, 'more', 'more')}</small>}
        </div>
      ))}
    </>
  );
}

/** The latest first. */
export function Results({ close }: { close: () => void }): JSX.Element {
  const here = results.use().filter(({ campaign }) => campaign === currentCampaign());
  return (
    <div class="stack" role="log" aria-label="Results">
      {here.map((result) => (
        <div key={result.key} class="card result">
          {result.answer && <AnswerWords answer={result.answer} />}

          {result.invention && <InventionWords result={result} made={result.invention} close={close} />}
          {result.roll && <RollWords roll={result.roll} />}
          {(result.answer?.entry || (result.roll && result.campaign)) && <Reading result={result} />}
        </div>
      ))}
    </div>
  );
}
