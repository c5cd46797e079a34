// What the battle commands reply. Units, zones, sides, commanders and heroes are known by name.

export type Kind = 'mass' | 'skirmish' | 'duel';
export type Band = 'green' | 'yellow' | 'red' | 'grey';
export type CombatTable = [string, ...number[]][];

export interface Unit {
  name: string;
  side: string;
  description: string;
  notes?: string;
  type: string;
  weapon: string;
  mounted: boolean;
  count?: number;
  strength: number;
  start: number;
  recoverable: number;
  casualties: number;
  band: Band;
  bands: { green_from: number; yellow_from: number };
  state: 'steady' | 'shaken' | 'routed' | 'withdrawn' | 'surrendered' | 'destroyed' | 'down';
  reserve: boolean;
  arrives?: number;
  zone?: string;
  advanced?: number;
  hidden: boolean;
  surprised: boolean;
  flanking?: boolean;
  cover: number;
  fortified: boolean;
  pike_line: boolean;
  engaged: string[];
  waiting: boolean;
  /** The place that it makes for, and until it is there the zone that it heads to. */
  objective?: string;
  bound_for?: string;
  target?: string;
  merged?: boolean;
  captain?: string;
  size?: number;
  leadership?: number;
  quality?: number;
  inspirations?: number;
  in_command?: boolean;
  injuries?: number;
  stance?: string;
  lean?: string;
  fate?: 'dead' | 'critical';
}

export interface Zone {
  name: string;
  label?: string;
  column?: number;
  row?: number;
  x?: number;
  y?: number;
  cover: number;
  fortified: boolean;
  rough: boolean;
  impassable: boolean;
  next: string[];
}

export interface Ground {
  kind: 'open' | 'zones' | 'grid';
  distance?: number;
  rough?: boolean;
  zones: Zone[];
}

export interface Commander {
  name: string;
  side: string;
  leadership: number;
  zone?: string;
  unit?: string;
  range: number;
  reach: string[];
  lost: boolean;
}

export interface Hero {
  name: string;
  side: string;
  resources: Record<string, number>;
}

export interface Side {
  name: string;
  camp: number;
  commander: string;
}

export interface Goal {
  side: string;
  text: string;
  zones: string[];
  hold: number;
  held: number;
}

/** The pieces as they stand, in a battle or in a scenario that is being built. */
export interface Position {
  title: string;
  notes: string;
  kind: Kind;
  scale?: string | number;
  sides: Side[];
  field: Ground;
  units: Unit[];
  commanders: Commander[];
  heroes: Hero[];
  goals: Goal[];
  combat_table?: CombatTable;
  events: BattleEvent[];
}

export interface Choice {
  index: number;
  label: string;
  act: string;
  target?: string;
  zone?: string;
  standing: boolean;
  odds?: Chance[];
}

export interface Chance {
  label: string;
  chance: number;
}

export interface Modifier {
  name: string;
  value: number;
  on?: boolean;
}

export interface Decision {
  kind: 'decision';
  question: string;
  unit?: string;
  side?: string;
  text: string;
  choices: Choice[];
}

export interface PendingRoll {
  kind: 'roll';
  purpose: string;
  is_test: boolean;
  text: string;
  throws: { unit?: string; target?: string; dice: number; sides: number; aim?: string; modifiers: Modifier[] }[];
  odds: Chance[];
  mean?: number;
  stage: { text: string; dice: number; sides: number; counts?: string };
  table_row?: number;
}

export interface Throw {
  unit?: string;
  sides: number;
  modifiers: Modifier[];
  faces?: number[];
  total?: number;
  aim?: string;
  hits?: number;
  hit_on?: number;
  saves?: { faces?: number[]; succeeds_on: number; count: number; by: 'defender' | 'attacker' };
  injuries?: number;
}

/** Column 0 is the row's own SP. */
export interface Cell {
  row: number;
  column?: number;
}

export interface BattleEvent {
  step: number;
  round: number;
  type: string;
  text: string;
  unit?: string;
  target?: string;
  /** In the strength on its track. */
  change?: number;
  /** Of a roll. */
  number?: number;
  stance?: string;
  purpose?: string;
  result?: string;
  throws?: Throw[];
  cell?: Cell;
}

export interface View extends Position {
  id: number;
  revision: number;
  step: number;
  can_undo: boolean;
  can_redo: boolean;
  round: number;
  finished: boolean;
  winner: string | null;
  dice: 'ask' | 'auto';
  free_play: boolean;
  parent?: number;
  aside?: { battle: number; kind: Kind; finished: boolean };
  prompt: Decision | PendingRoll | { kind: 'end'; text: string };
}

export type Action = { type: string } & Record<string, unknown>;

export interface Odds {
  method: 'exact' | 'sampled';
  win: Record<string, number>;
  draw: number;
  error: number;
  trials?: number;
  rounds: number;
  units: {
    name: string;
    side: string;
    start: number;
    mean: number;
    stands: number;
    objective?: string;
    reaches?: number;
  }[];
  goals: { text: string; chance: number }[];
}

export interface HouseRule {
  key: string;
  section: string;
  help: string;
  value: boolean | number | string | (string | number)[];
  choices?: string[];
}

/** The words that the rules know. */
export interface Options {
  types: { name: string; weapons: string[]; armor: string[]; mounted: boolean; missile: boolean }[];
  weapons: string[];
  armor: string[];
  training: string[];
  leadership: string[];
  quality: string[];
  traits: string[];
  commanders: { name: string; help: string }[];
  defaults: Record<'type' | 'sidearm' | 'armor' | 'training', string>;
  unit_keys: { key: string; kinds: string[]; help: string }[];
  house_rules: HouseRule[];
  combat_table: CombatTable;
}

export const kindNames: Record<Kind, string> = { mass: 'Mass battle', skirmish: 'Skirmish', duel: 'Duel' };

const sectionsOf: Record<Kind, RegExp> = {
  mass: /every|mass/i,
  skirmish: /every|skirmish|troops/i,
  duel: /duel|troops/i,
};

export const mattersIn = (kind: Kind, rule: HouseRule): boolean => sectionsOf[kind].test(rule.section);

export const hasLeft = (unit: Unit): boolean => unit.state !== 'steady' && unit.state !== 'shaken';
export const onField = (unit: Unit): boolean => !hasLeft(unit) && !unit.reserve;

export const sideNumber = (position: Pick<Position, 'sides'>, side?: string): number =>
  Math.max(
    0,
    position.sides.findIndex(({ name }) => name === side),
  );

export const areFoes = (position: Position, one: Unit, other: Unit): boolean =>
  position.sides[sideNumber(position, one.side)].camp !== position.sides[sideNumber(position, other.side)].camp;

export const unitNamed = (position: Position, name?: string): Unit | undefined =>
  position.units.find((unit) => unit.name === name);

/** The zones that a player can name. Those of open ground are only the rules' way of counting steps. */
export const standingRoom = ({ field }: Position): string[] =>
  field.kind === 'open' ? [] : field.zones.filter(({ impassable }) => !impassable).map(({ name }) => name);

/** The same, after the patches of hexes that have a name. */
export const places = (position: Position): string[] => [
  ...new Set(position.field.zones.flatMap(({ label, impassable }) => (label && !impassable ? label : []))),
  ...standingRoom(position),
];
