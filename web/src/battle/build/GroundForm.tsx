import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, NumberField, Segmented } from '../../ui';
import { Field, type Landing, type Piece } from '../field/Field';
import type { Building } from './Forces';
import { type Key, KeyField } from './KeyField';
import { changeGround, freeName, groundOf, listOf, put, type Scenario, sidesOf } from './scenario';
import { type Brush, ZoneForm } from './ZoneForm';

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
    { key: 'first', label: 'Goes first', takes: sidesOf(scenario), usual: 'a die decides' },
    kind === 'mass' && {
      key: 'scale',
      takes: ['warband', '20', '50', '100', '200', '500', 'army'],
      usual: 'by the largest unit',
      hint: 'Fighters to a point of T',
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

const paints: Record<string, Record<string, boolean>> = {
  Woods: { cover: true },
  Town: { cover: true, fortified: true },
  Scree: { rough: true },
  Water: { impassable: true },
};

export function GroundForm(building: Building): JSX.Element {
  const { scenario, edit } = building;
  const { grid, zone: zones = [] } = scenario;
  const ground = groundOf(scenario);
  const [brush, setBrush] = useState<number>();
  const add = (wanted: string): void => {
    if (grid) setBrush(zones.length);
    edit((next) => {
      const name = freeName(
        wanted,
        zones.map((zone) => zone.name),
      );
      const linked = zones.some((zone) => zone.next) && { next: [zones[zones.length - 1].name] };
      next.zone = [...(next.zone ?? []), grid ? { name, ...paints[wanted], hexes: [] } : { name, ...linked }];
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
            onChange={(chosen) => [setBrush(undefined), edit((next) => changeGround(next, chosen))]}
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
        {ground !== 'open' && (
          <div class="palette" role="group" aria-label="Add terrain">
            <span class="eyebrow">Add</span>
            {(grid ? Object.keys(paints) : ['New ground'])
              .filter((name) => name !== 'Scree' || scenario.kind !== 'mass')
              .map((name) => (
                <Button key={name} small icon="plus" onClick={() => add(name)}>
                  {name}
                </Button>
              ))}
            <small class="grow">
              {brush === undefined ? 'Drag a counter to where it starts.' : `Tap hexes to paint ${zones[brush]?.name}.`}
            </small>
          </div>
        )}
        {scenario.kind !== 'duel' && <Preview {...building} brush={brush} setBrush={setBrush} />}
      </section>
      {zones.length > 0 && (
        <section class="card stack" aria-label="Terrain">
          <div>
            {zones.map((_, index) => (
              <ZoneForm key={index} {...building} index={index} brush={brush} setBrush={setBrush} />
            ))}
          </div>
        </section>
      )}
    </>
  );
}
