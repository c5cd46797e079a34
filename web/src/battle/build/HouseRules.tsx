import type { JSX } from 'preact';
import { call } from '../../transport';
import { Button, capitalised, NumberField, Select, Switch, toast, toastProblem } from '../../ui';
import { groupBy } from '../field/layout';
import { Several } from '../pieces/Several';
import { type CombatTable, type HouseRule, mattersIn, type Options } from '../types';
import type { Building } from './Forces';
import { SettledField } from './KeyField';
import { put, type Rules } from './scenario';

function valueAt(rules: Rules | undefined, key: string): unknown {
  return key.split('.').reduce<unknown>((table, part) => (table as Rules | undefined)?.[part], rules);
}

/** Writes a dotted key, and drops the tables that a removal leaves empty. */
function putAt(table: Record<string, unknown>, [part, ...rest]: string[], value: unknown): void {
  if (rest.length > 0) putAt((table[part] ??= {}) as Rules, rest, value);
  else table[part] = value;
  if (rest.length > 0 ? Object.keys(table[part] as Rules).length === 0 : value === undefined) delete table[part];
}

function RuleField({
  rule,
  value,
  onChange,
}: {
  rule: HouseRule;
  value: unknown;
  onChange: (value: unknown) => void;
}): JSX.Element {
  const shared = { label: capitalised(rule.key.replaceAll('_', ' ').replaceAll('.', ': ')), hint: rule.help, onChange };
  const now = value ?? rule.value;
  if (typeof rule.value === 'boolean') return <Switch {...shared} value={now === true} />;
  if (typeof rule.value === 'number')
    return <NumberField {...shared} placeholder={String(rule.value)} value={Number(now)} />;
  if (typeof rule.value === 'string')
    return <Select {...shared} options={rule.choices ?? [rule.value]} value={String(now)} />;
  const items = [now].flat().map(String);
  if (rule.choices) return <Several {...shared} options={rule.choices} value={items} />;
  const parsed = (text: string): unknown[] =>
    text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
  return (
    <SettledField {...shared} value={items.join(', ')} onChange={(text) => onChange(text ? parsed(text) : undefined)} />
  );
}

function TableEditor({
  table,
  changed,
  onChange,
}: {
  table: CombatTable;
  changed: boolean;
  onChange: (table?: CombatTable) => void;
}): JSX.Element {
  const set = (row: number, column: number, text: string): void => {
    const next = structuredClone(table);
    next[row][column] = column === 0 || !/^\d+$/.test(text.trim()) ? text : Number(text);
    onChange(next);
  };
  // The rules' own reader makes sense of what is pasted.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    call<Options>('battle options', { rules: { combat_table: text } }).then(({ combat_table: pasted }) => {
      onChange(pasted);
      toast(`Pasted a table of ${pasted.length} rows`);
    }, toastProblem);
  };
  const lastStrength = Number(String(table.at(-1)?.[0]).match(/\d+/g)?.at(-1) ?? 0);
  return (
    <section class="card stack" aria-label="Combat table">
      <h2>Combat table</h2>
      <p class="muted">
        SP lost, by the striker’s SP and a d6. Change a cell, or paste a whole table of your own into any cell.
      </p>
      <table class="combat-table editable" onPaste={paste}>
        <thead>
          <tr>
            {['SP', 1, 2, 3, 4, 5, 6].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>
                  <input
                    aria-label={column === 0 ? `SP of row ${row + 1}` : `Row ${row + 1}, die ${column}`}
                    value={cell}
                    onInput={(event) => set(row, column, event.currentTarget.value)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button
          small
          icon="plus"
          onClick={() =>
            onChange([
              ...table,
              [`${lastStrength + 1}-${lastStrength + 2}`, ...(table[table.length - 1].slice(1) as number[])],
            ])
          }
        >
          Add a row
        </Button>
        <Button small icon="minus" disabled={table.length < 2} onClick={() => onChange(table.slice(0, -1))}>
          Drop the last
        </Button>
        <Button small icon="undo" disabled={!changed} onClick={() => onChange()}>
          Muster’s own table
        </Button>
      </div>
    </section>
  );
}

/** `usual` is the rules without this scenario's changes. */
export function HouseRules({ scenario, edit, options, usual }: Building & { usual: Options }): JSX.Element {
  const { rules, kind } = scenario;
  const set = (key: string, value: unknown, usualValue?: unknown): void =>
    edit((next) => {
      putAt(
        (next.rules ??= {}),
        key.split('.'),
        JSON.stringify(value) === JSON.stringify(usualValue) ? undefined : value,
      );
      if (Object.keys(next.rules).length === 0) put(next, 'rules', undefined);
    });
  const isChanged = ({ key }: HouseRule): boolean => valueAt(rules, key) !== undefined;
  const field = (rule: HouseRule): JSX.Element => (
    <div key={rule.key} class={`house-rule ${isChanged(rule) ? 'changed' : ''}`}>
      <RuleField rule={rule} value={valueAt(rules, rule.key)} onChange={(value) => set(rule.key, value, rule.value)} />
    </div>
  );
  const relevant = usual.house_rules.filter((rule) => mattersIn(kind, rule) || isChanged(rule));
  const isSwitch = (rule: HouseRule): boolean => typeof rule.value === 'boolean' || !!rule.choices;
  const own = rules?.combat_table;
  return (
    <>
      <section class="card stack" aria-label="Switches">
        <div class="grid">{relevant.filter(isSwitch).map(field)}</div>
      </section>
      {kind === 'mass' && (
        <TableEditor
          table={Array.isArray(own) ? own : options.combat_table}
          changed={own !== undefined}
          onChange={(table) => set('combat_table', table)}
        />
      )}
      {[
        ...groupBy(
          relevant.filter((rule) => !isSwitch(rule)),
          ({ section }) => section,
        ),
      ].map(([section, numbers]) => (
        <details key={section} class="card">
          <summary>
            The numbers: {section.toLowerCase()} {numbers.some(isChanged) && <span class="badge warn">changed</span>}
          </summary>
          <div class="grid numbers">{numbers.map(field)}</div>
        </details>
      ))}
    </>
  );
}
