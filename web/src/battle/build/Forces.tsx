import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, capitalised, Select } from '../../ui';
import { Chit, SideMark, sideClass, type Troops } from '../pieces/symbols';
import { conditions } from '../pieces/words';
import { type Options, type Position, type Unit, unitNamed } from '../types';
import { type Key, KeyField, SettledField } from './KeyField';
import {
  alliancesOf,
  type Edit,
  enlist,
  freeMemberName,
  freeName,
  listOf,
  type Member,
  newUnit,
  put,
  removeUnit,
  renameSide,
  renameUnit,
  mergeUnit,
  strengthKey,
  sameName,
  type Scenario,
  sideOf,
  sidesOf,
} from './scenario';
import { unitKeys } from './unitKeys';

/** What the builder's parts share. `position` is the last version that the rules accepted. */
export interface Building {
  scenario: Scenario;
  edit: Edit;
  options: Options;
  position?: Position;
}

function Strength({ unit }: { unit: Unit }): JSX.Element {
  return (
    <output class="strength" aria-label={`Strength of ${unit.name}`}>
      <b>{unit.start} SP</b>
      <small>{unit.size ? `T ${unit.size} + L ${unit.leadership} + Q ${unit.quality}` : 'as printed'}</small>
    </output>
  );
}

function UnitForm({
  scenario,
  edit,
  options,
  position,
  index,
  side,
}: Building & { index: number; side: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { kind } = scenario;
  const unit = scenario.unit[index];
  const worked = position && (unitNamed(position, unit.name) ?? unitNamed(position, `${unit.name} 1`));
  const { main, more } = unitKeys(kind, unit, options, position);
  const set = (key: string, value: unknown): void =>
    edit(({ unit: { [index]: changed } }) => {
      // Its arms must suit a new type, and SP is either printed or worked out.
      if (key === 'type') delete changed.weapon;
      if (key === 'type' && !options.types.find(({ name }) => name === value)?.armor.includes(String(changed.armor)))
        delete changed.armor;
      if (key === 'sp' || key === 'size') delete changed[key === 'sp' ? 'size' : 'sp'];
      put(changed, key, value);
    });
  const field = (spec: Key): JSX.Element => (
    <KeyField key={spec.key} spec={spec} value={unit[spec.key]} onChange={(value) => set(spec.key, value)} />
  );
  const rename = (name: string): void =>
    edit((next) => {
      renameUnit(next, unit.name, name || unit.name);
      Object.assign(next.unit[index], { side: sideOf(unit), name: name || unit.name });
    });
  const isLikeIt = (other: Member): boolean =>
    other !== unit && sameName(sideOf(other), sideOf(unit)) && strengthKey(other) === strengthKey(unit);
  const hosts = kind === 'duel' || unit.sp ? [] : scenario.unit.filter(isLikeIt).map(({ name }) => name);
  const lastOfTwoSides =
    sidesOf(scenario).length <= 2 &&
    scenario.unit.filter((other) => sameName(sideOf(other), sideOf(unit))).length === 1;
  return (
    <div class="unit-form stack" role="group" aria-label={unit.name}>
      <div class="row nowrap">
        <Chit troops={worked ?? {}} side={side} alone={kind === 'duel'} />
        <SettledField bare class="grow entry-name" label="Name" value={unit.name} onChange={rename} />
        {kind === 'mass' && worked && <Strength unit={worked} />}
        <Button
          small
          kind="quiet"
          icon="settings"
          title="Reserves, ambush, orders, arms"
          pressed={open}
          onClick={() => setOpen(!open)}
        >
          More
        </Button>
        <Button
          small
          kind="quiet"
          icon="copy"
          label="Copy it"
          onClick={() =>
            edit((next) =>
              next.unit.splice(index + 1, 0, { ...unit, side: sideOf(unit), name: freeMemberName(next, unit.name) }),
            )
          }
        />
        <Button
          small
          kind="quiet"
          icon="trash"
          label="Remove it"
          disabled={lastOfTwoSides}
          onClick={() => edit((next) => removeUnit(next, index))}
        />
      </div>
      <div class="fields main-keys">{main.map(field)}</div>
      {!open && worked && (
        <small class="standing">
          {[
            ...conditions({ ...worked, engaged: [], pike_line: false }),
            ...listOf(unit.orders).map((order) => `told to ${order}`),
          ].join(' · ')}
        </small>
      )}
      {open && (
        <div class="more-keys stack">
          {more.map(([heading, keys]) => (
            <div key={heading} class="fields">
              <span class="eyebrow span-all">{heading}</span>
              {keys.map(field)}
            </div>
          ))}
          {hosts.length > 0 && (
            <div class="fields">
              <KeyField
                spec={{
                  key: 'merge',
                  label: 'Merge it into',
                  takes: hosts,
                  usual: 'choose a unit',
                  hint: 'Small groups add up to one',
                }}
                value=""
                onChange={(into) => [setOpen(false), edit((next) => mergeUnit(next, index, String(into)))]}
              />
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function Palette({
  scenario: { kind },
  edit,
  options,
  name,
  side,
}: Building & { name: string; side: number }): JSX.Element {
  const paints: { word: string; troops: Troops; arms: Record<string, string> }[] =
    kind === 'duel'
      ? options.weapons.map((weapon) => ({ word: weapon, troops: { weapon }, arms: { weapon } }))
      : options.types.map((type) => ({
          word: type.name,
          troops: { type: type.name, weapon: type.weapons[0], mounted: type.mounted },
          arms: { type: type.name },
        }));
  const add = (word: string, arms: Record<string, string>): void =>
    edit((next) =>
      enlist(next, newUnit(kind, freeMemberName(next, kind === 'duel' ? 'Fighter' : capitalised(word)), name, arms)),
    );
  return (
    <div class="palette" role="group" aria-label={`Add to ${name}`}>
      <span class="eyebrow">Add</span>
      {paints.map(({ word, troops, arms }) => (
        <button key={word} type="button" onClick={() => add(word, arms)}>
          <Chit troops={troops} side={side} alone={kind === 'duel'} /> {word}
        </button>
      ))}
    </div>
  );
}

function Alliance({ scenario, edit, name }: Building & { name: string }): JSX.Element {
  const others = sidesOf(scenario).filter((side) => side !== name);
  const ally = alliancesOf(scenario)
    .find((sides) => sides.includes(name))
    ?.find((side) => side !== name);
  const allyWith = (side: string): void =>
    edit((next) => {
      const without = alliancesOf(next).map((sides) => sides.filter((each) => each !== name));
      put(
        next,
        'allies',
        [...without, side ? [name, side] : []].filter((sides) => sides.length > 1),
      );
    });
  return (
    <Select
      bare
      label={`Ally of ${name}`}
      value={ally ?? ''}
      onChange={allyWith}
      options={[
        { value: '', label: 'Fights alone' },
        ...others.map((value) => ({ value, label: `Allied to ${value}` })),
      ]}
    />
  );
}

export function Forces(building: Building): JSX.Element {
  const { scenario, edit } = building;
  const sides = sidesOf(scenario);
  const addSide = (): void =>
    edit((next) => enlist(next, newUnit(next.kind, freeMemberName(next, 'Strangers'), freeName('Green', sides), {})));
  return (
    <>
      {scenario.kind === 'mass' && (
        <small>
          Strength points (SP) are troops (T) + leadership (L) + quality (Q).{' '}
          {building.position?.events
            .filter(({ type }) => type === 'note')
            .map(({ text }) => text)
            .join(' ')}
        </small>
      )}
      {sides.map((name, side) => (
        <section key={side} class={`card force stack ${sideClass(side)}`} aria-label={name}>
          <div class="row nowrap">
            <SideMark side={side} />
            <SettledField
              bare
              class="grow side-name"
              label="Side"
              value={name}
              onChange={(to) =>
                to &&
                edit((next) =>
                  renameSide(
                    next,
                    name,
                    freeName(
                      to,
                      sides.filter((other) => other !== name),
                    ),
                  ),
                )
              }
            />
            {sides.length > 2 && <Alliance {...building} name={name} />}
          </div>
          <div>
            {scenario.unit.map(
              (unit, index) =>
                sameName(sideOf(unit), name) && <UnitForm key={index} {...building} index={index} side={side} />,
            )}
          </div>
          <Palette {...building} name={name} side={side} />
        </section>
      ))}
      <div class="row">
        <Button icon="plus" onClick={addSide}>
          Another side
        </Button>
      </div>
    </>
  );
}
