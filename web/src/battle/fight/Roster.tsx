import type { JSX } from 'preact';
import { Button, capitalised, Icon, withCommas } from '../../ui';
import { memo } from '../pieces/memo';
import { Chit, SideMark, sideClass } from '../pieces/symbols';
import { Track } from '../pieces/Track';
import { conditions } from '../pieces/words';
import { hasLeft, type Options, type Unit } from '../types';
import type { Handling } from './Table';

/** A mass unit's whole sum is too long for its line, and its SP stands beside it. */
const makeUp = ({ count, leadership, quality, description }: Unit): string =>
  leadership === undefined
    ? description
    : `${count ? `${withCommas(count)} strong · ` : ''}L ${leadership} · Q ${quality}`;

const Row = memo(({ unit, side, selected }: { unit: Unit; side: number; selected: boolean }) => (
  <li>
    <button
      type="button"
      class={`roster-unit ${hasLeft(unit) ? 'gone' : ''}`}
      data-unit={unit.name}
      aria-pressed={selected}
    >
      <Chit troops={unit} side={side} />
      <span class="who">
        <b>{unit.name}</b>
        <small>{conditions(unit).join(', ') || makeUp(unit)}</small>
      </span>
      <span class="left">
        <b>{unit.strength}</b>/{unit.start}
      </span>
      <Track unit={unit} />
    </button>
  </li>
));

/** Who gives a side its orders: the player, or one of Muster's commanders. */
export function CommandChoice({
  battle: { view, send },
  side,
  options,
}: Pick<Handling, 'battle'> & { side: number; options?: Options }): JSX.Element {
  const { name, commander } = view.sides[side];
  const labels: Record<string, string> = { player: 'You', orders: 'Standing orders' };
  const known = options?.commanders ?? [{ name: commander, help: '' }];
  return (
    <select
      class="command-choice"
      aria-label={`Who commands ${name}`}
      value={commander}
      onChange={(event) => send({ type: 'command', side: name, commander: event.currentTarget.value })}
    >
      {known.map((each) => (
        <option key={each.name} value={each.name} title={each.help}>
          {labels[each.name] ?? capitalised(each.name)}
        </option>
      ))}
    </select>
  );
}

export function Roster({ battle, selected, pick, rule, options }: Handling & { options?: Options }): JSX.Element {
  const { view } = battle;
  const onClick = (event: MouseEvent): void => {
    const name = (event.target as Element).closest<HTMLElement>('[data-unit]')?.dataset.unit;
    if (name !== undefined) pick(name);
  };
  return (
    <section class="roster" aria-label="Roster" onClick={onClick}>
      {view.sides.map(({ name }, side) => (
        <div key={name} class={sideClass(side)}>
          <div class="side-head">
            <h2 class="grow">
              <SideMark side={side} /> {name}
            </h2>
            <CommandChoice battle={battle} side={side} options={options} />
          </div>
          <ul>
            {view.units.map(
              (unit) =>
                unit.side === name && (
                  <Row key={unit.name} unit={unit} side={side} selected={unit.name === selected?.name} />
                ),
            )}
            {view.commanders.map(
              (commander) =>
                commander.side === name && (
                  <li key={commander.name} class="notable">
                    <Icon name="crown" />
                    <span class="grow">
                      <b>{commander.name}</b>{' '}
                      <small>{commander.lost ? 'lost' : `L ${commander.leadership}, range ${commander.range}`}</small>
                    </span>
                  </li>
                ),
            )}
            {view.heroes.map(
              (hero) =>
                hero.side === name && (
                  <li key={hero.name} class="notable">
                    <Icon name="star" />
                    <span class="grow">
                      <b>{hero.name}</b>{' '}
                      <small>
                        {Object.entries(hero.resources)
                          .map(([resource, left]) => `${resource} ${left}`)
                          .join(', ')}
                      </small>
                    </span>
                    <Button
                      small
                      label={`Act with ${hero.name}`}
                      disabled={view.finished}
                      onClick={() => rule({ id: 'hero', values: { hero: hero.name } })}
                    >
                      Act
                    </Button>
                  </li>
                ),
            )}
          </ul>
        </div>
      ))}
    </section>
  );
}
