import type { JSX } from 'preact';
import { dateOrder } from '../calendar/month';
import type { Company } from '../company';
import { personOrder, recruitOrder } from '../muster/musterOrders';
import { useArmsWords, useRoster } from '../muster/roster';
import { type Offer, OfferButton } from '../Section';
import { storeOrder } from '../supply/supplyOrders';

/** Stands on the first day, until the company has people, food and coin. */
export function FirstSteps({ company: { party, status } }: { company: Company }): JSX.Element | null {
  const words = useArmsWords();
  const roster = useRoster().data;
  if (!words || !roster) return null;
  const { rations, coin } = status.stores;
  if (roster.units.length > 0 && rations && coin) return null;
  const mustering = { words, roster };
  const { year, month, day } = party.date;
  const steps: [question: string, offer: Offer, done: unknown][] = [
    [
      'When does it begin?',
      ['Set the date', 'calendar', dateOrder],
      [year, month + 1, day].some((figure) => figure !== 1),
    ],
    ['Who commands?', ['Name them', 'crown', personOrder(mustering, party.id, 'commander')], status.commander],
    ['Who marches?', ['Recruit a unit', 'people', recruitOrder(mustering, party.id, 'recruit')], roster.units.length],
    ['What will they eat?', ['Take in rations', 'grain', storeOrder('stores add', party)], rations],
    ['What is in the chest?', ['Take in coin', 'coin', storeOrder('stores add', party, 'coin')], coin],
  ];
  const next = steps.findLastIndex(([, , done]) => done) + 1;
  return (
    <ol class="first-steps">
      {steps.map(([question, offer, done], index) => (
        <li key={question} class={`card ${done ? 'done' : ''}`}>
          <p class="prose">{question}</p>
          <OfferButton small primary={index === next} offer={offer} />
        </li>
      ))}
    </ol>
  );
}
