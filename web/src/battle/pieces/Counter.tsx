import type { JSX } from 'preact';
import type { Kind, Unit } from '../types';
import { CornerMark, sideClass, TroopSymbol } from './symbols';
import { brief } from './words';

interface CounterProps {
  unit: Unit;
  kind: Kind;
  side: number;
  portrait?: string;
}

/** A cardboard counter: troops above, strength below, and in a mass battle L and Q at its sides. */
export function Counter({ unit, kind, side, portrait }: CounterProps): JSX.Element {
  return (
    <span class={`counter ${sideClass(side)} ${portrait ? 'pictured' : ''}`} aria-hidden>
      {portrait && <img src={portrait} alt="" draggable={false} />}
      <TroopSymbol troops={unit} />
      <CornerMark side={side} />
      <span class="factors">
        {kind === 'mass' && <i>L{unit.leadership}</i>}
        <b>{brief(unit.strength)}</b>
        {kind === 'mass' && <i>Q{unit.quality}</i>}
      </span>
      <span class={`gauge ${unit.band}`} style={{ '--left': Math.min(1, unit.strength / unit.start) }} />
    </span>
  );
}
