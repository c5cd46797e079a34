import './annals.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignProps, hrefHere, navigate, useKeys, useQuery } from '../../frame';
import { Button, ProblemNote, TextField } from '../../ui';
import { withoutLinks } from '../Told';
import { Composer } from './Composer';
import { beginHeading, type Entry } from './entries';
import { Entries } from './EntryView';
import { SearchResults } from './SearchResults';
import { useReadingPlace } from './useReadingPlace';

function Reading({ from }: { from?: string }): JSX.Element {
  const { data, problem, box, onScroll } = useReadingPlace(from);
  return (
    <div ref={box} class="annals-scroll" role="region" aria-label="The annals" tabIndex={0} onScroll={onScroll}>
      <div class="leaf stack loose">
        <ProblemNote problem={problem} />
        {data && <Entries entries={data.entries} marked={from} />}
        {data && !data.more_after && <Composer onBackdated={({ id }) => navigate(hrefHere('annals', id))} />}
      </div>
    </div>
  );
}

function Contents({ go }: { go: (from?: string) => void }): JSX.Element {
  const headings = useQuery<{ headings: Entry[] }>('annals contents').data?.headings ?? [];
  const [date, setDate] = useState('');
  const turn = (event: Event): void => {
    event.preventDefault();
    go(date.trim() || undefined);
  };
  return (
    <nav class="contents stack" aria-label="Contents">
      <ol>
        <li>
          <button onClick={() => go('start')}>The beginning</button>
        </li>
        {headings.map((heading) => (
          <li key={heading.id} class={`is-${heading.topic}`}>
            <button onClick={() => go(heading.id)}>
              <span class="rubric">{heading.topic === 'book' ? heading.label : heading.label?.split(' ')[1]}</span>
              {withoutLinks(heading.line)}
            </button>
          </li>
        ))}
        <li>
          <button onClick={() => go()}>Today</button>
        </li>
      </ol>
      <form onSubmit={turn}>
        <TextField label="Turn to a date" bare placeholder="Turn to a date" value={date} onChange={setDate} />
      </form>
      <div class="row">
        <Button small icon="plus" onClick={() => beginHeading('chapter')}>
          New chapter
        </Button>
        <Button small icon="plus" onClick={() => beginHeading('book')}>
          New Book
        </Button>
      </div>
    </nav>
  );
}

export default function Annals({ rest }: CampaignProps): JSX.Element {
  const [words, setWords] = useState('');
  const [listing, setListing] = useState(false);
  // Counted, so that turning to the same place again scrolls back to it.
  const [turns, setTurns] = useState(0);
  const go = (from?: string): void => {
    navigate(from ? hrefHere('annals', from) : hrefHere('annals'));
    setWords('');
    setListing(false);
    setTurns(turns + 1);
  };
  useKeys({ '/': () => document.querySelector<HTMLElement>('.annals-aside input')?.focus() });
  return (
    <div class="fill">
      <div class={`annals ${listing ? 'listing' : ''}`}>
        <div class="annals-aside">
          <div class="row nowrap">
            <TextField
              class="grow"
              label="Search"
              bare
              placeholder="Search the annals and pages"
              value={words}
              onChange={setWords}
            />
            <Button
              class="contents-toggle"
              icon="list"
              label="Contents"
              pressed={listing}
              onClick={() => setListing(!listing)}
            />
          </div>
          <Contents go={go} />
        </div>
        {words.trim() ? (
          <div class="annals-scroll">
            <SearchResults words={words} onChosen={() => setWords('')} />
          </div>
        ) : (
          <Reading key={`${turns}/${rest[0]}`} from={rest[0]} />
        )}
      </div>
    </div>
  );
}
