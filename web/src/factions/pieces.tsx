import type { JSX } from 'preact';
import { Arms } from '../campaign/Arms';
import { hrefHere } from '../frame';
import { Meter } from '../ui';
import type { Faction } from './types';

export const sheetLink = (name: string): string => hrefHere('factions', 'sheet', name);

/** A faction's arms and name, which lead to its sheet. */
export function Banner({ name, colour }: { name: string; colour: string }): JSX.Element {
  return (
    <a class="faction-banner" href={sheetLink(name)}>
      <Arms name={name} colour={colour} />
      <span>{name}</span>
    </a>
  );
}

export function Health({ label, hp, most }: { label: string; hp: number; most: number }): JSX.Element {
  return (
    <div class="faction-health">
      <Meter
        label={`Hit points of ${label}`}
        share={hp / most}
        tone={hp === most ? 'good' : 2 * hp > most ? 'warn' : 'bad'}
      />
      <span class="num">
        {hp}/{most}
      </span>
    </div>
  );
}

/** Force, Cunning and Wealth, each as pips out of eight. */
export function Ratings({ faction }: { faction: Faction }): JSX.Element {
  const ratings = { Force: faction.force, Cunning: faction.cunning, Wealth: faction.wealth };
  return (
    <dl class="faction-ratings" style={{ '--livery': faction.colour }}>
      {Object.entries(ratings).map(([label, rating]) => (
        <div key={label}>
          <dt class="eyebrow">{label}</dt>
          <dd>
            <strong>{rating}</strong>
            <span class="faction-pips" style={{ '--rating': rating }} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
