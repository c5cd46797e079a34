import type { JSX } from 'preact';
import { chosenParty } from '../campaign/company';
import { takeUp } from '../campaign/fight/challenge';
import { perform } from '../campaign/orders';
import { Linked } from '../campaign/Told';
import { hrefHere } from '../frame';
import { Button, counted, Icon, withCommas } from '../ui';
import { Banner } from './pieces';
import type { Bid, Offer } from './types';

const numbered = ({ name, count, about }: Bid['enemy'][number]): string =>
  `${about ? 'about ' : ''}${withCommas(count)} ${name}`;

function giveBattle({ number, party = 'main', attacker, defender, bids: [bid] }: Offer): void {
  takeUp(party, {
    command: 'offer fight',
    fixed: { offer: number },
    name: bid.attacks ? defender : attacker,
    troops: bid.enemy.map((unit) => `${numbered(unit)} (${unit.troops})`).join(', '),
  });
}

function Side({ offer, bid }: { offer: Offer; bid: Bid }): JSX.Element {
  const take = (): unknown =>
    perform('offer take', { offer: offer.number, patron: bid.patron, party: chosenParty.value });
  return (
    <div class="faction-bid stack" style={{ '--livery': bid.colour }}>
      <div class="row">
        <span class="grow">
          <Banner name={bid.patron} colour={bid.colour} />
        </span>
        <strong class="faction-pay">
          <Icon name="coin" /> {withCommas(bid.pay)} coin
        </strong>
      </div>
      <dl class="faction-terms">
        <dt class="eyebrow">We face</dt>
        <dd>
          {bid.enemy.map((unit) => (
            <div key={unit.name}>
              {numbered(unit)} <span class="muted">({unit.troops})</span>
            </div>
          ))}
        </dd>
        <dt class="eyebrow">If we win</dt>
        <dd>
          <Linked text={bid.if_won} />
        </dd>
        <dt class="eyebrow">If we lose</dt>
        <dd>
          <Linked text={bid.if_lost} />
        </dd>
      </dl>
      {!offer.taken && (
        <Button kind="primary" icon={bid.attacks ? 'swords' : 'shield'} onClick={take}>
          {bid.attacks ? 'Join the attack' : 'Join the defence'}
        </Button>
      )}
    </div>
  );
}

function OfferCard({ offer }: { offer: Offer }): JSX.Element {
  const { number, place, miles, taken, battle, deadline } = offer;
  const term = taken ? deadline && `by ${deadline}` : 'open until the next turn';
  return (
    <section class="card stack faction-offer" aria-label={`The clash at ${place}`}>
      <div class="row">
        <div class="grow">
          <span class="eyebrow">{taken ? 'Under contract' : 'Swords are wanted'}</span>
          <h2>The clash at {place}</h2>
        </div>
        <span class="muted">
          <a href={hrefHere('map', place)}>{miles === 0 ? 'We are there' : `${counted(miles, 'mile')} off`}</a>
          {term && `, ${term}`}
        </span>
      </div>
      <div class="faction-bids">
        {offer.bids.map((bid) => (
          <Side key={bid.patron} offer={offer} bid={bid} />
        ))}
      </div>
      <div class="row">
        {taken && (
          <Button
            kind="primary"
            icon="swords"
            href={battle ? hrefHere('battle', battle) : undefined}
            onClick={() => giveBattle(offer)}
          >
            {battle ? 'Back to the battle' : 'Give battle'}
          </Button>
        )}
        {!battle && (
          <Button kind="quiet" icon="dice" onClick={() => perform('offer decline', { offer: number })}>
            {taken ? 'Break the contract' : 'Stay out, and let the dice decide'}
          </Button>
        )}
      </div>
    </section>
  );
}

export function Offers({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <>
      {offers.map((offer) => (
        <OfferCard key={offer.number} offer={offer} />
      ))}
    </>
  );
}
