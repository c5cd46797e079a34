import type { JSX } from 'preact';
import { Button, NumberField } from '../../ui';
import { standingRoom } from '../types';
import type { Building } from './Forces';
import { type Key, KeyField, SettledField } from './KeyField';
import {
  freeMemberName,
  freeName,
  type Member,
  put,
  repoint,
  sameName,
  type Scenario,
  sideOf,
  sidesOf,
} from './scenario';

function commanderKeys({ scenario, options, position }: Building, commander: Member): Key[] {
  const names = (members: Member[] = []): string[] =>
    members.filter((each) => each !== commander).map(({ name }) => name);
  const zones = position ? standingRoom(position) : [];
  return [
    { key: 'leadership', takes: options.leadership, usual: options.leadership[0] },
    {
      key: 'unit',
      label: 'Rides with',
      takes: names(scenario.unit.filter((unit) => sameName(sideOf(unit), commander.side))),
    },
    ...(zones.length > 0 ? [{ key: 'zone', label: 'Or stands in', takes: zones }] : []),
    {
      key: 'range',
      takes: 'number',
      usual: String(options.house_rules.find(({ key }) => key === 'command_range')?.value),
    },
    { key: 'rival', takes: names(scenario.commander) },
  ];
}

function Resources({
  resources,
  onChange,
}: {
  resources: Record<string, number>;
  onChange: (resources: Record<string, number>) => void;
}): JSX.Element {
  const entries = Object.entries(resources);
  const replace = (index: number, ...entry: [string, number][]): void =>
    onChange(Object.fromEntries(entries.toSpliced(index, 1, ...entry)));
  return (
    <>
      {entries.map(([name, amount], index) => (
        <div key={name} class="row end nowrap span-all">
          <SettledField
            class="grow"
            label="Resource"
            value={name}
            onChange={(to) =>
              replace(index, [freeName(to || name, Object.keys(resources).toSpliced(index, 1)), amount])
            }
          />
          <NumberField
            class="grow"
            label="How many"
            min={0}
            value={amount}
            onChange={(to = 0) => replace(index, [name, to])}
          />
          <Button kind="quiet" icon="trash" label={`Remove ${name}`} onClick={() => replace(index)} />
        </div>
      ))}
      <div class="span-all">
        <Button
          small
          icon="plus"
          onClick={() => onChange({ ...resources, [freeName('spell slots', Object.keys(resources))]: 1 })}
        >
          Another resource
        </Button>
      </div>
    </>
  );
}

function LeaderForm({
  list,
  index,
  ...building
}: Building & { list: 'commander' | 'hero'; index: number }): JSX.Element {
  const { scenario, edit } = building;
  const leader = (scenario[list] ?? [])[index];
  const set = (key: string, value: unknown): void =>
    edit((next) => {
      const changed = (next[list] ?? [])[index];
      if (key === 'name') repoint(next.commander, 'rival', leader.name, String(value));
      if (key === 'zone' || key === 'side') delete changed.unit;
      if (key === 'unit') delete changed.zone;
      put(changed, key, value);
    });
  const remove = (): void =>
    edit((next) => [next[list]?.splice(index, 1), repoint(next.commander, 'rival', leader.name)]);
  const sides = sidesOf(scenario);
  const keys: Key[] = [
    { key: 'side', takes: sides, usual: sides[0] },
    ...(list === 'commander' ? commanderKeys(building, leader) : []),
  ];
  return (
    <div class="unit-form stack" role="group" aria-label={leader.name}>
      <div class="row nowrap">
        <SettledField
          bare
          class="grow entry-name"
          label="Name"
          value={leader.name}
          onChange={(name) => name && set('name', name)}
        />
        <Button small kind="quiet" icon="trash" label="Remove it" onClick={remove} />
      </div>
      <div class="fields main-keys">
        {keys.map((spec) => (
          <KeyField key={spec.key} spec={spec} value={leader[spec.key]} onChange={(value) => set(spec.key, value)} />
        ))}
        {list === 'hero' && (
          <Resources
            resources={scenario.hero?.[index].resources ?? {}}
            onChange={(resources) => set('resources', resources)}
          />
        )}
      </div>
    </div>
  );
}

const lists = [
  {
    list: 'commander',
    heading: 'Commanders',
    help: 'A commander steadies the units in range, and may step into a panic.',
    name: 'General',
    start: ({ unit: units, commander = [] }: Scenario) => {
      const escort = units.find((unit) => !commander.some(({ side }) => sameName(side, sideOf(unit)))) ?? units[0];
      return { side: sideOf(escort), unit: escort.name, leadership: 'competent' };
    },
  },
  {
    list: 'hero',
    heading: 'Heroes',
    help: 'A player character, who spends a resource to raise a banner, infiltrate, call down power or raise the fallen.',
    name: 'Hero',
    start: (scenario: Scenario) => ({ side: sidesOf(scenario)[0], resources: { favour: 2 } }),
  },
] as const;

export function Leaders(building: Building): JSX.Element {
  const { scenario, edit } = building;
  return (
    <>
      {lists
        .filter(({ list }) => list === 'hero' || scenario.kind === 'mass')
        .map(({ list, heading, help, name, start }) => (
          <section key={list} class="card stack" aria-label={heading}>
            <div class="heading">
              <h2>{heading}</h2>
              <Button
                icon="plus"
                onClick={() =>
                  edit((next) => (next[list] ??= []).push({ name: freeMemberName(next, name), ...start(next) }))
                }
              >
                Add a {list}
              </Button>
            </div>
            <p class="muted">{help}</p>
            <div>
              {scenario[list]?.map((_, index) => (
                <LeaderForm key={index} {...building} list={list} index={index} />
              ))}
            </div>
          </section>
        ))}
    </>
  );
}
