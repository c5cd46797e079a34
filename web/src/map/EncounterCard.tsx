import type { JSX } from 'preact';
import { act, hrefHere, navigate } from '../frame';
import type { Arguments } from '../transport';
import { Button, Menu } from '../ui';
import type { Journey } from './TravelPanel';
import type { Encounter } from './types';

export function EncounterCard({ encounter, journey }: { encounter: Encounter; journey: Journey }): JSX.Element {
  const { name, text, reaction, hostile, ground, battle } = encounter;
  const fight = async (args: Arguments = {}): Promise<void> => {
    const begun = await act<{ battle: string }>('encounter fight', { ...args, party: journey.party.id });
    if (begun) navigate(hrefHere('battle', begun.battle));
  };
  return (
    <section class={`card stack map-encounter ${hostile ? 'hostile' : ''}`} aria-label="Encounter">
      <div class="row nowrap">
        <h2 class="grow">{name}</h2>
        <span class={`badge ${hostile ? 'bad' : 'warn'}`}>{reaction}</span>
      </div>
      <p>
        {text}, on {ground}.
      </p>
      <div class="row">
        {battle ? (
          <Button kind="primary" icon="swords" href={hrefHere('battle', battle)}>
            Back to the battle
          </Button>
        ) : (
          <Button kind={hostile ? 'primary' : 'plain'} icon="swords" onClick={() => fight()}>
            Fight
          </Button>
        )}
        <Button onClick={() => journey.order('encounter leave')}>{hostile ? 'Slip away' : 'Part ways'}</Button>
        {!battle && (
          <Menu kind="quiet" label="More ways to meet them">
            <Button kind="quiet" icon="banner" onClick={() => fight({ kind: 'mass' })}>
              Fight it as a mass battle
            </Button>
            <Button kind="quiet" icon="dice" onClick={() => journey.order('encounter roll')}>
              Roll other strangers
            </Button>
            <Button kind="quiet" icon="pin" onClick={() => journey.order('encounter follow')}>
              Have them give chase
            </Button>
          </Menu>
        )}
      </div>
    </section>
  );
}
