import type { JSX } from 'preact';
import { Select } from '../../ui';

/** How a unit begins a battle, by the option of `engage` that says so. */
const postures = {
  '': 'In the open',
  holding: 'Holding its line',
  hidden: 'Hidden',
  cover: 'In cover',
  fortified: 'Behind walls',
  flanking: 'On the flank',
};

export type Posture = keyof typeof postures;

/** The same as keys of a scenario's unit. */
export const postureKeys = (posture: Posture): object =>
  posture === 'holding' ? { orders: 'hold' } : posture ? { [posture]: true } : {};

export function PostureField(props: {
  label: string;
  bare?: boolean;
  value?: Posture;
  onChange: (posture: Posture) => void;
}): JSX.Element {
  const options = Object.entries(postures).map(([value, label]) => ({ value: value as Posture, label }));
  return <Select {...props} class="posture" value={props.value ?? ''} options={options} />;
}
