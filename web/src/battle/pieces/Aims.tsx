import type { JSX } from 'preact';
import type { Odds, Position } from '../types';
import { chanceText } from './OddsBar';

const mostMarches = 4;

/** The chance of each goal, and that each unit gets where it is going. */
export function Aims({ position, odds }: { position: Position; odds?: Odds }): JSX.Element | null {
  const rows = [
    ...position.goals.map(({ text, held, hold }, index) => ({
      text: held > 0 && hold > 1 ? `${text} (${held} so far)` : text,
      chance: odds?.goals[index]?.chance,
    })),
    ...position.units
      .filter(({ bound_for: zone }) => zone)
      .slice(0, mostMarches)
      .map(({ name, objective }) => ({
        text: `${name} to reach ${objective}`,
        chance: odds?.units.find((unit) => unit.name === name)?.reaches,
      })),
  ];
  if (rows.length === 0) return null;
  return (
    <ul class="aims" aria-label="Goals and marches">
      {rows.map(({ text, chance }) => (
        <li key={text}>
          <span>{text}</span> <b>{chanceText(odds, chance)}</b>
        </li>
      ))}
    </ul>
  );
}
