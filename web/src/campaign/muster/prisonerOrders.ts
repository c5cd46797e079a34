import type { Offer } from '../Section';
import type { Unit } from './roster';

export const prisonerOffers = (unit: Unit): Offer[] => (unit ? [] : []);
