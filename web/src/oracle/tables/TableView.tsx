import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { act, download, href, navigate, useKeys, useQuery } from '../../frame';
import { Button, confirmed, Menu, NumberField, ProblemNote, Select, TextField, toast } from '../../ui';
import { AnswerWords } from '../ResultCards';
import { Rows } from './Rows';
import { EditDialog } from './TableDialogs';
import { type Drawn, rollOn, type Table } from './tables';

const wholeRow = '';
const eachColumn = '\n';

async function remove(table: Table): Promise<void> {
  const name = [table.id];
  if (!(await act('tables remove', { name }))) return;
  toast(`Removed ${table.name}`, { action: { label: 'Undo', run: () => act('tables restore', { name }) } });
  navigate(href('tables'));
}

async function removeCollection(collection: string): Promise<void> {
  const sure = await confirmed(`Remove ${collection}?`, 'Every table in it goes, with your edits.', 'Remove');
  if (sure && (await act('tables remove', { collection }))) navigate(href('tables'));
}

export function TableView({ id }: { id: string }): JSX.Element | null {
  const { data: table, problem } = useQuery<Table>('tables show', { name: [id] });
  const [modifier, setModifier] = useState<number>();
  const [dice, setDice] = useState('');
  const [column, setColumn] = useState(wholeRow);
  const [drawn, setDrawn] = useState<Drawn>();
  const [editing, setEditing] = useState(false);
  const roll = async (event?: Event): Promise<void> => {
    event?.preventDefault();
    const reading = column === eachColumn ? { each: true } : { column: column || undefined };
    setDrawn(await rollOn(id, { modifier, dice, ...reading }));
    setDice('');
  };
  useKeys({ r: roll });
  if (problem) return <ProblemNote problem={problem} />;
  if (!table) return null;
  const { collection } = table;
  return (
    <section class="stack">
      <a class="only-on-phone" href={href('tables')}>
        All tables
      </a>
      <div class="heading">
        <h2>{table.name}</h2>
        <span class="badge">{table.own ? collection : 'Built in'}</span>
        <Button icon="edit" onClick={() => setEditing(true)}>
          Edit
        </Button>
        <Menu label="More">
          <Button
            icon="download"
            onClick={() => download('tables export', { name: [id] }, { name: `${table.name}.md` })}
          >
            Export as Markdown
          </Button>
          {table.own && (
            <>
              <Button
                icon="download"
                onClick={() => download('tables export', { collection }, { name: `${collection}.md` })}
              >
                Export the collection
              </Button>
              <Button icon="undo" onClick={() => act('tables restore', { name: [id] })}>
                Take back the last edit
              </Button>
              <Button icon="trash" onClick={() => remove(table)}>
                Remove
              </Button>
              <Button icon="trash" onClick={() => removeCollection(collection)}>
                Remove the collection
              </Button>
            </>
          )}
        </Menu>
      </div>
      <form class="row end" onSubmit={roll}>
        <Button kind="primary" icon="dice" title="Roll (r)" submit>
          Roll {table.dice}
        </Button>
        <NumberField class="short" label="Modifier" value={modifier} onChange={setModifier} />
        <TextField class="short" label="Own dice" value={dice} onChange={setDice} />
        {table.columns.length > 0 && (
          <Select
            label="Read"
            value={column}
            onChange={setColumn}
            options={[
              { value: wholeRow, label: 'The whole row' },
              { value: eachColumn, label: 'Each column apart' },
              ...table.columns.filter(Boolean),
            ]}
          />
        )}
      </form>
      <div role="log" aria-label="Result">
        {drawn && (
          <div class="card result">
            <AnswerWords answer={drawn} />
          </div>
        )}
      </div>
      <Rows table={table} rolled={column === eachColumn ? undefined : drawn?.total} />
      {editing && <EditDialog table={table} onClose={() => setEditing(false)} />}
    </section>
  );
}
