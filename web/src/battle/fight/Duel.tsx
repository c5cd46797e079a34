// The duel's own view: fighters face to face, each with a stance card that lies face down until it is shown.
import './duel.css';
import type { JSX } from 'preact';
import { counted, Icon, type IconName, Select } from '../../ui';
import { pictureUrl } from '../library/dressing';
import { SideMark, sideClass, TroopSymbol } from '../pieces/symbols';
import { conditions } from '../pieces/words';
import { hasLeft, type Options, type Unit, type View } from '../types';
import { CommandChoice } from './Roster';
import { UnitMenu } from './Selection';
import type { Handling } from './Table';

const stanceIcons: Record<string, IconName> = { defensive: 'shield', balanced: 'scales', aggressive: 'swords' };
const drop = 'M8 1C4 7 2 10 2 13a6 6 0 0 0 12 0c0-3-2-6-6-12z';

/** A stance stays face up until the next is being chosen. */
function stancesOf({ events, prompt, round }: View, unit: Unit): { shown?: string; before?: string } {
  if (unit.stance) return { shown: unit.stance };
  const last = events.findLast((event) => event.unit === unit.name && [event.type, event.purpose].includes('stance'));
  const stance = last?.stance ?? last?.result;
  const choosing = prompt.kind === 'decision' && prompt.question === 'stance';
  return (last?.round === round && !choosing) || prompt.kind === 'end' ? { shown: stance } : { before: stance };
}

function Injuries({ count }: { count: number }): JSX.Element {
  return (
    <p class="injuries">
      {Array.from({ length: Math.min(8, Math.max(3, count)) }, (_, index) => (
        <svg key={index} viewBox="0 0 16 20" class={index < count ? 'taken' : undefined} aria-hidden>
          <path d={drop} />
        </svg>
      ))}
      <small>{count === 0 ? 'unhurt' : counted(count, 'injury', 'injuries')}</small>
    </p>
  );
}

function Fighter({ unit, ...handling }: Handling & { unit: Unit }): JSX.Element {
  const { battle, dressing, selected, pick } = handling;
  const portrait = pictureUrl(dressing.portraits[`unit:${unit.name}`]);
  const fallen = hasLeft(unit);
  const { shown, before } = stancesOf(battle.view, unit);
  return (
    <article class={`fighter ${fallen ? 'fallen' : ''}`} aria-label={unit.name}>
      <button
        type="button"
        class="escutcheon"
        aria-label={unit.name}
        aria-pressed={unit.name === selected?.name}
        onClick={() => pick(unit.name)}
      >
        <span>{portrait ? <img src={portrait} alt="" /> : <TroopSymbol troops={{ weapon: unit.weapon }} alone />}</span>
      </button>
      <div class="stack tight">
        <h3>{unit.name}</h3>
        <small>{unit.description}</small>
        <Injuries count={unit.injuries ?? 0} />
      </div>
      <p key={shown} class={`stance-card ${shown || fallen ? 'shown' : ''}`}>
        <Icon name={fallen ? 'skull' : (stanceIcons[shown ?? ''] ?? 'hidden')} />
        {fallen ? conditions(unit)[0] : (shown ?? 'unseen')}
        {before && !fallen && <small>was {before}</small>}
      </p>
      <div class="row nowrap">
        <Select
          bare
          class="grow"
          label={`Lean of ${unit.name}`}
          disabled={fallen}
          value={unit.lean ?? 'none'}
          onChange={(value) => battle.send({ type: 'set', unit: unit.name, key: 'lean', value })}
          options={[
            { value: 'none', label: 'No lean' },
            { value: 'defensive', label: 'Leans defensive' },
            { value: 'aggressive', label: 'Leans aggressive' },
          ]}
        />
        <UnitMenu {...handling} name={unit.name} />
      </div>
    </article>
  );
}

export function Duel({ options, ...handling }: Handling & { options?: Options }): JSX.Element {
  const { view } = handling.battle;
  return (
    <section class={`lists ${view.units.length > 2 ? 'crowded' : ''}`} aria-label="The fighters">
      {view.sides.map(({ name }, side) => (
        <div key={name} class={`corner ${sideClass(side)}`}>
          <div class="side-head">
            <h2 class="grow">
              <SideMark side={side} /> {name}
            </h2>
            <CommandChoice battle={handling.battle} side={side} options={options} />
          </div>
          {view.units.map((unit) => unit.side === name && <Fighter key={unit.name} {...handling} unit={unit} />)}
        </div>
      ))}
    </section>
  );
}
