import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chosenParty } from '../campaign/company';
import { giveOrder, perform } from '../campaign/orders';
import { OfferMenu, Section } from '../campaign/Section';
import { heed } from '../campaign/time';
import { Linked } from '../campaign/Told';
import { act, hrefHere, useQuery } from '../frame';
import { Button, counted, Die, Empty, Icon, type IconName, ProblemNote, Switch } from '../ui';
import { ownDiceOrder, replaceOrder } from './orders';
import { Banner } from './pieces';
import type { Blow, Check, Realm, RealmProps, Slot, Turn } from './types';

const actIcons: Record<string, IconName> = {
  attack: 'swords',
  move: 'compass',
  repair: 'shield',
  create: 'people',
  expand: 'tower',
  rest: 'clock',
};

async function waitUntil(date: string): Promise<void> {
  const outcome = await perform<{ days_left: number; stops: string[] }>('advance', {
    party: chosenParty.value,
    until: date,
  });
  // The halt for the new turn needs no telling here, where the turn is in view.
  if (outcome.days_left > 0 || outcome.stops.length > 1) heed(outcome);
}

function BlowLine({ blow, sides }: { blow: Blow; sides: number }): JSX.Element {
  const check = ([face, rating]: Check, won: boolean): JSX.Element => (
    <span class="faction-check">
      <Die sides={sides} face={face} mark={won ? 'hit' : undefined} />+{rating}
    </span>
  );
  return (
    <li>
      {blow.attack && blow.defence && (
        <span class="faction-checks num">
          {check(blow.attack, blow.won)} <span class="muted">v</span> {check(blow.defence, !blow.won)}
        </span>
      )}
      {blow.text}
    </li>
  );
}

function Verdicts({ slot, isNext, ...props }: RealmProps & { slot: Slot; isNext: boolean }): JSX.Element {
  const { faction } = slot;
  return (
    <div class="row no-print">
      <Button
        small
        kind={isNext ? 'primary' : 'plain'}
        icon="check"
        disabled={slot.accepted}
        onClick={() => act('factions accept', { faction })}
      >
        {slot.accepted ? 'Accepted' : 'Accept'}
      </Button>
      <Button small icon="dice" onClick={() => act('factions reroll', { faction })}>
        Reroll
      </Button>
      <Button small icon="edit" onClick={() => giveOrder(replaceOrder(props, faction))}>
        Replace
      </Button>
      {slot.act === 'attack' && (
        <OfferMenu
          label={`More for the attack of ${faction}`}
          offers={() => [
            ['Accept, and send for the company', 'scroll', () => act('factions accept', { faction, offer: true })],
            isNext && ['Accept, with my own dice', 'dice', ownDiceOrder(faction)],
          ]}
        />
      )}
    </div>
  );
}

function SlotRow({ slot, turn, ...props }: RealmProps & { slot: Slot; turn: Turn }): JSX.Element {
  const isNext = slot === turn.slots.find(({ done }) => !done);
  return (
    <li class={`faction-slot ${isNext ? 'next' : ''}`} style={{ '--livery': slot.colour }}>
      <span class={`faction-act ${slot.done ? 'done' : ''}`}>
        <Icon name={slot.act ? actIcons[slot.act] : 'hidden'} label={slot.act ?? 'Hidden'} />
      </span>
      <div class="stack tight">
        <div class="row nowrap">
          <span class="grow">
            <Banner name={slot.faction} colour={slot.colour} />
          </span>
          <span title="Its roll for the order of play">
            <Die sides={turn.order_die} face={slot.initiative} />
          </span>
        </div>
        {slot.hidden && <p class="faction-reason">{slot.done ? 'No word has come yet.' : 'Its plan is secret.'}</p>}
        {!slot.done && !slot.hidden && (
          <p class="faction-plan">
            <Linked text={slot.plan ?? ''} />
          </p>
        )}
        {slot.told.map(({ text, news, blows }, index) => (
          <div key={index} class={news || index === 0 ? 'faction-plan' : 'faction-aside'}>
            <Linked text={text} />
            {blows && (
              <ul class="faction-blows">
                {blows.map((blow, order) => (
                  <BlowLine key={order} blow={blow} sides={turn.check_die} />
                ))}
              </ul>
            )}
          </div>
        ))}
        {slot.reason && (
          <p class="faction-reason">
            {slot.overtaken && 'Events overtook its first plan. '}
            <Linked text={slot.reason} />
          </p>
        )}
        {!slot.done && !slot.hidden && <Verdicts {...props} slot={slot} isNext={isNext} />}
      </div>
    </li>
  );
}

function Standings({ realm }: { realm: Realm }): JSX.Element {
  const ranked = realm.factions.filter(({ alive }) => alive).sort((a, b) => b.might - a.might);
  return (
    <Section
      title="The balance of power"
      orders={<Button small kind="quiet" icon="map" label="See the holdings on the map" href={hrefHere('map')} />}
    >
      <ol class="faction-standings">
        {ranked.slice(0, 12).map(({ name, colour, might, holdings }) => (
          <li key={name}>
            <Banner name={name} colour={colour} />
            <small>{counted(holdings, 'holding')}</small>
            <span class="faction-might" title="Its might: all its hit points, with those of its assets and other bases">
              <i style={{ width: `${(85 * might) / ranked[0].might}%`, background: colour }} />{' '}
              <small class="num">{might}</small>
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Customs({ realm }: { realm: Realm }): JSX.Element {
  const rule =
    (key: string) =>
    (value: boolean): unknown =>
      act('rules set', { key: `factions.${key}`, value: String(value) });
  return (
    <Section title="How you play them">
      <Switch
        label="Judge each turn"
        hint="Time stops at the new month. Otherwise the factions just act."
        value={realm.ask}
        onChange={rule('turn.ask')}
      />
      <Switch
        label="Hide outcomes"
        hint="Plans are secret, and deeds come later as rumour."
        value={realm.hidden}
        onChange={rule('news.hidden')}
      />
      <Switch
        label="Hear offers"
        hint="A clash nearby may become a contract."
        value={realm.offers_on}
        onChange={rule('offers.on')}
      />
    </Section>
  );
}

export function TurnView(props: RealmProps): JSX.Element {
  const { realm, reveal } = props;
  const [earlier, setEarlier] = useState<number>();
  useLayoutEffect(() => setEarlier(undefined), [realm.turn]);
  const number = earlier && earlier < realm.turn ? earlier : undefined;
  const { data, problem } = useQuery<{ turn: Turn | null }>('factions turn', { number, reveal });
  const turn = data?.turn;
  const orders = realm.turn_open ? (
    <Button kind="primary" icon="forward" onClick={() => act('factions run')}>
      Let the turn run
    </Button>
  ) : (
    <>
      <Button icon="play" title="An extra turn, in which no days pass" onClick={() => act('factions begin')}>
        A turn now
      </Button>
      <Button
        kind="primary"
        icon="forward"
        title={`Advance to ${realm.next_turn}`}
        onClick={() => waitUntil(realm.next_turn)}
      >
        Wait for the next
      </Button>
    </>
  );
  return (
    <div class="split">
      <section class="stack" aria-label="The turn">
        <div class="heading">
          <h2>
            {turn ? `Turn ${turn.number}` : 'The turn'} <small class="faction-date">{turn?.date}</small>
          </h2>
          {turn && realm.turn > 1 && (
            <span class="row nowrap">
              <Button
                kind="quiet"
                icon="left"
                label="The turn before"
                disabled={turn.number === 1}
                onClick={() => setEarlier(turn.number - 1)}
              />
              <Button
                kind="quiet"
                icon="right"
                label="The turn after"
                disabled={!number}
                onClick={() => setEarlier(turn.number + 1)}
              />
            </span>
          )}
          {orders}
        </div>
        <ProblemNote problem={problem} />
        {turn === null && (
          <Empty icon="clock" title={`The first turn is on ${realm.next_turn}`}>
            Each faction will propose an action, for you to accept, reroll or replace.
          </Empty>
        )}
        {turn && (
          <ol class="faction-slots">
            {turn.slots.map((slot) => (
              <SlotRow key={slot.faction} {...props} slot={slot} turn={turn} />
            ))}
          </ol>
        )}
      </section>
      <div class="stack loose">
        <Standings realm={realm} />
        <Customs realm={realm} />
      </div>
    </div>
  );
}
