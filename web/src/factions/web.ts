// Where the factions and the ties between them are drawn, in a square of 100 by 100.
import type { Faction } from './types';

export interface Knot {
  faction: Faction;
  x: number;
  y: number;
}

export interface Tie {
  ends: [string, string];
  /** A relation's word, or "sworn" from a vassal to its liege. */
  kind: string;
  path: string;
}

/** On a ring, each house together and a gap between houses. A liege stands further in, amid its vassals. */
export function knotsOf(factions: Faction[]): Knot[] {
  const houses: Faction[][] = [];
  for (const faction of factions) {
    if (faction.liege && houses.length > 0) houses[houses.length - 1].push(faction);
    else houses.push([faction]);
  }
  const gap = houses.length > 1 && houses.length < factions.length ? 0.6 : 0;
  const step = (2 * Math.PI) / (factions.length + gap * houses.length);
  let turned = -((houses[0]?.length ?? 1) - 1) / 2;
  return houses.flatMap(([head, ...vassals]) => {
    const middle = Math.floor(vassals.length / 2);
    const knots = [...vassals.slice(0, middle), head, ...vassals.slice(middle)].map((faction) => {
      const angle = Math.PI + step * turned++;
      const reach = faction === head && vassals.length > 0 && factions.length > 8 ? 35 : 41;
      return { faction, x: 50 + reach * Math.cos(angle) * 0.93, y: 50 + reach * Math.sin(angle) * 0.9 };
    });
    turned += gap;
    return knots;
  });
}

export function tiesOf(knots: Knot[]): Tie[] {
  const named = new Map(knots.map((knot) => [knot.faction.name, knot]));
  const ties: Tie[] = [];
  const add = (from: Knot, name: string | null, kind: string, pull: number): void => {
    const to = named.get(name ?? '');
    if (!to) return;
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const path = `M${from.x} ${from.y}Q${x + (50 - x) * pull} ${y + (50 - y) * pull} ${to.x} ${to.y}`;
    ties.push({ ends: [from.faction.name, to.faction.name], kind, path });
  };
  for (const knot of knots) {
    add(knot, knot.faction.liege, 'sworn', -0.15);
    for (const relation of knot.faction.relations) {
      if (knot.faction.name < relation.with) add(knot, relation.with, relation.word, 0.35);
    }
  }
  return ties;
}
