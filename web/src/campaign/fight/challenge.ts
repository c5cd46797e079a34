// An enemy that the campaign already knows: strangers who have been met, or the other side of a clash.
import { hrefHere, navigate, Store } from '../../frame';
import type { Arguments } from '../../transport';
import { chosenParty } from '../company';

export interface Challenge {
  /** What starts the battle, in place of `engage`. */
  command: string;
  fixed: Arguments;
  name: string;
  troops: string;
}

export const challenge = new Store<Challenge | null>(null);

/** Opens the battle's plan on the Battles tab. */
export function takeUp(party: string, enemy: Challenge): void {
  chosenParty.set(party);
  challenge.set(enemy);
  navigate(hrefHere('battle'));
}
