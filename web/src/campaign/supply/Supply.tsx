import './supply.css';
import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { counted, Switch, toastProblem, withCommas } from '../../ui';
import { type Party, useCompany } from '../company';
import { perform } from '../orders';
import { type Offer, OfferButton, OfferMenu, Section } from '../Section';
import { Fortunes } from './Fortunes';
import { Holdings } from './Holdings';
import { Ledger } from './Ledger';
import { backPayOrder, moraleOrder, storeOrder } from './supplyOrders';
import { UpkeepStats } from './UpkeepStats';

interface Market {
  id: string;
  ration_price: number;
  market: { rations: number | null; recruits: number | null };
}

function Stores({ party }: { party: Party }): JSX.Element {
  const here = useQuery<{ parties: Market[] }>('stores').data?.parties.find(({ id }) => id === party.id);
  const offers = (store: string): (Offer | false)[] => [
    store !== 'coin' && ['Buy', 'coin', storeOrder('buy', party, store)],
    store !== 'coin' && ['Sell', 'scales', storeOrder('sell', party, store)],
    ['Take in', 'plus', storeOrder('stores add', party, store)],
    ['Spend or lose', 'minus', storeOrder('stores remove', party, store)],
    ['Set the count', 'edit', storeOrder('stores set', party, store)],
  ];
  return (
    <Section title="In the wagons">
      <ul class="list wagons">
        {Object.entries(party.stores).map(([store, amount]) => (
          <li key={store} class="row nowrap">
            <span>{store}</span>
            <strong class="grow num">{withCommas(amount)}</strong>
            <OfferMenu label={`Orders for the ${store}`} offers={() => offers(store)} />
          </li>
        ))}
      </ul>
      {here?.market.rations != null && (
        <p class="muted">
          {party.place} can spare {counted(here.market.rations, 'ration')}, at {here.ration_price} coin each, and{' '}
          {counted(here.market.recruits ?? 0, 'recruit')}.
        </p>
      )}
    </Section>
  );
}

export default function Supply(): JSX.Element | null {
  const party = useCompany()?.party;
  if (!party) return null;
  const setRations = (half: boolean): unknown =>
    perform('rations', { share: half ? 'half' : 'full', party: party.id }).catch(toastProblem);
  return (
    <div class="page">
      <UpkeepStats party={party} />
      <div class="row">
        <OfferButton primary offer={['Buy', 'coin', storeOrder('buy', party)]} />
        <OfferButton offer={['Sell', 'scales', storeOrder('sell', party)]} />
        <OfferButton offer={['Take in', 'plus', storeOrder('stores add', party)]} />
        <OfferButton offer={['Spend or lose', 'minus', storeOrder('stores remove', party, 'coin')]} />
        <OfferButton offer={['Morale', 'banner', moraleOrder(party)]} />
        {party.arrears > 0 && <OfferButton offer={['Back pay', 'warning', backPayOrder(party)]} />}
        <Switch class="half-rations" label="Half rations" value={party.half_rations} onChange={setRations} />
      </div>
      <div class="split">
        <div class="stack loose">
          <Fortunes party={party} />
          <Ledger key={party.id} party={party} />
        </div>
        <div class="stack loose">
          <Stores party={party} />
          <Holdings party={party} />
        </div>
      </div>
    </div>
  );
}
