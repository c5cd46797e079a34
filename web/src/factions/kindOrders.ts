// The forms that add to the rules.
import type { Order } from '../campaign/orders';
import { attributes, count } from './orders';

export const defineAssetOrder: Order = {
  title: 'A new kind of asset',
  action: 'Add it to the rules',
  command: 'factions define asset',
  fields: [
    { name: 'name', label: 'Name', required: true, wide: true },
    { name: 'attribute', label: 'Attribute', options: attributes },
    count('needs', 'Rating needed', 1),
    { name: 'against', label: 'Resisted by', options: attributes },
    { ...count('cost', 'Cost', 5), required: true },
    { ...count('hp', 'Hit points', 5), required: true },
    { name: 'damage', label: 'Damage', value: '1d6' },
    { name: 'counter', label: 'Counter', placeholder: 'None' },
    {
      name: 'troops',
      label: 'In a battle',
      wide: true,
      placeholder: 'veteran pikemen, light armor',
      hint: 'Leave it empty if it never takes the field.',
    },
  ],
};

export const defineGoalOrder: Order = {
  title: 'A new kind of goal',
  action: 'Add it to the rules',
  command: 'factions define goal',
  fields: [
    { name: 'name', label: 'Name', required: true, wide: true },
    {
      name: 'measure',
      label: 'What it counts',
      wide: true,
      options: Object.entries({
        damage: 'Damage dealt',
        destroy: 'A faction destroyed',
        base: 'Bases founded',
        peace: 'Months without attacking',
        spend: 'Treasure spent',
        seize: 'A holding seized',
        ruling: 'Nothing: I rule when it is met',
      }).map(([value, label]) => ({ value, label })),
    },
    count('amount', 'How much', 1),
    count('experience', 'Earns', 2),
    count('weight', 'Weight', 2, 'At 0, no faction chooses it unbidden.'),
  ],
};
