import type { JSX } from 'preact';
import { Button, NumberField, Select, TextField } from '../../ui';
import type { ArmsWords } from '../muster/roster';
import { type Posture, PostureField, postureKeys } from './Posture';

/** A unit that is not on the roster: an enemy or an ally. */
export interface Stranger {
  name: string;
  count?: number;
  type: string;
  weapon: string;
  armor: string;
  training: string;
  posture: Posture;
}

export function newStranger({ defaults }: ArmsWords, name: string, count: number): Stranger {
  const { type, armor, training } = defaults;
  return { name, count, type, weapon: '', armor, training, posture: '' };
}

export const asScenarioUnit = ({ weapon, posture, ...unit }: Stranger): object => ({
  ...unit,
  ...(weapon && { weapon }),
  ...postureKeys(posture),
});

interface RowProps {
  unit: Stranger;
  words: ArmsWords;
  duel: boolean;
  onChange: (unit: Stranger) => void;
  onRemove?: () => void;
}

function StrangerRow({ unit, words, duel, onChange, onRemove }: RowProps): JSX.Element {
  const bound = <Key extends keyof Stranger>(key: Key) => ({
    value: unit[key],
    onChange: (value: Stranger[Key]): void => onChange({ ...unit, [key]: value }),
  });
  const weapons = duel ? words.weapons : (words.types.find(({ name }) => name === unit.type)?.weapons ?? []);
  return (
    <li class="stranger">
      <TextField label={duel ? 'Name' : 'Unit'} {...bound('name')} />
      <NumberField label="How many" min={1} {...bound('count')} />
      <Button kind="quiet" icon="trash" label={`Remove ${unit.name}`} disabled={!onRemove} onClick={onRemove} />
      <div class="fields stranger-arms">
        {!duel && (
          <Select
            label="Type"
            options={words.types.map(({ name }) => name)}
            value={unit.type}
            onChange={(type) => onChange({ ...unit, type, weapon: '' })}
          />
        )}
        <Select label="Weapon" options={[{ value: '', label: 'The usual' }, ...weapons]} {...bound('weapon')} />
        <Select label="Armor" options={words.armor} {...bound('armor')} />
        <Select label="Training" options={words.training} {...bound('training')} />
        {!duel && <PostureField label="Begins" {...bound('posture')} />}
      </div>
    </li>
  );
}

interface StrangersProps extends Pick<RowProps, 'words' | 'duel'> {
  /** What a new one is called, before its number. */
  called: string;
  /** What the button that adds one says. */
  adding: string;
  fewest: number;
  units: Stranger[];
  onChange: (units: Stranger[]) => void;
}

export function Strangers({ called, adding, fewest, units, onChange, words, duel }: StrangersProps): JSX.Element {
  const add = (): void => onChange([...units, newStranger(words, `${called} ${units.length + 1}`, duel ? 1 : 10)]);
  return (
    <>
      {units.length > 0 && (
        <ul class="list" aria-label={called}>
          {units.map((unit, index) => (
            <StrangerRow
              key={index}
              {...{ unit, words, duel }}
              onChange={(changed) => onChange(units.with(index, changed))}
              onRemove={units.length > fewest ? () => onChange(units.toSpliced(index, 1)) : undefined}
            />
          ))}
        </ul>
      )}
      <Button small icon="plus" onClick={add}>
        {adding}
      </Button>
    </>
  );
}
