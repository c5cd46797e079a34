import type { JSX } from 'preact';
import { counted, withCommas } from '../../ui';
import type { Party } from '../company';
import { Encampment } from './Encampment';

function people({ soldiers, civilians, prisoners, wounded }: Party): string {
  const kinds = Object.entries({ soldier: soldiers, civilian: civilians, prisoner: prisoners });
  const counts = kinds.flatMap(([kind, count]) => (count > 0 ? [counted(count, kind)] : []));
  return `We are ${new Intl.ListFormat('en-GB').format(counts)}${wounded > 0 ? `, ${withCommas(wounded)} of them wounded` : ''}.`;
}

function food({ days_of_food: days, half_rations: half }: Party): string {
  if (days === null) return 'Food comes in as fast as we eat it.';
  return days === 0
    ? 'There is no food for tomorrow.'
    : `There is food for ${counted(days, 'day')}${half ? ', on half rations' : ''}.`;
}

function pay(party: Party): string {
  const lack = party.pay - party.stores.coin;
  const due = `Pay day is ${counted(party.pay_day - party.day, 'day')} off, and`;
  if (party.arrears > 0) return `The soldiers are owed ${withCommas(party.arrears)} coin.`;
  if (party.pay === 0) return '';
  return lack > 0 ? `${due} the chest is ${withCommas(lack)} short.` : `${due} the chest will bear it.`;
}

export function MorningReport({ party, commander }: { party: Party; commander?: string }): JSX.Element {
  const report = [
    people(party),
    commander && `${commander} commands.`,
    food(party),
    pay(party),
    party.low_morale && 'Spirits are so low that some will desert.',
  ];
  return (
    <div class="morning-report">
      <Encampment party={party} />
      <p>{party.headcount > 0 ? report.filter(Boolean).join(' ') : 'The banner is up, and nobody stands under it.'}</p>
    </div>
  );
}
