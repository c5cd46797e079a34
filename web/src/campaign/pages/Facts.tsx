import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { capitalised, signed } from '../../ui';
import { useCompany } from '../company';
import { useRoster } from '../muster/roster';

function OnTheRoll({ name }: { name: string }): JSX.Element | null {
  const roster = useRoster().data;
  const parties = useCompany()?.status.parties;
  const person = roster && [...roster.people, ...roster.gone].find((unit) => unit.name === name);
  if (!person) return null;
  const led = roster.units.filter(({ captain }) => captain === name).map((unit) => unit.name);
  const facts = [
    person.role || person.status,
    led.length > 0 && `leads ${led.join(' and ')}`,
    person.count > 0 ? `with ${parties?.find(({ id }) => id === person.party)?.name}` : person.fate,
    person.wounded > 0 && 'wounded',
  ];
  return <p class="muted">{capitalised(facts.filter(Boolean).join(' · '))}</p>;
}

/** What the company's books say of a page's subject. */
export function Facts({ name, kind }: { name: string; kind: string }): JSX.Element {
  const standings = useQuery<{ standings: { name: string; standing: number }[] }>('standing').data?.standings;
  const standing = standings?.find((known) => known.name === name)?.standing;
  return (
    <>
      {kind === 'person' && <OnTheRoll name={name} />}
      {standing !== undefined && <p class="muted">Our standing: {signed(standing)}</p>}
    </>
  );
}
