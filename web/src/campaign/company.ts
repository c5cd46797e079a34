// What every view of a campaign knows: its status, and which party the player is playing.
import { Store } from '../frame';

export interface CampaignDate {
  year: number;
  month: number;
  day: number;
  month_name: string;
  weekday: string;
  season: string;
  festival: string;
  text: string;
}

export interface Party {
  id: string;
  name: string;
  place: string;
  day: number;
  date: CampaignDate;
  morale: number;
  most_morale: number;
  low_morale: boolean;
  half_rations: boolean;
  stores: Record<string, number>;
  daily_rations: number;
  daily_yield: number;
  daily_supply: number;
  /** Null if the food will never run out. */
  days_of_food: number | null;
  pay: number;
  pay_day: number;
  arrears: number;
  headcount: number;
  soldiers: number;
  civilians: number;
  prisoners: number;
  wounded: number;
  mounts: number;
}

export interface Status extends Omit<Party, 'id'> {
  company: string;
  /** Null until somebody has had the role. With a fate, they are gone and nobody has followed them. */
  commander: { name: string; fate: string } | null;
  world_day: number;
  parties: Party[];
  battles: { battle: number; title: string }[];
  undo: string | null;
  redo: string | null;
  state: string;
}

/** The header keeps this up to date. */
export const status = new Store<Status | undefined>(undefined);
export const chosenParty = new Store('main');

export interface Company {
  status: Status;
  party: Party;
}

export function useCompany(): Company | undefined {
  const known = status.use();
  const id = chosenParty.use();
  return known && { status: known, party: known.parties.find((party) => party.id === id) ?? known.parties[0] };
}
