// The forms that put an enemy force on the map and send it somewhere.
import type { ArmsWords } from '../campaign/muster/roster';
import type { Order, OrderField } from '../campaign/orders';
import { troopsFields } from './meetingOrders';
import type { Force, Overview } from './types';

const marchingFields = ({ parties, places }: Overview): OrderField[] => [
  {
    name: 'chase',
    label: 'Orders',
    wide: true,
    options: [
      { value: 'nearest', label: 'Chase the nearest party' },
      ...parties.map(({ name }) => ({ value: name, label: `Chase ${name}` })),
      { value: '', label: 'March or hold' },
    ],
  },
  {
    name: 'to',
    label: 'To',
    wide: true,
    placeholder: 'nowhere',
    suggestions: places.slice(0, 500).map(({ name }) => name),
    when: ({ chase }) => !chase,
  },
];

export const forceOrder = (hex: string, overview: Overview, words: ArmsWords): Order => ({
  title: `An enemy force at ${hex}`,
  action: 'Put it there',
  command: 'force add',
  fixed: { at: hex },
  fields: [...troopsFields(words), ...marchingFields(overview)],
  unforeseen: true,
});

export const marchingOrder = ({ name }: Force, overview: Overview): Order => ({
  title: name,
  action: 'Give the order',
  command: 'force order',
  fixed: { name },
  fields: marchingFields(overview),
});
