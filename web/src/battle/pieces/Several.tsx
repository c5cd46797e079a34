import type { JSX } from 'preact';

interface SeveralProps {
  label: string;
  hint?: string;
  options: readonly string[];
  value: string[];
  onChange: (value: string[]) => void;
}

/** A choice of any number of a few words. */
export function Several({ label, hint, options, value, onChange }: SeveralProps): JSX.Element {
  const toggle = (option: string): void =>
    onChange(value.includes(option) ? value.filter((each) => each !== option) : [...value, option]);
  return (
    <fieldset class="field span-all">
      <legend>{label}</legend>
      <div class="row modifiers">
        {options.map((option) => (
          <label key={option} class="modifier">
            <input type="checkbox" checked={value.includes(option)} onChange={() => toggle(option)} /> {option}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}
