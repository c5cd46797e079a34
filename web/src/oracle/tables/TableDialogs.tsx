import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { change, fileArgument, href, navigate, refresh } from '../../frame';
import { call, Problem } from '../../transport';
import { counted, FileButton, FormDialog, Switch, TextField, toast } from '../../ui';
import { Preview, type TextFile } from './Preview';
import type { Reading, Table } from './tables';

// A browser's text box grows slow past this.
const longestShown = 300_000;
const example = 'd6 Trouble on the road\n1-3 2d6 deserters\n4-5 A toll of {d6*10} coins\n6 {Person}';
const slots = 'In a row, {2d6} rolls dice, {Name} rolls another table and {this|that} picks one.';

export function ImportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [file, setFile] = useState<TextFile>({ name: '', text: '' });
  const [collection, setCollection] = useState('');
  const [replace, setReplace] = useState(false);
  const choose = async (chosen: File): Promise<void> => {
    if (chosen.size > 20e6) throw new Problem(413, `${chosen.name} is over the limit of 20 MB`, 'Split it.');
    setFile(await fileArgument(chosen));
  };
  const save = async (): Promise<void> => {
    // The preview has shown the warnings already.
    const { tables } = await call<Reading>('tables import', { file, replace, collection: collection || undefined });
    toast(`Saved ${counted(tables.length, 'table')} in ${tables[0].collection}`);
    refresh();
    navigate(href('tables', tables[0].id));
  };
  const long = file.text.length > longestShown;
  return (
    <FormDialog
      wide
      title="Add tables"
      action="Save"
      onSubmit={save}
      onClose={onClose}
      extra={
        <FileButton icon="upload" onFile={choose}>
          Choose a file
        </FileButton>
      }
    >
      <div class="table-editing">
        <div class="stack">
          <TextField
            label={file.name || 'Paste or type'}
            hint={`Markdown, CSV, a list, Foundry VTT or Datasworn. ${slots}`}
            rows={12}
            placeholder={long ? 'This file is too long to show here.' : example}
            value={long ? '' : file.text}
            onChange={(text) => setFile({ name: long || !text ? '' : file.name, text })}
          />
          <TextField
            label="Collection"
            placeholder={file.name.replace(/\.[^.]*$/, '') || 'Pasted'}
            value={collection}
            onChange={setCollection}
          />
          <Switch label="Replace tables of the same name" value={replace} onChange={setReplace} />
        </div>
        <Preview file={file} />
      </div>
    </FormDialog>
  );
}

export function EditDialog({ table, onClose }: { table: Table; onClose: () => void }): JSX.Element {
  const [text, setText] = useState(table.markdown ?? '');
  const file = { name: '', text };
  const save = async (): Promise<void> => {
    const { tables } = await change<Reading>('tables edit', { name: table.id, file });
    navigate(href('tables', tables[0].id));
  };
  return (
    <FormDialog wide title={`Edit ${table.name}`} action="Save" onSubmit={save} onClose={onClose}>
      <div class="table-editing">
        <TextField
          label="The table"
          hint={table.own ? slots : `${slots} Your version takes the place of the built-in one until you remove it.`}
          rows={18}
          value={text}
          onChange={setText}
        />
        <Preview file={file} />
      </div>
    </FormDialog>
  );
}
