import type { JSX } from 'preact';
import { capitalised, counted, Stat, withCommas } from '../../ui';
import type { Party } from '../company';
import { foodLeft, foodTone, MoralePips, payDue, payTone } from '../upkeep';

export function UpkeepStats({ party }: { party: Party }): JSX.Element {
  const eating = [
    `${withCommas(party.daily_rations)} eaten a day${party.half_rations ? ' on half rations' : ''}`,
    party.daily_yield > 0 && `${withCommas(party.daily_yield)} from work`,
    party.daily_supply !== 0 && `${withCommas(party.daily_supply)} from deals`,
  ];
  const others = { civilian: party.civilians, prisoner: party.prisoners };
  const besides = Object.entries(others).flatMap(([kind, count]) => (count > 0 ? [counted(count, kind)] : []));
  const wounded = party.wounded > 0 ? [`${withCommas(party.wounded)} wounded`] : [];
  return (
    <div class="stats">
      <Stat label="Soldiers" icon="people" note={[...wounded, ...besides].join(' · ')}>
        {withCommas(party.soldiers)}
      </Stat>
      <Stat
        label="Rations"
        icon="grain"
        tone={foodTone(party)}
        note={party.daily_rations > 0 && `${capitalised(foodLeft(party))}: ${eating.filter(Boolean).join(', ')}`}
      >
        {withCommas(party.stores.rations)}
      </Stat>
      <Stat label="Coin" icon="coin" tone={payTone(party)} note={payDue(party)}>
        {withCommas(party.stores.coin)}
      </Stat>
      <Stat
        label="Morale"
        icon="banner"
        tone={party.low_morale ? 'bad' : undefined}
        note={[<MoralePips key="pips" party={party} />, party.low_morale && ' They will desert.']}
      >
        {party.morale}
      </Stat>
    </div>
  );
}
