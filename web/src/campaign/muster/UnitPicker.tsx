import './picker.css';
import type { JSX } from 'preact';
import { NumberField, withCommas } from '../../ui';
import { armsOf, type Unit } from './roster';

export type Counts = Record<string, number | undefined>;

/** The chosen as a command takes them: a whole unit by its name, and a part as "Pikes=10". */
export const drawnUnits = (units: Unit[], counts: Counts, most: (unit: Unit) => number): string[] =>
  units.flatMap((unit) => {
    const count = counts[unit.name];
    return count ? [count === most(unit) ? unit.name : `${unit.name}=${count}`] : [];
  });

interface PickerProps {
  units: Unit[];
  most: (unit: Unit) => number;
  counts: Counts;
  onChange: (counts: Counts) => void;
  /** A further control for each unit that is chosen. */
  beside?: (unit: Unit) => JSX.Element;
}

/** Ticks whole units, or takes some of each. */
export function UnitPicker({ units, most, counts, onChange, beside }: PickerProps): JSX.Element {
  return (
    <ul class="list unit-picker">
      {units.map((unit) => {
        const count = counts[unit.name];
        const take = (taken: number | undefined): void => onChange({ ...counts, [unit.name]: taken });
        return (
          <li key={unit.name} class="row nowrap">
            <label class="row nowrap grow">
              <input type="checkbox" checked={Boolean(count)} onChange={() => take(count ? undefined : most(unit))} />
              <span class="grow">
                <strong>{unit.name}</strong> <small>{unit.named ? unit.role : armsOf(unit)}</small>
              </span>
            </label>
            {Boolean(count) && beside?.(unit)}
            {!unit.named && (
              <NumberField
                label={`How many of ${unit.name}`}
                bare
                min={0}
                max={most(unit)}
                placeholder={`of ${withCommas(most(unit))}`}
                value={count}
                onChange={take}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
