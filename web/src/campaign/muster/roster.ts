import type { Options } from '../../battle/types';
import { type Query, useQuery } from '../../frame';

/** A line of the roster: a body of people, or one named person. */
export interface Unit {
  name: string;
  named: boolean;
  status: 'soldier' | 'civilian' | 'prisoner';
  party: string;
  count: number;
  fit: number;
  wounded: number;
  returning: { count: number; back: number }[];
  captured: number;
  description: string;
  type: string;
  weapon: string;
  armor: string;
  training: string;
  level: number;
  mounted: boolean;
  shield?: boolean;
  captain: string;
  role: string;
  injuries: number;
  resources: Record<string, number>;
  fate: string;
  notes: string;
  pay: number;
}

export interface Roster {
  units: Unit[];
  people: Unit[];
  gone: Unit[];
  /** How many have joined, and how many have left by each fate. */
  roll: Record<string, number>;
}

export type ArmsWords = Pick<Options, 'types' | 'weapons' | 'armor' | 'training' | 'defaults'>;

export const useRoster = (): Query<Roster> => useQuery<Roster>('roster');
export const useArmsWords = (): ArmsWords | undefined =>
  useQuery<ArmsWords>('battle options', {}, { live: false }).data;

/** "trained pikemen (polearm, medium armor)" */
export const armsOf = (unit: Unit): string => unit.description.replace(/^\S+ /, '');
