import '../../battle/pieces/pieces.css';
import type { JSX } from 'preact';
import { Chit } from '../../battle/pieces/symbols';
import { useQuery } from '../../frame';
import { counted, withCommas } from '../../ui';
import type { PageCard } from '../annals/entries';
import { Portrait } from '../pages/Portrait';
import { Linked, PageLink } from '../Told';
import { armsOf, type Unit } from './roster';

interface LineProps {
  unit: Unit;
  today: number;
  menu: JSX.Element;
}

function Condition({ unit, today }: { unit: Unit; today: number }): JSX.Element {
  const back = counted((unit.returning.at(-1)?.back ?? today) - today, 'day');
  return (
    <span class="row condition">
      {unit.wounded > 0 && (
        <span class="badge warn">
          {unit.named ? `wounded, ${back} more` : `${withCommas(unit.wounded)} wounded, back within ${back}`}
        </span>
      )}
      {unit.injuries > 0 && <span class="badge warn">{counted(unit.injuries, 'injury', 'injuries')}</span>}
      {unit.captured > 0 && <span class="badge bad">{withCommas(unit.captured)} held by the enemy</span>}
      {Object.entries(unit.resources).map(([resource, amount]) => (
        <span key={resource} class="badge info">
          {resource} {amount}
        </span>
      ))}
    </span>
  );
}

/** A mark for each of its people, in fives; a large unit's marks stand for several each. */
function Ranks({ unit }: { unit: Unit }): JSX.Element {
  const each = 10 ** Math.max(0, Math.ceil(Math.log10(unit.count / 100)));
  const marks = Math.ceil(unit.count / each);
  const fit = Math.ceil(unit.fit / each);
  const path = (from: number, to: number): string =>
    Array.from({ length: to - from }, (_, index) => from + index)
      .map(
        (mark) =>
          `M${(mark % 50) * 6 + Math.floor((mark % 50) / 5) * 4 + 1} ${Math.floor(mark / 50) * 14 + 1}h3v10h-3z`,
      )
      .join('');
  return (
    <svg class="ranks" viewBox={`0 0 340 ${marks > 50 ? 26 : 12}`} aria-hidden="true">
      <path d={path(0, fit)} />
      <path class="wounded" d={path(fit, marks)} />
    </svg>
  );
}

export function UnitRow({ unit, today, menu }: LineProps): JSX.Element {
  return (
    <li class={`unit-row of-${unit.status}s`}>
      <span class="unit-count">
        {unit.status === 'soldier' ? <Chit troops={unit} side={0} /> : <span />}
        {withCommas(unit.count)}
      </span>
      <div class="unit-name">
        <strong>{unit.name}</strong>
        <div class="muted">
          {armsOf(unit)}
          {unit.captain && [', under ', <PageLink key="captain" name={unit.captain} />]}
        </div>
        {unit.notes && (
          <small class="roll-notes">
            <Linked text={unit.notes} />
          </small>
        )}
      </div>
      <div class="stack tight unit-ranks">
        <Ranks unit={unit} />
        <Condition unit={unit} today={today} />
      </div>
      <small class="num hide-on-phone">{unit.pay > 0 && `${withCommas(unit.pay)} pay`}</small>
      {menu}
    </li>
  );
}

/** Each person's portrait, by name. */
export function usePortraits(): Map<string, string> {
  const pages = useQuery<{ pages: PageCard[] }>('pages', { kind: 'person' }).data?.pages ?? [];
  return new Map(pages.map(({ name, portrait }) => [name, portrait]));
}

export function PersonCard({ unit, today, menu, portrait }: LineProps & { portrait?: string }): JSX.Element {
  return (
    <li class="person-card">
      <Portrait name={unit.name} kind="person" portrait={portrait} />
      <div class="grow">
        <strong>
          <PageLink name={unit.name} />
        </strong>
        <div class="muted">
          {[unit.role, unit.status === 'soldier' ? unit.training : unit.status].filter(Boolean).join(' · ')}
        </div>
        <Condition unit={unit} today={today} />
        {unit.notes && (
          <small class="roll-notes">
            <Linked text={unit.notes} />
          </small>
        )}
      </div>
      {menu}
    </li>
  );
}
