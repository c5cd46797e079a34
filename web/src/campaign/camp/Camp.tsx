import './camp.css';
import type { JSX } from 'preact';
import { hrefHere, navigate, useQuery } from '../../frame';
import { Button, counted, Notice } from '../../ui';
import { Composer } from '../annals/Composer';
import type { Stretch } from '../annals/entries';
import { Entries } from '../annals/EntryView';
import type { Month } from '../calendar/month';
import { type Party, useCompany } from '../company';
import { recruitOrder } from '../muster/musterOrders';
import { useArmsWords } from '../muster/roster';
import { OfferButton, Section } from '../Section';
import { storeOrder } from '../supply/supplyOrders';
import { MorningReport } from './MorningReport';
import { Parties } from './Parties';

function FirstSteps({ party }: { party: Party }): JSX.Element | null {
  const words = useArmsWords();
  if (!words) return null;
  const recruit = recruitOrder({ words, roster: { units: [], people: [], gone: [], roll: {} } }, party.id, 'recruit');
  const steps = [
    ['Who marches with you?', ['Recruit a unit', 'people', recruit], party.headcount],
    ['What will they eat?', ['Take in rations', 'grain', storeOrder('stores add', party)], party.stores.rations],
    ['What is in the pay chest?', ['Take in coin', 'coin', storeOrder('stores add', party, 'coin')], party.stores.coin],
  ] as const;
  return (
    <ol class="first-steps">
      {steps.map(([question, offer, done]) => (
        <li key={question} class={`card ${done ? 'done' : ''}`}>
          <p class="prose">{question}</p>
          <OfferButton primary={steps.find((step) => !step[2])?.[0] === question} offer={[...offer]} />
        </li>
      ))}
    </ol>
  );
}

/** What falls due in this month and the next. */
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
  hunger?.marks.unshift('The rations in hand run out');
  const coming = days.filter(({ number, marks }) => number > party.day && marks.length > 0).slice(0, 6);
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
  const founding = status.world_day === 0 && !(status.headcount && status.stores.rations && status.stores.coin);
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
      <MorningReport party={party} />
      {founding && <FirstSteps party={party} />}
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
