import './entries.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change, hrefHere } from '../../frame';
import { Button, Icon, type IconName, Menu, TextField } from '../../ui';
import { perform } from '../orders';
import { Told } from '../Told';
import { beginHeading, type Entry } from './entries';
import { hasDraft, Writing } from './Writing';

const topicIcons: Record<string, IconName> = {
  battle: 'swords',
  camp: 'tent',
  contract: 'scroll',
  discovery: 'eye',
  faction: 'crown',
  map: 'map',
  march: 'compass',
  muster: 'people',
  oracle: 'oracle',
  party: 'tent',
  rules: 'gavel',
  rumour: 'eye',
  supply: 'grain',
  thread: 'clock',
  time: 'sun',
};

function Revising({ entry, onClose }: { entry: Entry; onClose: () => void }): JSX.Element {
  const [date, setDate] = useState('');
  const [title, setTitle] = useState(entry.line);
  const save = (text: string, was: string): Promise<unknown> =>
    change('annals edit', {
      entry: entry.id,
      text: [text],
      replace: true,
      was,
      ...(date && { date }),
      ...(entry.label && { title }),
    });
  return (
    <>
      {entry.label && <TextField class="retitle" label="Title" value={title} onChange={setTitle} />}
      <Writing draft={entry.id} label="Your words" saved={entry.prose} action="Save" onSave={save} onClose={onClose}>
        <TextField label="Dated" placeholder={entry.date} value={date} onChange={setDate} />
        <Menu label="More for this entry">
          <Button icon="scroll" onClick={() => beginHeading('chapter', entry)}>
            Begin a chapter here
          </Button>
          <Button icon="book" onClick={() => beginHeading('book', entry)}>
            Begin a Book here
          </Button>
          {(entry.label || entry.topic === 'note') && (
            <Button icon="trash" onClick={() => perform('annals remove', { entry: entry.id })}>
              Remove it
            </Button>
          )}
        </Menu>
      </Writing>
    </>
  );
}

function Line({ entry }: { entry: Entry }): JSX.Element {
  return (
    <div class="entry-line">
      <Icon name={topicIcons[entry.topic] ?? 'star'} />
      <div>
        {entry.party && <b>{entry.party}: </b>}
        <Told inline html={entry.line_html} />
        {entry.dice && <span class="entry-dice"> {entry.dice}</span>}
        {entry.battle && [
          ' ',
          <a key="battle" href={hrefHere('battle', entry.battle)}>
            See the battle
          </a>,
        ]}
      </div>
    </div>
  );
}

function EntryView({ entry, dated, marked }: { entry: Entry; dated: boolean; marked: boolean }): JSX.Element {
  const [revising, setRevising] = useState(() => hasDraft(entry.id));
  const classes = ['entry', entry.label && `heading-of-${entry.topic}`, marked && 'marked'];
  return (
    <div class={classes.filter(Boolean).join(' ')} data-entry={entry.id}>
      {dated && (
        <a class="rubric dated entry-date" href={hrefHere('annals', entry.id)}>
          {entry.date} {entry.festival && <i>{entry.festival}</i>}
        </a>
      )}
      <div class="entry-body">
        {entry.label ? (
          <h2>
            <span class="rubric">{entry.label}</span> <Told inline html={entry.line_html} />
          </h2>
        ) : (
          entry.line && <Line entry={entry} />
        )}
        {revising ? (
          <Revising entry={entry} onClose={() => setRevising(false)} />
        ) : (
          <>
            {entry.prose && <Told html={entry.prose_html} />}
            <Button
              kind="quiet"
              small
              icon="quill"
              class="entry-quill no-print"
              label={entry.prose || entry.label ? 'Revise this entry' : 'Write beside this line'}
              onClick={() => setRevising(true)}
            />
          </>
        )}
      </div>
    </div>
  );
}

/** Entries under their dates. */
export function Entries({ entries, marked }: { entries: Entry[]; marked?: string }): JSX.Element {
  return (
    <div class="entries">
      {entries.map((entry, index) => {
        const last = entries[index - 1];
        const dated = !entry.label && (last?.day !== entry.day || Boolean(last.label));
        return <EntryView key={entry.id} entry={entry} dated={dated} marked={entry.id === marked} />;
      })}
    </div>
  );
}
