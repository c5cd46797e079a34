import type { JSX } from 'preact';
import type { Cell, CombatTable } from '../types';

interface CombatGridProps {
  table: CombatTable;
  /** The row about to be read, or the cell that was. */
  read?: Cell;
  /** Leaves out every other row. */
  rowAlone?: boolean;
}

export function CombatGrid({ table, read, rowAlone }: CombatGridProps): JSX.Element {
  return (
    <table class="combat-table">
      <caption class={rowAlone ? 'sr-only' : 'eyebrow'}>SP lost, by the striker’s SP and a d6</caption>
      <thead>
        <tr>
          <th scope="col">SP</th>
          {table[0].slice(1).map((_, column) => (
            <th key={column} scope="col">
              {column + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map(
          ([strength, ...losses], row) =>
            (!rowAlone || row === read?.row) && (
              <tr key={row} class={row === read?.row ? 'read' : undefined}>
                <th scope="row">{strength.replace('-', '–')}</th>
                {losses.map((loss, column) => (
                  <td key={column}>{row === read?.row && column + 1 === read.column ? <mark>{loss}</mark> : loss}</td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
