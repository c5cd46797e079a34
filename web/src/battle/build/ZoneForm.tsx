// One zone, or one patch of hexes.
import type { JSX } from 'preact';
import { Button, NumberField } from '../../ui';
import { terrains } from '../field/Terrain';
import { Several } from '../pieces/Several';
import type { Building } from './Forces';
import { SettledField } from './KeyField';
import { freeName, listOf, put, renameZone, repoint, type Scenario } from './scenario';

export type Brush = { brush?: number; setBrush: (brush?: number) => void };

const effects = {
  mass: 'Cover and walls make those in it harder to hurt.',
  skirmish: 'Cover hinders shots, walls hinder blows, and rough ground blunts a cavalry charge.',
};

/** Zones that name no neighbours lie in a line; this spells that out, so that one link can be changed. */
function spellOutLinks(scenario: Scenario, { position }: Building): void {
  for (const zone of scenario.zone ?? [])
    zone.next = position?.field.zones.find(({ name }) => name === zone.name)?.next.slice() ?? [];
}

export function ZoneForm({ index, brush, setBrush, ...building }: Building & Brush & { index: number }): JSX.Element {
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
        hint={effects[scenario.kind === 'mass' ? 'mass' : 'skirmish']}
        options={terrains.filter((terrain) => terrain !== 'rough' || scenario.kind !== 'mass' || zone.rough)}
        value={terrains.filter((terrain) => zone[terrain])}
        onChange={setTerrain}
      />
      {scenario.kind === 'mass' && Boolean(zone.cover ?? zone.fortified) && (
        <div class="fields">
          <NumberField
            label="Taken off an attacker’s die"
            min={1}
            placeholder="1"
            value={typeof zone.cover === 'number' ? zone.cover : undefined}
            onChange={(cover) => change((changed) => (changed.cover = cover ?? true))}
          />
        </div>
      )}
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
