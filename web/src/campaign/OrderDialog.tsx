import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../frame';
import { explain, FormDialog, NumberField, Segmented, Select, Switch, TextField } from '../ui';
import { openOrder, type Order, type OrderField, type Outcome, perform, type Value, type Values } from './orders';
import { withoutLinks } from './Told';
import { UpkeepChange } from './upkeep';

function Control(props: { field: OrderField; value: Value; onChange: (value: Value) => void }): JSX.Element {
  const { field, value, onChange } = props;
  const { label, hint, required, placeholder, kind, options, suggestions } = field;
  const wide = field.wide || kind === 'long' || kind === 'switch' || kind === 'segments';
  const shared = { label, hint, required, placeholder, onChange, class: wide ? 'span-all' : '' };
  if (kind === 'switch') return <Switch {...shared} value={Boolean(value)} />;
  if (kind === 'count' || kind === 'amount') {
    return <NumberField {...shared} value={value as number | undefined} step={kind === 'count' ? 1 : 'any'} />;
  }
  const text = String(value ?? '');
  if (options && kind === 'segments') return <Segmented {...shared} value={text} options={options} />;
  if (options) return <Select {...shared} value={text} options={options} />;
  return <TextField {...shared} value={text} suggestions={suggestions} rows={kind === 'long' ? 3 : undefined} />;
}

function firstValue({ value, options }: OrderField): Value {
  const first = options?.[0];
  return value ?? (typeof first === 'object' ? first.value : first);
}

/** What the annals would say of an action, and what it would do to food and pay. */
export function Foresight({ outcome, problem }: { outcome?: Outcome; problem?: Error }): JSX.Element | null {
  if (!outcome && !problem) return null;
  return (
    <div class="foresight stack tight" aria-live="polite">
      {problem ? (
        <p class="objection">{Object.values(explain(problem)).join('. ')}</p>
      ) : (
        <>
          {outcome?.lines.slice(0, 6).map((line) => (
            <p key={line.id}>{withoutLinks(line.text)}</p>
          ))}
          {outcome?.warnings?.map((warning) => (
            <p key={warning} class="objection">
              {warning}
            </p>
          ))}
          {outcome?.party && <UpkeepChange after={outcome.party} />}
        </>
      )}
    </div>
  );
}

function OrderForm({ order }: { order: Order }): JSX.Element {
  const [values, setValues] = useState<Values>(() =>
    Object.fromEntries(order.fields.map((field) => [field.name, firstValue(field)])),
  );
  const [refused, setRefused] = useState<Values>();
  const shown = order.fields.filter((field) => !field.when || field.when(values));
  const isGiven = ({ name }: OrderField): boolean => ![undefined, '', false].includes(values[name] as string);
  const given = Object.fromEntries(shown.filter(isGiven).map(({ name }) => [name, values[name]]));
  const args = { ...order.fixed, ...(order.shape?.(given) ?? given) };
  const foreseen = !order.unforeseen && shown.every((field) => !field.required || isGiven(field));
  const preview = useQuery<Outcome>(order.command, foreseen ? { ...args, preview: true } : null, {
    delay: 120,
    live: false,
  });
  const submit = async (): Promise<void> => {
    const outcome = await perform(order.command, args).catch((problem) => {
      setRefused(values);
      throw problem;
    });
    order.done?.(outcome);
  };
  const { title, action, danger } = order;
  return (
    <FormDialog {...{ title, action, danger }} onSubmit={submit} onClose={() => openOrder.set(null)}>
      <div class="fields">
        {shown.map((field) => (
          <Control
            key={field.name}
            field={field}
            value={values[field.name]}
            onChange={(value) => setValues((last) => ({ ...last, [field.name]: value }))}
          />
        ))}
      </div>
      {refused !== values && <Foresight outcome={preview.data} problem={preview.problem} />}
    </FormDialog>
  );
}

export function OrderDialog(): JSX.Element | null {
  const order = openOrder.use();
  return order && <OrderForm key={order.title} order={order} />;
}
