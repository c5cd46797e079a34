import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Labelled {
  label: string;
  hint?: ComponentChildren;
  /** Leaves the label to screen readers, as in a table's cell. */
  bare?: boolean;
  class?: string;
}

interface Bound<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
  required?: boolean;
  autofocus?: boolean;
  placeholder?: string;
}

type Control = (ties: { id: string; 'aria-describedby'?: string }) => JSX.Element;

/** A label and a hint, tied to any control. */
export function Field({
  label,
  hint,
  bare,
  class: more = '',
  children,
}: Labelled & { children: Control }): JSX.Element {
  const id = useId();
  return (
    <div class={`field ${more}`}>
      <label for={id} class={bare ? 'sr-only' : undefined}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

function plainAttributes<Value>(
  props: Bound<Value>,
): Partial<Pick<Bound<Value>, 'disabled' | 'required' | 'autofocus' | 'placeholder'>> {
  const { disabled, required, autofocus, placeholder } = props;
  return { disabled, required, autofocus, placeholder };
}

/** With `rows` it takes several lines. */
export function TextField(props: Bound<string> & { rows?: number; suggestions?: string[] }): JSX.Element {
  const { value, onChange, rows, suggestions } = props;
  const onInput = (event: Event): void => onChange((event.target as HTMLInputElement).value);
  const shared = { ...plainAttributes(props), value, onInput };
  return (
    <Field {...props}>
      {(ties) =>
        rows ? (
          <textarea {...ties} {...shared} rows={rows} />
        ) : (
          <>
            <input {...ties} {...shared} type="text" autocomplete="off" list={suggestions && `${ties.id}-list`} />
            {suggestions && (
              <datalist id={`${ties.id}-list`}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

/** An empty field is undefined. */
export function NumberField(
  props: Bound<number | undefined> & { min?: number; max?: number; step?: number | 'any' },
): JSX.Element {
  const { value, onChange, min, max, step } = props;
  // What is half typed, such as "0.", stays as it is until the field is left.
  const [typed, setTyped] = useState<string>();
  const numberOf = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  const shown = typed !== undefined && (typed === '' || numberOf(typed) === value) ? typed : (value ?? '');
  return (
    <Field {...props}>
      {(ties) => (
        <input
          {...ties}
          {...plainAttributes(props)}
          {...{ min, max, step }}
          type="number"
          value={shown}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(numberOf(currentTarget.value));
          }}
        />
      )}
    </Field>
  );
}

export type Option<Value extends string> = Value | { value: Value; label: string };

const spelled = <Value extends string>(option: Option<Value>): { value: Value; label: string } =>
  typeof option === 'string' ? { value: option, label: option } : option;

export function Select<Value extends string>(props: Bound<Value> & { options: readonly Option<Value>[] }): JSX.Element {
  return (
    <Field {...props}>
      {(ties) => (
        <select
          {...ties}
          {...plainAttributes(props)}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as Value)}
        >
          {props.options.map(spelled).map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, of which one is chosen. */
export function Segmented<Value extends string>(
  props: Bound<Value> & { options: readonly Option<Value>[] },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`field ${props.class ?? ''}`} disabled={props.disabled}>
      <legend class={props.bare ? 'sr-only' : undefined}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(spelled).map(({ value, label }) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}

export function Switch({ label, hint, value, onChange, disabled, class: more = '' }: Bound<boolean>): JSX.Element {
  return (
    <label class={`switch ${more}`}>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
