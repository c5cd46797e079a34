// A party's food, pay and morale, in words.
import type { JSX } from 'preact';
import { counted, type Tone, withCommas } from '../ui';
import { type Party, useCompany } from './company';

export function foodLeft(party: Party): string {
  if (party.daily_rations === 0) return 'nobody to feed';
  return party.days_of_food === null ? 'provided for' : counted(party.days_of_food, 'day');
}

export function foodTone({ days_of_food: days }: Party): Tone | undefined {
  if (days === null || days >= 7) return undefined;
  return days < 2 ? 'bad' : 'warn';
}

export function payTone(party: Party): Tone | undefined {
  if (party.arrears > 0) return 'bad';
  return party.stores.coin < party.pay ? 'warn' : undefined;
}

export function payDue(party: Party): string {
  if (party.pay === 0) return 'No pay is due';
  const arrears = party.arrears > 0 ? `; ${withCommas(party.arrears)} in arrears` : '';
  return `${withCommas(party.pay)} due in ${counted(party.pay_day - party.day, 'day')}${arrears}`;
}

export function MoralePips({ party }: { party: Party }): JSX.Element {
  return (
    <span class={`morale-pips ${party.low_morale ? 'low' : ''}`} aria-hidden="true">
      {Array.from({ length: 10 }, (_, pip) => (
        <i key={pip} class={pip * party.most_morale < party.morale * 10 ? 'full' : undefined} />
      ))}
    </span>
  );
}

const figures: [string, (party: Party) => string][] = [
  ['People', (party) => withCommas(party.headcount)],
  ['Rations a day', (party) => withCommas(party.daily_rations)],
  ['Food for', foodLeft],
  ['Pay', (party) => withCommas(party.pay)],
  ['Coin', (party) => withCommas(party.stores.coin)],
  ['Morale', (party) => String(party.morale)],
];

/** The figures that would change, before and after. */
export function UpkeepChange({ after }: { after: Party }): JSX.Element | null {
  const before = useCompany()?.status.parties.find(({ id }) => id === after.id);
  const changed = figures.filter(([, figure]) => before && figure(before) !== figure(after));
  if (!before || changed.length === 0) return null;
  return (
    <dl class="upkeep-change">
      {changed.map(([label, figure]) => (
        <div key={label}>
          <dt class="eyebrow">{label}</dt>
          <dd>
            <span class="muted">{figure(before)} →</span> <strong>{figure(after)}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
