import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefHere, navigate } from '../../frame';
import { Button, counted } from '../../ui';
import { chosenParty, type Company, type Party } from '../company';
import type { Order } from '../orders';
import { type Offer, OfferMenu, Section } from '../Section';
import { advance, heed } from '../time';
import { PageLink } from '../Told';
import { foodLeft } from '../upkeep';
import { DraftDialog } from './DraftDialog';

const amendOrder = (party: Party): Order => ({
  title: `Amend ${party.name}`,
  action: 'Amend',
  command: 'party set',
  fixed: { name: party.id },
  fields: [
    { name: 'place', label: 'Where it stands', placeholder: 'In the wild', value: party.place, wide: true },
    { name: 'rename', label: 'Name', value: party.name, required: true, wide: true },
  ],
  shape: ({ place = '', rename }) =>
    rename === party.name ? { place } : { rename, ...(place !== party.place && { place }) },
});

const rejoinOrder = (party: Party, others: Party[]): Order => ({
  title: `Bring back ${party.name}`,
  action: 'Rejoin',
  command: 'party rejoin',
  fixed: { name: party.id },
  fields: [
    {
      name: 'into',
      label: 'Into',
      wide: true,
      options: others.map(({ id, name }) => ({ value: id, label: name })),
      hint: 'The earlier party first lives through the days between.',
    },
    { name: 'no_events', label: 'Roll nothing for those days', kind: 'switch' },
  ],
  unforeseen: true,
  done: heed,
});

function marchBack(party: Party, main: Party): void {
  chosenParty.set(party.id);
  navigate(hrefHere('map', main.name));
}

export function Parties({ company: { status, party: played } }: { company: Company }): JSX.Element {
  const [draft, setDraft] = useState<{ from: Party; others?: Party[] }>();
  const offers = (party: Party): (Offer | false)[] => {
    const others = status.parties.filter((other) => other !== party);
    return [
      ['Move or rename', 'pin', amendOrder(party)],
      ['Detach a party', 'tent', () => setDraft({ from: party })],
      others.length > 0 && ['Send people or stores', 'forward', () => setDraft({ from: party, others })],
      party.id !== 'main' && ['March to the main body', 'compass', () => marchBack(party, status.parties[0])],
      party.id !== 'main' && ['Rejoin', 'link', rejoinOrder(party, others)],
    ];
  };
  const detach = (
    <Button small icon="tent" disabled={played.headcount === 0} onClick={() => setDraft({ from: played })}>
      Detach
    </Button>
  );
  return (
    <Section title="Parties" orders={detach}>
      <ul class="list">
        {status.parties.map((party) => (
          <li key={party.id} class="row nowrap">
            <div class="grow">
              <strong>{party.name}</strong>,{' '}
              {party.place ? ['at ', <PageLink key="place" name={party.place} />] : 'in the wild'}
              <div class="muted">
                {counted(party.headcount, 'person', 'people')}
                {party.days_of_food === null ? '' : `, food for ${foodLeft(party)}`}
              </div>
              {party.day < status.world_day && (
                <div class="row">
                  <span class="badge warn">{counted(status.world_day - party.day, 'day')} behind</span>
                  <Button
                    small
                    kind="quiet"
                    icon="forward"
                    label={`Catch up ${party.name}`}
                    onClick={() => advance(party.id, { days: String(status.world_day - party.day) })}
                  >
                    Catch up
                  </Button>
                </div>
              )}
            </div>
            {party !== played && (
              <Button small label={`Play ${party.name}`} onClick={() => chosenParty.set(party.id)}>
                Play
              </Button>
            )}
            <OfferMenu label={`Orders for ${party.name}`} offers={() => offers(party)} />
          </li>
        ))}
      </ul>
      {draft && <DraftDialog {...draft} onClose={() => setDraft(undefined)} />}
    </Section>
  );
}
