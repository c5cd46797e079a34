import type { JSX } from 'preact';
import { percent } from '../../ui';
import type { Odds, Side } from '../types';
import { SideMark, sideClass } from './symbols';

/** A sample cannot show that something is certain. */
export function chanceText(odds?: Odds, chance?: number): string {
  if (!odds || chance === undefined) return '…';
  const doubt = odds.method === 'sampled' ? 1e-6 : 0;
  return percent(Math.min(1 - doubt, Math.max(doubt, chance)));
}

/** Each side's chance to win, as a tug of war. It keeps its height while the odds are on their way. */
export function OddsBar({ sides, odds }: { sides: Side[]; odds?: Odds }): JSX.Element {
  const chance = (side: Side): number => odds?.win[side.name] ?? 0;
  const label = (side: Side, index: number): JSX.Element => (
    <span key={side.name} class={sideClass(index)}>
      <SideMark side={index} /> {side.name} <b>{chanceText(odds, chance(side))}</b>
    </span>
  );
  // Allies win together, so each camp has one length of the bar.
  const length = (side: Side, index: number): JSX.Element | false =>
    sides.findIndex(({ camp }) => camp === side.camp) === index && (
      <span key={side.name} class={sideClass(index)} style={{ flexGrow: chance(side) }} />
    );
  const [firstLabel, ...labels] = sides.map(label);
  const [firstLength, ...lengths] = sides.map(length);
  return (
    <div class="odds-bar" role="group" aria-label="Chance to win">
      <div class="labels">
        {firstLabel}
        {odds && odds.draw >= 0.005 && <span class="muted">draw {percent(odds.draw)}</span>}
        {labels}
      </div>
      <div class="lengths">
        {firstLength}
        <span style={{ flexGrow: odds?.draw ?? 1 }} />
        {lengths}
      </div>
    </div>
  );
}
