// The replies of the factions' commands.

export interface AssetKind {
  name: string;
  attribute: string;
  against: string;
  needs: number;
  cost: number;
  most_hp: number;
  damage: string;
  counter: string;
}

export interface Kinds {
  assets: AssetKind[];
  goals: { name: string; measure: string }[];
}

export interface Asset extends AssetKind {
  number: number;
  place: string;
  hp: number;
}

export interface Base {
  place: string;
  hp: number;
  most_hp: number;
  holds: boolean;
}

export interface Faction {
  name: string;
  rank: string;
  ruler: string;
  colour: string;
  alive: boolean;
  force: number;
  cunning: number;
  wealth: number;
  hp: number;
  most_hp: number;
  treasure: number;
  income: number;
  upkeep: number;
  experience: number;
  might: number;
  holdings: number;
  liege: string | null;
  standing: number;
  goal: { name: string; text: string; progress: number; needed: number; experience: number };
  bases: Base[];
  assets: Asset[];
  relations: { with: string; value: number; word: string }[];
}

export interface Bid {
  patron: string;
  colour: string;
  attacks: boolean;
  pay: number;
  enemy: { name: string; count: number; about: boolean; troops: string }[];
  if_won: string;
  if_lost: string;
}

export interface Offer {
  number: number;
  attacker: string;
  defender: string;
  place: string;
  miles: number;
  taken: boolean;
  /** That has taken it. */
  party?: string;
  battle: number | null;
  deadline: string;
  bids: Bid[];
}

export interface Realm {
  factions: Faction[];
  places: string[];
  offers: Offer[];
  turn: number;
  turn_open: boolean;
  next_turn: string;
  unheard: number;
  ask: boolean;
  hidden: boolean;
  offers_on: boolean;
}

/** The face of the die, and the rating that is added. */
export type Check = [number, number];

export interface Blow {
  text: string;
  won: boolean;
  attack?: Check;
  defence?: Check;
}

export interface Slot {
  faction: string;
  colour: string;
  initiative: number;
  accepted: boolean;
  done: boolean;
  hidden: boolean;
  /** These four are absent while it is hidden. */
  act?: 'attack' | 'move' | 'repair' | 'create' | 'expand' | 'rest';
  plan?: string;
  reason?: string;
  overtaken?: boolean;
  told: { text: string; news: boolean; blows: Blow[] | null }[];
}

export interface Turn {
  number: number;
  date: string;
  open: boolean;
  check_die: number;
  order_die: number;
  slots: Slot[];
}

export interface Fortunes {
  turns: number[];
  dates: string[];
  factions: { name: string; colour: string; values: (number | null)[] }[];
}

/** What every part of the tab is given. */
export interface RealmProps {
  realm: Realm;
  kinds: Kinds;
  /** The player has asked to see what the company has not heard. */
  reveal: boolean;
}
