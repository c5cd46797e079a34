import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Die, Icon, type IconName } from '../../ui';
import { memo } from '../pieces/memo';
import type { BattleEvent, CombatTable, View } from '../types';
import { Thrown } from './Thrown';
import type { Battle } from './useBattle';

const icons: Record<string, IconName> = {
  roll: 'dice',
  loss: 'minus',
  recover: 'plus',
  shaken: 'warning',
  panic: 'warning',
  rallied: 'banner',
  spared: 'crown',
  routed: 'back',
  withdrawn: 'back',
  repulsed: 'back',
  surrendered: 'banner',
  destroyed: 'skull',
  down: 'skull',
  fate: 'skull',
  injured: 'minus',
  revealed: 'eye',
  stance: 'shield',
  reason: 'crown',
  ruling: 'gavel',
  hero: 'star',
  note: 'quill',
  move: 'right',
  order: 'right',
  goal: 'pin',
  end: 'banner',
};

/** The battle can go back to any roll of its last step. */
export const canOverrule = (view: View, { step }: BattleEvent): boolean =>
  step === view.step && step > 0 && !view.aside;

interface LineProps {
  event: BattleEvent;
  table?: CombatTable;
  /** Given if its roll can be overruled. */
  send?: Battle['send'];
}

function RollLine({ event, table, send }: LineProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const faces =
    event.throws?.flatMap(({ sides, faces: thrown = [] }) => thrown.slice(0, 3).map((face) => ({ sides, face }))) ?? [];
  return (
    <div class="grow">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {event.text}{' '}
        {faces.length <= 2 &&
          faces.map(({ sides, face }, index) => <Die key={index} sides={sides} face={face} size="small" />)}{' '}
        <b>{event.result}</b>
      </button>
      {open && <Thrown roll={event} table={table} />}
      {open && send && (
        <Button small icon="gavel" onClick={() => send({ type: 'overrule', roll: event.number })}>
          Go back to this roll
        </Button>
      )}
    </div>
  );
}

const Line = memo(({ event, table, send }: LineProps) => (
  <li class={`event-${event.type}`}>
    {event.type !== 'round' && <Icon name={icons[event.type] ?? 'info'} />}
    {event.type === 'roll' ? <RollLine event={event} table={table} send={send} /> : <span>{event.text}</span>}
  </li>
));

const page = 80;

export function Log({ battle: { view, send } }: { battle: Battle }): JSX.Element {
  const [shown, setShown] = useState(page);
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, view.events.length - shown);
  // Scrolling waits for the frame, so that it does not force a layout of its own.
  useLayoutEffect(() => {
    requestAnimationFrame(() => box.current?.scrollTo(0, 1e9));
  }, [view.revision]);
  return (
    <div ref={box} class="log" role="log" aria-label="Battle log" tabIndex={0}>
      {first > 0 && (
        <Button small kind="quiet" icon="up" onClick={() => setShown(shown + 5 * page)}>
          Earlier
        </Button>
      )}
      {first === 0 && view.notes && <p class="event-note">{view.notes}</p>}
      <ol>
        {view.events.slice(first).map((event, index) => (
          <Line
            key={first + index}
            event={event}
            table={event.cell && view.combat_table}
            send={canOverrule(view, event) ? send : undefined}
          />
        ))}
      </ol>
    </div>
  );
}
