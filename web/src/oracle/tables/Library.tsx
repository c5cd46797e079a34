import '../oracle.css';
import './library.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href, Store, useQuery, useTitle, type ViewProps } from '../../frame';
import { Button, counted, Empty, ProblemNote, TextField } from '../../ui';
import { ImportDialog } from './TableDialogs';
import type { Listed } from './tables';
import { TableView } from './TableView';

const mostListed = 300;
const sought = new Store('');

function Collections({ chosen }: { chosen?: string }): JSX.Element {
  const words = sought.use();
  const { data, problem } = useQuery<{ tables: Listed[]; found: number }>('tables', {
    words: [words],
    most: mostListed,
  });
  const groups = new Map<string, Listed[]>();
  for (const table of data?.tables ?? []) {
    const heading = table.own ? table.collection : 'Built in';
    groups.set(heading, [...(groups.get(heading) ?? []), table]);
  }
  return (
    <nav class="stack collections" aria-label="Tables">
      <TextField
        bare
        label="Search the tables"
        placeholder="Search"
        value={words}
        onChange={(text) => sought.set(text)}
      />
      <ProblemNote problem={problem} />
      {[...groups].map(([heading, tables]) => (
        <details key={heading} open={words !== '' || groups.size < 4 || tables.some(({ id }) => id === chosen)}>
          <summary>
            <strong>{heading}</strong> <small class="muted">{tables.length}</small>
          </summary>
          <div class="table-choices">
            {tables.map(({ id, name, dice }) => (
              <a key={id} href={href('tables', id)} aria-current={id === chosen && 'page'}>
                <span class="grow">{name}</span>
                <small class="muted">{dice}</small>
              </a>
            ))}
          </div>
        </details>
      ))}
      {data?.found === 0 && <p class="muted">No table has that in its name.</p>}
      {data && data.found > mostListed && (
        <p class="muted">Search to reach {counted(data.found - mostListed, 'more table')}.</p>
      )}
    </nav>
  );
}

export default function Library({ params: { id } }: ViewProps): JSX.Element {
  const [importing, setImporting] = useState(false);
  useTitle('Tables');
  return (
    <div class="page">
      <div class="row">
        <h1 class="grow">Tables</h1>
        <Button kind="primary" icon="plus" onClick={() => setImporting(true)}>
          Add tables
        </Button>
      </div>
      <div class={id ? 'table-library reading' : 'table-library'}>
        <Collections chosen={id} />
        {id ? (
          <TableView key={id} id={id} />
        ) : (
          <Empty icon="table" title="Choose a table, or add your own">
            Paste one from a book or a web page, or open a file. Your tables serve every campaign, and editing a
            built-in one changes what the oracle and the generators say.
          </Empty>
        )}
      </div>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </div>
  );
}
