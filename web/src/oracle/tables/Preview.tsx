import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { counted, Notice, ProblemNote } from '../../ui';
import { Rows } from './Rows';
import type { Reading } from './tables';

const rowsPreviewed = 20;
const mostPreviewed = 50;

export interface TextFile {
  name: string;
  text: string;
}

/** The text as Muster reads it, kept up with the typing. */
export function Preview({ file }: { file: TextFile }): JSX.Element | null {
  const args = file.text.trim() ? { file, rows: rowsPreviewed } : null;
  const { data, problem } = useQuery<Reading>('table', args, { delay: 120, live: false });
  if (problem) return <ProblemNote problem={problem} />;
  if (!data) return null;
  return (
    <section class="stack table-preview" aria-label="Preview" tabIndex={0}>
      <p class="eyebrow">{counted(data.tables.length, 'table')} read</p>
      {data.warnings.slice(0, mostPreviewed).map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {data.tables.slice(0, mostPreviewed).map((table, index) => (
        <details key={index} open={index === 0}>
          <summary>
            <strong>{table.name}</strong> <small class="muted">{counted(table.size, 'row')}</small>
          </summary>
          <Rows table={table} />
        </details>
      ))}
    </section>
  );
}
