import type { JSX } from 'preact';
import { NumberField, Segmented, Switch } from '../../ui';

export interface Ground {
  distance?: number;
  rough?: boolean;
  surprise?: '' | 'surprised' | 'ambush';
}

const surprises = [
  { value: '', label: 'Nobody' },
  { value: 'surprised', label: 'We are' },
  { value: 'ambush', label: 'They are' },
] as const;

/** What the player leaves alone stays as the map has it, which is `usual`. */
export function GroundFields(props: {
  skirmish: boolean;
  ground: Ground;
  usual?: Ground;
  onChange: (ground: Ground) => void;
}): JSX.Element {
  const { skirmish, ground, usual, onChange } = props;
  return (
    <>
      <Segmented
        label="Surprised"
        options={surprises}
        value={ground.surprise ?? ''}
        onChange={(surprise) => onChange({ ...ground, surprise })}
      />
      {skirmish && (
        <>
          <NumberField
            class="battle-distance"
            label="Moves apart"
            min={0}
            placeholder={String(usual?.distance ?? 1)}
            value={ground.distance}
            onChange={(distance) => onChange({ ...ground, distance })}
          />
          <Switch
            label="Rough ground"
            value={Boolean(ground.rough ?? usual?.rough)}
            onChange={(rough) => onChange({ ...ground, rough })}
          />
        </>
      )}
    </>
  );
}
