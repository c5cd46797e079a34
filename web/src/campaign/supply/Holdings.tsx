import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { withCommas } from '../../ui';
import type { Party } from '../company';
import type { Order } from '../orders';
import { type Offer, OfferButton, OfferMenu, Section } from '../Section';
import { PageLink } from '../Told';
import { cedeOrder } from './supplyOrders';

interface Settlement {
  name: string;
  size: string;
  holding: boolean;
  daily_yield: number;
  improvements: { name: string; factor: number }[];
}

const sizes = [{ value: '', label: 'Not known' }, 'hamlet', 'village', 'town', 'city'];

const workOrder = (party: Party, name: string, suggestions: string[]): Order => ({
  title: 'Put the civilians to work',
  action: 'Put them to work',
  command: 'holding work',
  fixed: { party: party.id },
  fields: [
    {
      name: 'name',
      label: 'At',
      required: true,
      wide: true,
      value: name,
      suggestions,
      hint: 'The party settles there, and it becomes a holding.',
    },
  ],
});

const placeOrder = (place?: Settlement): Order => ({
  title: place ? `Amend ${place.name}` : 'Note a settlement',
  action: 'Write it down',
  command: 'settlement set',
  fixed: { size: '', name: place?.name },
  fields: [
    { name: 'name', label: 'Name', required: true, when: () => !place },
    { name: 'size', label: 'Size', options: sizes, value: place?.size, hint: 'It limits trade and hiring.' },
    { name: 'holding', label: 'A holding of ours', kind: 'switch', value: place?.holding },
  ],
  shape: (values) => (place?.holding && !values.holding ? { ...values, lost: true } : values),
});

const improveOrder = (party: Party, { name }: Settlement): Order => ({
  title: `Raise the yield of ${name}`,
  action: 'Improve it',
  command: 'holding improve',
  fixed: { name, party: party.id },
  fields: [
    { name: 'by', label: 'By means of', required: true, wide: true, placeholder: 'a mill' },
    { name: 'factor', label: 'Times as much', kind: 'amount', value: 1.5, required: true },
    { name: 'from', label: 'From', placeholder: 'Tomorrow' },
    { name: 'cost', label: 'Cost in coin', kind: 'amount' },
  ],
});

export function Holdings({ party }: { party: Party }): JSX.Element {
  const places = useQuery<{ settlements: Settlement[] }>('settlements').data?.settlements ?? [];
  const known = places.map(({ name }) => name);
  const offers = (place: Settlement): (Offer | false)[] => [
    ['Put the civilians to work here', 'grain', workOrder(party, place.name, known)],
    place.holding && ['Raise its yield', 'up', improveOrder(party, place)],
    place.holding && ['Hand it over', 'forward', cedeOrder(place.name)],
    ['Amend', 'edit', placeOrder(place)],
  ];
  return (
    <Section title="Holdings and markets">
      <ul class="list">
        {places
          .toSorted((a, b) => Number(b.holding) - Number(a.holding))
          .map((place) => (
            <li key={place.name} class="row nowrap">
              <div class="grow">
                <strong>
                  <PageLink name={place.name} />
                </strong>{' '}
                <span class="muted">{place.size}</span> {place.holding && <span class="badge good">ours</span>}
                {place.holding && (
                  <div class="muted">
                    {[
                      `${withCommas(place.daily_yield)} rations a day`,
                      ...place.improvements.map(({ name, factor }) => `${name} ×${factor}`),
                    ].join(' · ')}
                  </div>
                )}
              </div>
              <OfferMenu label={`Orders for ${place.name}`} offers={() => offers(place)} />
            </li>
          ))}
      </ul>
      <div class="row">
        <OfferButton small offer={['Put civilians to work', 'grain', workOrder(party, party.place, known)]} />
        <OfferButton small offer={['Note a settlement', 'plus', placeOrder()]} />
      </div>
    </Section>
  );
}
