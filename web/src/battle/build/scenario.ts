// A scenario as the builder holds it: the TOML file, key for key.
import type { CombatTable, Kind } from '../types';

export type Entry = { name: string } & Record<string, unknown>;
export type Member = Entry & { side?: string };
export type Rules = { combat_table?: CombatTable | string } & Record<string, unknown>;

export interface Scenario extends Record<string, unknown> {
  title?: string;
  kind: Kind;
  first?: string;
  allies?: string[][] | string[];
  rules?: Rules;
  grid?: { columns?: number; rows?: number };
  zone?: (Entry & { next?: string[] | string; hexes?: string[] | string })[];
  unit: Member[];
  goal?: Record<string, unknown>[];
  commander?: Member[];
  hero?: (Member & { resources?: Record<string, number> })[];
}

/** Changes a copy of the scenario. */
export type Edit = (change: (scenario: Scenario) => unknown) => void;

/** A file may give one word where it could give a list. */
export const listOf = (value: unknown): string[] => [value ?? []].flat().map(String);

export const sideOf = (member: Member): string => member.side ?? member.name;

/** Names match in any letter case. */
export const sameName = (one: unknown, other: unknown): boolean =>
  String(one).toLowerCase() === String(other).toLowerCase();

export const sidesOf = (scenario: Scenario): string[] =>
  scenario.unit.map(sideOf).filter((side, index, all) => all.findIndex((other) => sameName(side, other)) === index);

/** Sets a key, or removes it if the value says nothing. */
export function put(target: Record<string, unknown>, key: string, value: unknown): void {
  if (value === undefined || value === '' || value === false || (Array.isArray(value) && value.length === 0))
    delete target[key];
  else target[key] = value;
}

export function freeName(wanted: string, taken: string[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    if (!taken.some((other) => sameName(name, other))) return name;
  }
}

const members = (scenario: Scenario): Member[] => [
  ...scenario.unit,
  ...(scenario.commander ?? []),
  ...(scenario.hero ?? []),
];

export const freeMemberName = (scenario: Scenario, wanted: string): string =>
  freeName(
    wanted,
    members(scenario).map(({ name }) => name),
  );

/** Makes every `key` that names `from` name `to`, or nothing. */
export function repoint(entries: Record<string, unknown>[] | undefined, key: string, from: string, to?: string): void {
  for (const entry of entries ?? []) {
    if (!listOf(entry[key]).some((name) => sameName(name, from))) continue;
    const names = listOf(entry[key]).flatMap((name) => (sameName(name, from) ? (to ?? []) : name));
    put(entry, key, Array.isArray(entry[key]) ? names : names[0]);
  }
}

export const alliancesOf = ({ allies = [] }: Scenario): string[][] =>
  (Array.isArray(allies[0]) ? (allies as string[][]) : [allies as string[]]).filter((alliance) => alliance.length > 1);

export function renameSide(scenario: Scenario, from: string, to?: string): void {
  for (const member of members(scenario)) if (to && sameName(sideOf(member), from)) member.side = to;
  repoint([scenario], 'first', from, to);
  repoint(scenario.goal, 'side', from, to);
  put(
    scenario,
    'goal',
    scenario.goal?.filter(({ side }) => side),
  );
  const alliances = alliancesOf(scenario).map((sides) =>
    sides.flatMap((side) => (sameName(side, from) ? (to ?? []) : side)),
  );
  put(
    scenario,
    'allies',
    alliances.filter((sides) => sides.length > 1),
  );
}

export function renameUnit(scenario: Scenario, from: string, to?: string): void {
  repoint([...(scenario.commander ?? []), ...(scenario.goal ?? [])], 'unit', from, to);
  repoint(scenario.unit, 'target', from, to);
}

/** The key that gives a unit its strength. */
export const strengthKey = (unit: Member): 'sp' | 'size' | 'count' =>
  unit.sp !== undefined ? 'sp' : unit.size !== undefined ? 'size' : 'count';

/** Adds one unit's troops to another's, which keeps its own leader and arms. */
export function mergeUnit(scenario: Scenario, index: number, into: string): void {
  const [guest, host] = [scenario.unit[index], scenario.unit.find(({ name }) => name === into)];
  if (!host) return;
  if (host.count && guest.count) host.count = Number(host.count) + Number(guest.count);
  if (host.size) host.size = [host.size, guest.size].flat();
  renameUnit(scenario, guest.name, into);
  scenario.unit.splice(index, 1);
}

export function removeUnit(scenario: Scenario, index: number): void {
  const [gone] = scenario.unit.splice(index, 1);
  const side = sideOf(gone);
  renameUnit(scenario, gone.name);
  if (sidesOf(scenario).some((other) => sameName(other, side))) return;
  renameSide(scenario, side);
  for (const key of ['commander', 'hero'] as const)
    put(
      scenario,
      key,
      scenario[key]?.filter((member) => !sameName(member.side, side)),
    );
}

export function renameZone(scenario: Scenario, from: string, to?: string): void {
  for (const key of ['zone', 'objective']) repoint(members(scenario), key, from, to);
  repoint(scenario.zone, 'next', from, to);
  if (to) repoint(scenario.goal, 'zone', from, to);
  else
    put(
      scenario,
      'goal',
      scenario.goal?.filter(({ zone }) => !sameName(zone, from)),
    );
}

export type GroundKind = 'open' | 'zones' | 'grid';

export const groundOf = ({ grid, zone }: Scenario): GroundKind => (grid ? 'grid' : zone?.length ? 'zones' : 'open');

export function changeGround(scenario: Scenario, ground: GroundKind): void {
  for (const key of ['grid', 'zone', 'distance']) delete scenario[key];
  for (const member of members(scenario)) for (const key of ['zone', 'objective']) delete member[key];
  put(
    scenario,
    'goal',
    scenario.goal?.filter(({ zone }) => !zone),
  );
  if (ground === 'grid') scenario.grid = { columns: 7, rows: 5 };
  if (ground === 'zones') scenario.zone = [{ name: 'Our line' }, { name: 'Middle ground' }, { name: 'Their line' }];
  deploy(scenario);
}

/** On a grid, gives each unit that has no hex a free one along its side's edge, from the middle outward. */
function deploy({ grid, unit: units, zone = [] }: Scenario): void {
  const { columns = 0, rows = 0 } = grid ?? {};
  const closed = zone.filter(({ impassable }) => impassable).flatMap(({ hexes }) => listOf(hexes));
  const taken = new Set([...closed, ...units.map((unit) => unit.zone)]);
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  for (const unit of units) {
    for (let place = 0; !unit.zone && place < Math.min(columns * rows, 1000); place++) {
      const [rank, file] = [Math.floor(place / columns), place % columns];
      const column = Math.ceil(columns / 2) + (file % 2 ? (file + 1) / 2 : -file / 2);
      const hex = twoDigits(column) + twoDigits(sameName(sideOf(unit), sideOf(units[0])) ? rows - rank : 1 + rank);
      if (!taken.has(hex)) taken.add((unit.zone = hex));
    }
  }
}

export function newUnit(kind: Kind, name: string, side: string, arms: Record<string, string>): Member {
  const strength = {
    mass: { count: 40, leadership: 'competent', quality: 'veteran' },
    skirmish: { count: 20 },
    duel: {},
  };
  return { name, side, ...arms, ...strength[kind] };
}

/** A new unit is as large as the last of its side, so that it suits the battle's scale. */
export function enlist(scenario: Scenario, unit: Member): void {
  const { count } = scenario.unit.findLast((other) => sameName(sideOf(other), sideOf(unit))) ?? scenario.unit[0];
  scenario.unit.push(unit.count && count ? { ...unit, count } : unit);
  deploy(scenario);
}

export function blankScenario(kind: Kind): Scenario {
  const [ours, theirs] = kind === 'duel' ? ['Captain', 'Champion'] : ['Company', 'Raiders'];
  return { kind, unit: [newUnit(kind, ours, 'Red', {}), newUnit(kind, theirs, 'Blue', {})] };
}
