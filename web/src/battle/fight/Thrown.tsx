// Dice as they fell.
import type { JSX } from 'preact';
import { capitalised, counted, Die, type DieProps, signed } from '../../ui';
import { CombatGrid } from '../pieces/CombatGrid';
import type { BattleEvent, CombatTable, Throw } from '../types';

const mostDrawn = 60;

interface PoolProps {
  faces: number[];
  sides: number;
  markOf: (face: number) => DieProps['mark'];
}

/** A handful is laid out high to low; a bucketful is counted face by face. */
function Pool({ faces, sides, markOf }: PoolProps): JSX.Element {
  const sorted = [...faces].sort((a, b) => b - a);
  if (faces.length > mostDrawn) {
    return (
      <div class="dice">
        {[...new Set(sorted)].map((face) => (
          <span key={face} class="heap">
            <Die sides={sides} face={face} mark={markOf(face)} />×{faces.filter((each) => each === face).length}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div class="dice">
      {sorted.map((face, index) => (
        <Die key={index} sides={sides} face={face} mark={markOf(face)} size={faces.length > 20 ? 'small' : undefined} />
      ))}
    </div>
  );
}

const modifiersOf = ({ modifiers }: Throw): string =>
  modifiers
    .filter(({ on }) => on !== false)
    .map(({ name, value }) => `${signed(value)} ${name}`)
    .join(', ');

function Blows({ thrown }: { thrown: Throw }): JSX.Element {
  const { faces, sides, hits = 0, hit_on: hitOn = 0, saves } = thrown;
  const toInjure = saves?.by === 'attacker';
  return (
    <div class="stack tight">
      <div>
        <b>{counted(hits, 'hit')}</b>{' '}
        <small>{[thrown.unit, hitOn > 0 && `on ${hitOn}+`, modifiersOf(thrown)].filter(Boolean).join(' · ')}</small>
      </div>
      {faces && <Pool faces={faces} sides={sides} markOf={(face) => (face >= hitOn ? 'hit' : 'miss')} />}
      {saves && hits > 0 && (
        <>
          <div>
            <b>{toInjure ? counted(saves.count, 'injury', 'injuries') : `${saves.count} saved`}</b>{' '}
            <small>on {saves.succeeds_on}+</small>
          </div>
          {saves.faces && (
            <Pool
              faces={saves.faces}
              sides={sides}
              markOf={(face) => (face < saves.succeeds_on ? 'miss' : toInjure ? 'hit' : 'save')}
            />
          )}
        </>
      )}
    </div>
  );
}

function Single({ thrown }: { thrown: Throw }): JSX.Element {
  const { unit, faces = [], sides, total, aim } = thrown;
  return (
    <div class="row nowrap">
      {faces.map((face, index) => (
        <Die key={index} sides={sides} face={face} size="large" />
      ))}
      <div class="grow">
        <b>{unit}</b>
        <small class="sum">
          {[modifiersOf(thrown), total !== undefined && total !== faces[0] && `makes ${total}`, aim]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
    </div>
  );
}

export function Thrown({ roll, table }: { roll: BattleEvent; table?: CombatTable }): JSX.Element {
  return (
    <div class="thrown stack tight">
      <div class="row">
        <small class="what-for">{roll.text}</small>
        <strong>{capitalised(roll.result ?? '')}</strong>
      </div>
      {roll.throws?.map((thrown, index) =>
        thrown.hits === undefined ? <Single key={index} thrown={thrown} /> : <Blows key={index} thrown={thrown} />,
      )}
      {roll.cell && table && <CombatGrid table={table} read={roll.cell} rowAlone />}
    </div>
  );
}
