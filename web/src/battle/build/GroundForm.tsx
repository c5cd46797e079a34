import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, NumberField, Segmented } from '../../ui';
import { Field, type Landing, type Piece } from '../field/Field';
import { terrains } from '../field/Terrain';
import { Several } from '../pieces/Several';
import type { Building } from './Forces';
import { type Key, KeyField, SettledField } from './KeyField';
import { changeGround, freeName, groundOf, listOf, put, renameZone, repoint, type Scenario, sidesOf } from './scenario';

type Brush = { brush?: number; setBrush: (brush?: number) => void };

/** Zones that name no neighbours lie in a line; this spells that out, so that one link can be changed. */
function spellOutLinks(scenario: Scenario, { position }: Building): void {
  for (const zone of scenario.zone ?? [])
    zone.next = position?.field.zones.find(({ name }) => name === zone.name)?.next.slice() ?? [];
}

function ZoneForm({ index, brush, setBrush, ...building }: Building & Brush & { index: number }): JSX.Element {
  const { scenario, edit, position } = building;
  const zones = scenario.zone ?? [];
  const zone = zones[index];
  const others = zones.filter((other) => other !== zone).map(({ name }) => name);
  const change = (work: (changed: typeof zone, next: Scenario) => unknown): void =>
    edit((next) => work((next.zone ?? [])[index], next));
  const rename = (wanted: string): void =>
    change((changed, next) => {
      const name = freeName(wanted || zone.name, others);
      if (scenario.grid) changed.hexes ??= [zone.name];
      renameZone(next, zone.name, name);
      changed.name = name;
    });
  const link = (names: string[]): void =>
    change((changed, next) => {
      spellOutLinks(next, building);
      repoint(next.zone, 'next', zone.name);
      changed.next = names;
    });
  const remove = (): void => {
    setBrush(undefined);
    change((_, next) => [next.zone?.splice(index, 1), renameZone(next, zone.name)]);
  };
  const setTerrain = (words: string[]): void =>
    change((changed) =>
      terrains.forEach((terrain) => put(changed, terrain, words.includes(terrain) && (changed[terrain] || true))),
    );
  return (
    <div class="unit-form stack" role="group" aria-label={zone.name}>
      <div class="row nowrap">
        <SettledField bare class="grow entry-name" label="Name" value={zone.name ?? ''} onChange={rename} />
        {scenario.grid && (
          <Button
            small
            icon="edit"
            pressed={brush === index}
            onClick={() => setBrush(brush === index ? undefined : index)}
          >
            Paint
          </Button>
        )}
        <Button small kind="quiet" icon="trash" label="Remove it" onClick={remove} />
      </div>
      <Several
        label="Ground"
        options={terrains}
        value={terrains.filter((terrain) => zone[terrain])}
        onChange={setTerrain}
      />
      {scenario.grid ? (
        <SettledField
          label="Hexes"
          value={listOf(zone.hexes ?? zone.name).join(' ')}
          onChange={(text) => change((changed) => (changed.hexes = text.split(/[\s,;]+/).filter(Boolean)))}
        />
      ) : (
        <Several
          label="Next to"
          options={others}
          value={position?.field.zones.find(({ name }) => name === zone.name)?.next ?? []}
          onChange={link}
        />
      )}
    </div>
  );
}

function Preview({ scenario, edit, position, brush }: Building & Brush): JSX.Element | null {
  const [selected, select] = useState<Piece>();
  const station = ({ kind, name }: Piece, zone?: string): void => {
    if (!zone || kind === 'zone') return;
    edit((next) => {
      const member = next[kind === 'unit' ? 'unit' : 'commander']?.find((each) => each.name === name);
      if (member) delete Object.assign(member, { zone }).unit;
    });
  };
  const paint = (hex: string, patch: number): void =>
    edit(({ zone: patches = [] }) => {
      const had = listOf(patches[patch].hexes).includes(hex);
      for (const each of patches) each.hexes = listOf(each.hexes ?? each.name).filter((other) => other !== hex);
      if (!had) patches[patch].hexes = [...listOf(patches[patch].hexes), hex];
    });
  const onTap = (piece: Piece | undefined, zone: string | undefined): void => {
    select(zone ? undefined : piece);
    if (selected) station(selected, zone);
    else if (zone && brush !== undefined && scenario.grid) paint(zone, brush);
  };
  const onDrop = (piece: Piece, { zone }: Landing): void => station(piece, zone);
  return position ? (
    <Field
      position={position}
      selected={selected}
      ranges={selected ? [selected.name] : []}
      onTap={onTap}
      onDrop={onDrop}
    />
  ) : null;
}

function settings(scenario: Scenario): Key[] {
  const { kind } = scenario;
  const keys: (Key | false)[] = [
    { key: 'first', label: 'Wins ties of order', takes: sidesOf(scenario), usual: 'a die decides' },
    kind === 'mass' && {
      key: 'scale',
      takes: ['warband', '20', '50', '100', '200', '500', 'army'],
      usual: 'by the largest unit',
      hint: 'Or creatures to a point',
    },
    kind !== 'mass' &&
      groundOf(scenario) === 'open' && {
        key: 'distance',
        takes: 'number',
        usual: kind === 'duel' ? '0' : '1',
        hint: '0 is already engaged',
      },
    kind === 'skirmish' && { key: 'rough', label: 'Rough ground', takes: 'flag', hint: 'Blunts a cavalry charge' },
  ];
  return keys.filter((key) => key !== false);
}

export function GroundForm(building: Building): JSX.Element {
  const { scenario, edit } = building;
  const { grid, zone: zones = [] } = scenario;
  const ground = groundOf(scenario);
  const [brush, setBrush] = useState<number>();
  const add = (): void => {
    if (grid) setBrush(zones.length);
    edit((next) => {
      const name = freeName(
        grid ? 'Woods' : 'New ground',
        zones.map((zone) => zone.name),
      );
      const linked = zones.some((zone) => zone.next) && { next: [zones[zones.length - 1].name] };
      next.zone = [...(next.zone ?? []), grid ? { name, cover: true, hexes: [] } : { name, ...linked }];
    });
  };
  return (
    <>
      <section class="card stack" aria-label="The field">
        {scenario.kind !== 'duel' && (
          <Segmented
            bare
            label="Kind of field"
            value={ground}
            onChange={(chosen) => edit((next) => changeGround(next, chosen))}
            options={[
              { value: 'open', label: 'Bare table' },
              { value: 'zones', label: 'Zones' },
              { value: 'grid', label: 'Hex grid' },
            ]}
          />
        )}
        <div class="fields">
          {settings(scenario).map((spec) => (
            <KeyField
              key={spec.key}
              spec={spec}
              value={scenario[spec.key]}
              onChange={(value) => edit((next) => put(next, spec.key, value))}
            />
          ))}
          {grid &&
            (['columns', 'rows'] as const).map((key) => (
              <NumberField
                key={key}
                label={key === 'rows' ? 'Rows' : 'Columns'}
                min={1}
                value={grid[key]}
                onChange={(value) => edit((next) => (next.grid = { ...grid, [key]: value }))}
              />
            ))}
        </div>
        {scenario.kind !== 'duel' && <Preview {...building} brush={brush} setBrush={setBrush} />}
        {ground !== 'open' && (
          <small>
            {brush === undefined ? 'Drag a counter to where it starts.' : `Tap hexes to paint ${zones[brush]?.name}.`}
          </small>
        )}
      </section>
      {ground !== 'open' && (
        <section class="card stack" aria-label="Terrain">
          <div>
            {zones.map((_, index) => (
              <ZoneForm key={index} {...building} index={index} brush={brush} setBrush={setBrush} />
            ))}
          </div>
          <div class="row">
            <Button icon="plus" onClick={add}>
              {grid ? 'Add terrain' : 'Add a zone'}
            </Button>
          </div>
        </section>
      )}
    </>
  );
}
