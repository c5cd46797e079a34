import { Icon } from '../../ui';
import { Counter } from '../pieces/Counter';
import { memo } from '../pieces/memo';
import { conditions, strengthText } from '../pieces/words';
import { hasLeft, type Kind, type Unit } from '../types';

export interface TokenProps {
  unit: Unit;
  kind: Kind;
  side: number;
  x: number;
  y: number;
  scale: number;
  facing: number;
  portrait?: string;
  /** What it is to the step in hand. */
  part?: 'acting' | 'target';
  selected: boolean;
  /** What the last action cost it. */
  loss?: number;
  /** Its turn in a chain of panic, from 1. */
  panic?: number;
}

export const Token = memo(
  ({ unit, kind, side, x, y, scale, facing, portrait, part, selected, loss, panic }: TokenProps) => {
    const words = conditions(unit);
    const stamp = hasLeft(unit)
      ? words[0]
      : unit.reserve
        ? `round ${unit.arrives}`
        : unit.state === 'shaken'
          ? 'shaken'
          : unit.hidden && 'hidden';
    const looks = [
      scale < 1 && 'shrunk',
      facing > 0 && 'opposite',
      part,
      hasLeft(unit) ? 'gone' : unit.state,
      (unit.hidden || unit.reserve) && 'unseen',
      panic && 'panicked',
    ];
    return (
      <button
        type="button"
        class={`token ${looks.filter(Boolean).join(' ')}`}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})`, '--turn': panic }}
        data-piece={`unit:${unit.name}`}
        aria-pressed={selected}
      >
        {unit.pike_line && !hasLeft(unit) && (
          <svg class="pikes" viewBox="0 0 76 20" aria-hidden>
            <path d={[6, 19, 32, 44, 57, 70].map((at) => `M${at} 20V7m-2 1l2-7 2 7z`).join('')} />
          </svg>
        )}
        <Counter unit={unit} kind={kind} side={side} portrait={portrait} />
        {stamp && (
          <span class="stamp" aria-hidden>
            {stamp}
          </span>
        )}
        {(unit.fortified || unit.cover > 0) && !hasLeft(unit) && (
          <span class="works">
            <Icon name={unit.fortified ? 'tower' : 'shield'} />
          </span>
        )}
        <span class="name" aria-hidden>
          {unit.name}
        </span>
        <span class="spoken">{[unit.name, unit.side, strengthText(unit, kind), ...words].join(', ')}</span>
        {loss && (
          <span key={unit.strength} class="loss" aria-hidden>
            −{loss}
          </span>
        )}
      </button>
    );
  },
);
