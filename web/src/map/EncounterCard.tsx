import './encounter.css';
import type { JSX } from 'preact';
import { takeUp } from '../campaign/fight/challenge';
import { perform } from '../campaign/orders';
import { OfferButton, OfferMenu } from '../campaign/Section';
import { hrefHere, useQuery } from '../frame';
import { Button, capitalised } from '../ui';
import { settleOrder, talkOrder } from './meetingOrders';
import type { Encounter, Party } from './types';

export function EncounterCard({ encounter, party }: { encounter: Encounter; party: string }): JSX.Element {
  const { name, text, reaction, hostile, ground, battle } = encounter;
  const troops = `${text}, on ${ground}`;
  const fight = (): void => takeUp(party, { command: 'encounter fight', fixed: { party }, name, troops });
  const now = (command: string) => (): unknown => perform(command, { party });
  return (
    <section class={`card stack encounter ${hostile ? 'hostile' : ''}`} aria-label="Encounter">
      <div class="row nowrap">
        <h2 class="grow">{name}</h2>
        <span class={`badge ${hostile ? 'bad' : 'info'}`}>{reaction}</span>
      </div>
      <p>{capitalised(troops)}.</p>
      <div class="row">
        {battle ? (
          <Button kind="primary" icon="swords" href={hrefHere('battle', battle)}>
            Back to the battle
          </Button>
        ) : (
          <>
            <OfferButton primary={hostile} offer={['Fight', 'swords', fight]} />
            <OfferButton offer={['Talk', 'people', talkOrder(party, name)]} />
            <OfferButton offer={['Settle it', 'check', settleOrder(party, name)]} />
            <Button onClick={now('encounter leave')}>{hostile ? 'Slip away' : 'Part ways'}</Button>
            <OfferMenu
              label="More ways to meet them"
              offers={() => [
                ['Roll other strangers', 'dice', now('encounter roll')],
                ['Have them give chase', 'pin', now('encounter follow')],
              ]}
            />
          </>
        )}
      </div>
    </section>
  );
}

export const useEncounter = (party: string): Encounter | undefined =>
  useQuery<{ party: Party }>('encounter', { party }).data?.party.encounter;

/** The card away from the map, if the party faces anybody. */
export function Meeting({ party }: { party: string }): JSX.Element | null {
  const encounter = useEncounter(party);
  return encounter ? <EncounterCard encounter={encounter} party={party} /> : null;
}
