import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { change, hrefHere, navigate, useQuery } from '../../frame';
import { Button, FileButton, Menu, ProblemNote, Select } from '../../ui';
import type { Entry, PageCard } from '../annals/entries';
import { Entries } from '../annals/EntryView';
import { hasDraft, Writing } from '../annals/Writing';
import { giveOrder, type Outcome, perform } from '../orders';
import { PageLink, Told } from '../Told';
import { Facts } from './Facts';
import { Portrait } from './Portrait';

export const pageKinds = ['person', 'place', 'faction', 'thing'];

interface Page extends PageCard {
  written: boolean;
  text: string;
  html: string;
  entries: Entry[];
  more_entries: boolean;
  pages: PageCard[];
}

function renamePage(name: string, done: (to: string) => void): void {
  giveOrder({
    title: `Rename ${name}`,
    action: 'Rename',
    command: 'page rename',
    fixed: { name },
    fields: [{ name: 'to', label: 'New name', value: name, required: true, wide: true, hint: 'Every link follows.' }],
    unforeseen: true,
    done: (outcome) => done((outcome as Outcome & { page: Page }).page.name),
  });
}

function Revising({ page, onClose }: { page: Page; onClose: () => void }): JSX.Element {
  const [kind, setKind] = useState(page.kind);
  const save = (text: string, was: string): Promise<unknown> =>
    change('page write', { name: page.name, text: [text], replace: true, was, kind });
  return (
    <Writing
      draft={`page/${page.name}`}
      label="The page"
      saved={page.text}
      action="Save"
      onSave={save}
      onClose={onClose}
    >
      <Select label="About a" bare options={pageKinds} value={kind} onChange={setKind} />
    </Writing>
  );
}

function PageOrders({ page: { name, portrait } }: { page: Page }): JSX.Element {
  const hang = (upload: File): Promise<unknown> => perform('page portrait', { name }, { upload });
  return (
    <>
      <FileButton icon="picture" accept="image/png,image/jpeg,image/webp" onFile={hang}>
        Portrait
      </FileButton>
      <Menu label="More for this page">
        <Button
          icon="edit"
          onClick={() => renamePage(name, (to) => navigate(hrefHere('pages', to), { replace: true }))}
        >
          Rename
        </Button>
        {portrait && (
          <Button icon="hidden" onClick={() => perform('page portrait', { name, remove: true })}>
            Take the portrait down
          </Button>
        )}
        <Button icon="trash" onClick={() => perform('page remove', { name })}>
          Remove the page
        </Button>
      </Menu>
    </>
  );
}

export function PageView({ name }: { name: string }): JSX.Element {
  const [limit, setLimit] = useState(20);
  const { data: page, problem } = useQuery<Page>('page', { name, limit });
  const [revising, setRevising] = useState(() => hasDraft(`page/${name}`));
  useLayoutEffect(() => void scrollTo(0, 0), []);
  if (!page) return <ProblemNote problem={problem} />;
  return (
    <div class="page narrow">
      <article class="leaf stack">
        <div class="page-head">
          <div class="grow">
            <p class="rubric">{page.written ? `A ${page.kind}` : 'Not yet written'}</p>
            <h2>{page.name}</h2>
            <Facts name={page.name} kind={page.kind} />
          </div>
          <Portrait {...page} />
        </div>
        {revising ? (
          <Revising page={page} onClose={() => setRevising(false)} />
        ) : (
          <>
            {page.text && <Told html={page.html} />}
            <div class="row no-print">
              <Button kind={page.text ? 'plain' : 'primary'} icon="quill" onClick={() => setRevising(true)}>
                {page.text ? 'Revise' : 'Write this page'}
              </Button>
              {page.written && <PageOrders page={page} />}
            </div>
          </>
        )}
      </article>
      {page.pages.length > 0 && (
        <p class="prose">
          Named on the pages of{' '}
          {page.pages.map((other, index) => [index > 0 && ', ', <PageLink key={other.name} name={other.name} />])}.
        </p>
      )}
      {page.entries.length > 0 && (
        <section class="stack">
          <h2 class="heading">In the annals</h2>
          <Entries entries={page.entries} />
          {page.more_entries && <Button onClick={() => setLimit(limit * 5)}>Show earlier</Button>}
        </section>
      )}
    </div>
  );
}
