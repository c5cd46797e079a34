import './camp.css';
import type { JSX } from 'preact';
import { hrefHere, navigate, useQuery } from '../../frame';
import { Meeting } from '../../map/EncounterCard';
import { Button, counted, Notice } from '../../ui';
import { Composer } from '../annals/Composer';
import type { Stretch } from '../annals/entries';
import { Entries } from '../annals/EntryView';
import type { Month } from '../calendar/month';
import { type Party, useCompany } from '../company';
import { Succession } from '../muster/Succession';
import { Section } from '../Section';
import { FirstSteps } from './FirstSteps';
import { MorningReport } from './MorningReport';
import { Parties } from './Parties';

/** What falls due in this month and the next; what recurs, only the first time. */
function Ahead({ party }: { party: Party }): JSX.Element {
  const month = useQuery<Month>('calendar', { date: `day ${party.day}` }).data;
  const next = useQuery<Month>('calendar', month ? { date: `day ${month.next}` } : null).data;
  const days = [...(month?.days ?? []), ...(next?.days ?? [])].map((day) => ({
    ...day,
    marks: [day.festival, ...day.marks].filter(Boolean),
  }));
  const hunger = days.find(
    ({ number }) => party.days_of_food !== null && number === party.day + party.days_of_food + 1,
  );
  hunger?.marks.unshift('The food runs out');
  const ahead = days.filter(({ number }) => number > party.day);
  const isNews = (day: (typeof days)[number]): boolean =>
    day.marks.some((mark) => ahead.find(({ marks }) => marks.includes(mark)) === day);
  const coming = ahead.filter(isNews).slice(0, 6);
  return (
    <Section title="The days ahead">
      <ul class="list ahead">
        {coming.map((day) => (
          <li key={day.number} class={day === hunger ? 'hunger' : undefined}>
            <span>
              <span class="rubric dated">
                {day.day} {day.month_name}
              </span>
              <small>in {counted(day.number - party.day, 'day')}</small>
            </span>
            <span>{day.marks.join('; ')}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function Camp(): JSX.Element | null {
  const company = useCompany();
  const lately = useQuery<Stretch>('annals', { limit: 6 }).data;
  if (!company) return null;
  const { party, status } = company;
  const { commander } = status;
  const readOn = (
    <Button small kind="quiet" icon="book" href={hrefHere('annals')}>
      Read back
    </Button>
  );
  return (
    <div class="page">
      {status.battles.map(({ battle, title }) => (
        <Notice key={battle} tone="warn">
          A battle is not settled: <a href={hrefHere('battle', battle)}>{title}</a>
        </Notice>
      ))}
      <Succession />
      <Meeting party={party.id} />
      <MorningReport party={party} commander={party.id === 'main' && !commander?.fate ? commander?.name : undefined} />
      {status.world_day === 0 && <FirstSteps company={company} />}
      <div class="split">
        <div class="leaf">
          <Section title="Lately" orders={readOn}>
            {lately && <Entries entries={lately.entries} />}
            <Composer onBackdated={({ id }) => navigate(hrefHere('annals', id))} />
          </Section>
        </div>
        <div class="stack loose">
          <Ahead party={party} />
          <Parties company={company} />
        </div>
      </div>
    </div>
  );
}
