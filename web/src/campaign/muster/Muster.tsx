import './muster.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download, fileArgument } from '../../frame';
import { Button, counted, Empty, FileButton, Menu, ProblemNote, TextField, withCommas } from '../../ui';
import { type Party, useCompany } from '../company';
import { perform } from '../orders';
import { OfferButton, OfferMenu, Section } from '../Section';
import { PageLink } from '../Told';
import { type Mustering, personOrder, recruitOrder, unitOffers } from './musterOrders';
import { PersonCard, UnitRow, usePortraits } from './rollLines';
import { type Unit, useArmsWords, useRoster } from './roster';
import { Succession } from './Succession';

const longRoll = 60;

function Roll({
  mustering,
  party,
  keep,
}: {
  mustering: Mustering;
  party: Party;
  keep: (unit: Unit) => boolean;
}): JSX.Element {
  const [shown, setShown] = useState(longRoll);
  const portraits = usePortraits();
  const here = (units: Unit[]): Unit[] => units.filter((unit) => unit.party === party.id && keep(unit));
  const order = ['soldier', 'civilian', 'prisoner'];
  const units = here(mustering.roster.units).sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const people = here(mustering.roster.people);
  const menu = (unit: Unit): JSX.Element => (
    <OfferMenu label={`Orders for ${unit.name}`} offers={() => unitOffers(mustering, unit)} />
  );
  const kinds = { soldier: party.soldiers, civilian: party.civilians, prisoner: party.prisoners, mount: party.mounts };
  const heads = Object.entries(kinds).flatMap(([kind, count]) => (count > 0 ? [counted(count, kind)] : []));
  return (
    <div class="leaf">
      <Section title={party.name} orders={<span class="muted">{heads.join(' · ')}</span>}>
        {party.headcount === 0 && (
          <Empty icon="people" title="Nobody is on the roll">
            Recruit those who already follow you, at no cost. Hire the rest.
          </Empty>
        )}
        <ul class="list">
          {units.slice(0, shown).map((unit) => (
            <UnitRow key={unit.name} unit={unit} today={party.day} menu={menu(unit)} />
          ))}
        </ul>
        {people.length > 0 && <h3 class="rubric">Named people</h3>}
        <ul class="grid named-people">
          {people.slice(0, shown).map((person) => (
            <PersonCard
              key={person.name}
              unit={person}
              today={party.day}
              menu={menu(person)}
              portrait={portraits.get(person.name)}
            />
          ))}
        </ul>
        {Math.max(units.length, people.length) > shown && (
          <Button onClick={() => setShown(Infinity)}>Show them all</Button>
        )}
      </Section>
    </div>
  );
}

function Gone({ mustering }: { mustering: Mustering }): JSX.Element | null {
  const { joined, ...left } = mustering.roster.roll;
  const fates = Object.entries(left).map(([fate, count]) => `${withCommas(count)} ${fate}`);
  if (fates.length === 0) return null;
  return (
    <Section title="Gone from the roll">
      <p class="prose">
        Of {withCommas(joined)} who have joined since the founding: {fates.join(', ')}.
      </p>
      <ul class="grid named-people">
        {mustering.roster.gone.map((person) => (
          <li key={person.name} class="row nowrap">
            <span class="grow prose">
              <PageLink name={person.name} />, <i>{[person.role, person.fate].filter(Boolean).join(', ')}</i>
            </span>
            <OfferMenu label={`Orders for ${person.name}`} offers={() => unitOffers(mustering, person)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function Muster(): JSX.Element | null {
  const company = useCompany();
  const { data: roster, problem } = useRoster();
  const words = useArmsWords();
  const [sought, setSought] = useState('');
  if (!company || !roster || !words) return <ProblemNote problem={problem} />;
  const mustering = { roster, words };
  const { party, status } = company;
  const keep = (unit: Unit): boolean =>
    `${unit.name} ${unit.description} ${unit.role}`.toLowerCase().includes(sought.toLowerCase());
  const importSheet = async (file: File): Promise<unknown> =>
    perform('roster import', { file: await fileArgument(file) });
  return (
    <div class="page">
      <Succession />
      <div class="row muster-orders no-print">
        <OfferButton primary offer={['Recruit', 'plus', recruitOrder(mustering, party.id, 'recruit')]} />
        <OfferButton offer={['Hire', 'coin', recruitOrder(mustering, party.id, 'hire')]} />
        <OfferButton offer={['Add a person', 'person', personOrder(mustering, party.id)]} />
        <span class="grow" />
        {roster.units.length + roster.people.length > 20 && (
          <TextField label="Find on the roll" bare placeholder="Find on the roll" value={sought} onChange={setSought} />
        )}
        <Menu label="Import, export or print the roster">
          <FileButton icon="upload" accept=".csv,.tsv,.txt" onFile={importSheet}>
            Import CSV
          </FileButton>
          <Button icon="download" onClick={() => download('roster export')}>
            Export CSV
          </Button>
          <Button icon="print" onClick={() => setTimeout(print)}>
            Print
          </Button>
        </Menu>
      </div>
      {[party, ...status.parties.filter((other) => other !== party)].map((each) => (
        <Roll key={each.id} mustering={mustering} party={each} keep={keep} />
      ))}
      <Gone mustering={mustering} />
    </div>
  );
}
