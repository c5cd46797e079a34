import type { CampaignDate } from '../company';
import type { Order } from '../orders';

export interface MonthRule {
  name: string;
  days?: number;
  season?: string;
  leap?: { every: number };
  leap_days?: number;
  festival?: boolean;
  in_week?: boolean;
}

/** A month is given by its name, or by its place from 1. */
export interface FestivalRule {
  name: string;
  month: string | number;
  day?: number;
}

export interface Definition {
  name?: string;
  era?: string;
  weekdays?: string[];
  months: MonthRule[];
  festivals?: FestivalRule[];
  start?: { year?: number; month?: string | number; day?: number; weekday?: string };
}

export interface Month {
  month: string;
  year: number;
  season: string;
  weekdays: string[];
  days: (CampaignDate & { number: number; marks: string[] })[];
  previous: number;
  next: number;
  definition: Definition;
  presets: string[];
}

export const dateOrder: Order = {
  title: 'Set the date',
  action: 'Set it',
  command: 'calendar set',
  fields: [
    {
      name: 'today',
      label: 'Today is to be',
      required: true,
      wide: true,
      suggestions: ['spring', 'summer', 'autumn', 'winter'],
      hint: 'A season, or a day, month and year. No time passes.',
    },
  ],
};
