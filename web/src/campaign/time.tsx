// Letting days pass, and what happens when they will not.
import type { JSX } from 'preact';
import { hrefHere, Store, useQuery } from '../frame';
import { useEncounter } from '../map/EncounterCard';
import type { Arguments } from '../transport';
import { Button, counted, Dialog, Menu, Notice } from '../ui';
import type { Party } from './company';
import { giveOrder, type Outcome, perform } from './orders';
import { Linked } from './Told';

interface Advanced extends Outcome {
  days: number;
  days_left: number;
  stops: string[];
  can_push_on: boolean;
}

const halt = new Store<Advanced | null>(null);

export function heed(outcome: Outcome): void {
  const advanced = outcome as Advanced;
  halt.set(advanced.stops.length > 0 ? advanced : null);
}

export const advance = (party: string, args: Arguments): Promise<void> =>
  perform('advance', { party, ...args }).then(heed);

function advanceFurther(party: Party): void {
  giveOrder({
    title: 'Let days pass',
    action: 'Advance',
    command: 'advance',
    fixed: { party: party.id },
    fields: [
      { name: 'days', label: 'Days', kind: 'count', when: ({ until }) => !until },
      { name: 'until', label: 'Or until', placeholder: 'A date or season', when: ({ days }) => !days },
      { name: 'no_events', label: 'Roll nothing', kind: 'switch', hint: 'Food and pay are still due.' },
      { name: 'push_on', label: 'Push on', kind: 'switch', hint: 'Go hungry or unpaid instead of stopping.' },
    ],
    shape: ({ days, ...rest }) => ({ ...rest, ...(days !== undefined && { days: String(days) }) }),
    unforeseen: true,
    done: heed,
  });
}

export function AdvanceButtons({ party }: { party: Party }): JSX.Element {
  const spans = { week: 'A week', month: 'To the next month', season: 'To the next season' };
  return (
    <div class="advance">
      <Button kind="primary" icon="sun" onClick={() => advance(party.id, {})}>
        Next day
      </Button>
      <Menu kind="primary" icon="down" label="Let more days pass">
        {Object.entries(spans).map(([days, label]) => (
          <Button key={days} icon="forward" onClick={() => advance(party.id, { days })}>
            {label}
          </Button>
        ))}
        <Button icon="calendar" onClick={() => advanceFurther(party)}>
          Some other span…
        </Button>
      </Menu>
    </div>
  );
}

/** The way to whatever has stopped the party, if it waits anywhere. */
function Onward({ party, onClose }: { party: string; onClose: () => void }): JSX.Element {
  const encounter = useEncounter(party);
  const factions = useQuery<{ turn: { open: boolean } | null; offers?: { taken: boolean }[] }>('factions turn').data;
  return (
    <>
      {(factions?.turn?.open || factions?.offers?.some(({ taken }) => !taken)) && (
        <Button href={hrefHere('factions')}>See the factions</Button>
      )}
      {encounter ? (
        <Button kind="primary" href={hrefHere('camp')}>
          Face them
        </Button>
      ) : (
        <Button kind="primary" onClick={onClose}>
          Stay here
        </Button>
      )}
    </>
  );
}

export function Halt(): JSX.Element | null {
  const halted = halt.use();
  if (!halted?.party) return null;
  const { party, days_left: left, can_push_on: lacking } = halted;
  const close = (): void => halt.set(null);
  const goOn = (): Promise<void> => advance(party.id, { days: String(left), ...(lacking && { push_on: true }) });
  return (
    <Dialog title={`A halt on ${party.date.text}`} onClose={close}>
      <div class="stack" onClick={({ target }) => (target as Element).closest('a') && close()}>
        {halted.stops.map((stop) => (
          <Notice key={stop} tone={lacking ? 'warn' : 'info'}>
            <Linked text={stop} />
          </Notice>
        ))}
        <div class="row dialog-foot">
          {left > 0 && (
            <Button kind={lacking ? 'danger' : 'plain'} onClick={goOn}>
              {lacking ? 'Push on' : 'Go on'} for {counted(left, 'day')}
            </Button>
          )}
          <span class="grow" />
          {lacking ? (
            <Button kind="primary" href={hrefHere('supply')}>
              See to the stores
            </Button>
          ) : (
            <Onward party={party.id} onClose={close} />
          )}
        </div>
      </div>
    </Dialog>
  );
}
