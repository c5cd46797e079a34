import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, counted } from '../../ui';
import type { Row, Table } from './tables';

const rowsAtOnce = 200;

const rangeOf = ({ min, max }: Row): string => (min === max ? `${min}` : `${min}${min < 0 ? ' to ' : '–'}${max}`);

/** The row that holds `rolled` is marked. */
export function Rows({ table, rolled }: { table: Table; rolled?: number }): JSX.Element {
  const [most, setMost] = useState(rowsAtOnce);
  const rows = table.rows.slice(0, most);
  const columns = table.columns.length > 0 ? table.columns : ['Result'];
  return (
    <div class="scroll-x" tabIndex={0}>
      <table class="table table-rows">
        <thead>
          <tr>
            <th>{table.dice}</th>
            {columns.map((column, index) => (
              <th key={index}>{column || 'Result'}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={index}
              class={rolled !== undefined && row.min <= rolled && rolled <= row.max ? 'rolled' : undefined}
            >
              <th scope="row">{rangeOf(row)}</th>
              {((columns.length > 1 && row.cells) || [row.text]).map((cell, column, cells) => (
                <td key={column}>
                  {cell}
                  {column === cells.length - 1 && row.then && <small> → {row.then.join('; ')}</small>}
                  {column === cells.length - 1 && row.note && <small> {row.note}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.size && (
        <p class="row muted">
          And {counted(table.size - rows.length, 'more row')}.
          {rows.length < table.rows.length && (
            <Button small onClick={() => setMost(most * 5)}>
              Show more
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
