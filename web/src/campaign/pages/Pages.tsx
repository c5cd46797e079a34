import './pages.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type CampaignProps, hrefHere, navigate, useQuery } from '../../frame';
import { Button, Empty, ProblemNote, TextField, withCommas } from '../../ui';
import type { PageCard } from '../annals/entries';
import { giveOrder, type Outcome } from '../orders';
import { pageKinds, PageView } from './PageView';
import { Portrait } from './Portrait';

const headings: Record<string, string> = { person: 'People', place: 'Places', faction: 'Factions', thing: 'Things' };

function beginPage(name: string): void {
  giveOrder({
    title: 'A new page',
    action: 'Begin it',
    command: 'page write',
    fields: [
      { name: 'name', label: 'Name', required: true, wide: true, value: name },
      { name: 'kind', label: 'About a', kind: 'segments', options: pageKinds },
    ],
    unforeseen: true,
    done: (outcome) => navigate(hrefHere('pages', (outcome as Outcome & { page: PageCard }).page.name)),
  });
}

function Section({ kind, pages }: { kind: string; pages: PageCard[] }): JSX.Element | null {
  const [shown, setShown] = useState(48);
  if (pages.length === 0) return null;
  return (
    <section class="stack">
      <div class="heading">
        <h2>{headings[kind]}</h2>
        <span class="muted">{withCommas(pages.length)}</span>
      </div>
      <div class="grid">
        {pages.slice(0, shown).map((page) => (
          <a key={page.name} class="card page-card" href={hrefHere('pages', page.name)}>
            <Portrait {...page} />
            <span class="grow">
              <strong>{page.name}</strong>
              <small>{page.opening || 'Nothing written yet'}</small>
            </span>
          </a>
        ))}
      </div>
      {pages.length > shown && <Button onClick={() => setShown(shown * 4)}>Show more</Button>}
    </section>
  );
}

function Index(): JSX.Element {
  const [words, setWords] = useState('');
  const { data, problem } = useQuery<{ pages: PageCard[] }>('pages', { words: [words] }, { delay: words ? 60 : 0 });
  return (
    <div class="page">
      <div class="row nowrap">
        <TextField
          class="grow"
          label="Find a page"
          bare
          placeholder="Find a person, place or faction"
          value={words}
          onChange={setWords}
        />
        <Button kind="primary" icon="plus" onClick={() => beginPage(words)}>
          New page
        </Button>
      </div>
      <ProblemNote problem={problem} />
      {data?.pages.length === 0 && (
        <Empty icon="scroll" title={words ? 'No page has that name' : 'No pages yet'}>
          Everyone who joins and everywhere you go gets a page. So can anything that you put in [[double brackets]].
        </Empty>
      )}
      {pageKinds.map((kind) => (
        <Section key={kind} kind={kind} pages={data?.pages.filter((page) => page.kind === kind) ?? []} />
      ))}
    </div>
  );
}

export default function Pages({ rest }: CampaignProps): JSX.Element {
  return rest[0] ? <PageView key={rest[0]} name={rest[0]} /> : <Index />;
}
