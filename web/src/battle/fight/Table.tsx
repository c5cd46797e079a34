// The field as a player handles it in a fight.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, FileButton, FormDialog, Menu, TextField } from '../../ui';
import { Field, type Landing, type Piece } from '../field/Field';
import type { Point } from '../field/layout';
import { type Dress, type Dressing, keepPicture } from '../library/dressing';
import { areFoes, unitNamed } from '../types';
import { choicesFor, sendAgainst } from './orders';
import type { Ruling } from './rulings';
import type { Battle } from './useBattle';

/** What the parts of the tabletop share. */
export interface Handling {
  battle: Battle;
  dressing: Dressing;
  dress: Dress;
  selected?: Piece;
  select: (piece?: Piece) => void;
  /** Selects a unit or, if it is a foe of the selected one, attacks it. */
  pick: (unit: string) => void;
  rule: (ruling: Ruling) => void;
}

type Note = Point & { id: string; text: string };

function NoteDialog({ note, dress, onClose }: { note: Note; dress: Dress; onClose: () => void }): JSX.Element {
  const [text, setText] = useState(note.text);
  const unpin = note.text && (
    <Button kind="danger" icon="trash" onClick={() => dress({ notes: { [note.id]: null } }).then(onClose)}>
      Unpin
    </Button>
  );
  return (
    <FormDialog
      title="A note on the table"
      action="Pin it"
      extra={unpin}
      onClose={onClose}
      onSubmit={() => dress({ notes: { [note.id]: { x: note.x, y: note.y, text } } })}
    >
      <TextField label="Note" rows={4} value={text} onChange={setText} required />
    </FormDialog>
  );
}

export function Table({ battle, dressing, dress, selected, select, pick, rule }: Handling): JSX.Element {
  const { view, recent } = battle;
  const { prompt } = view;
  const [note, setNote] = useState<Note>();
  const [allRanges, setAllRanges] = useState(false);
  const acting = prompt.kind === 'decision' ? prompt.unit : prompt.kind === 'roll' ? prompt.throws[0]?.unit : undefined;
  const choices = choicesFor(view, selected?.name ?? acting);
  const destinations = choices.flatMap(({ zone, target }) => (zone && !target ? [zone] : []));

  const onTap = (piece: Piece | undefined, zone: string | undefined): void => {
    if (piece?.kind === 'unit') return pick(piece.name);
    if (piece?.kind === 'note') return setNote({ id: piece.name, ...dressing.notes[piece.name] });
    if (piece?.kind === 'commander') return select(piece.name === selected?.name ? undefined : piece);
    const mover = selected?.name ?? (zone && destinations.includes(zone) ? acting : undefined);
    select();
    if (mover && zone && zone !== unitNamed(view, mover)?.zone) void sendAgainst(battle, mover, { zone }, rule);
  };

  const onDrop = ({ kind, name }: Piece, { at, zone, unit: under }: Landing): unknown => {
    if (kind === 'note') return dress({ notes: { [name]: at } });
    if (kind === 'zone') return dress({ places: { [`zone:${name}`]: at } });
    const [unit, target] = [unitNamed(view, name), unitNamed(view, under)];
    select();
    if (unit && target && areFoes(view, unit, target)) return sendAgainst(battle, name, { target: target.name }, rule);
    if (view.field.kind === 'open') return unit && dress({ places: { [`unit:${name}`]: at } });
    if (zone && zone !== unit?.zone) return sendAgainst(battle, name, { zone }, rule);
  };

  const tools = (middle: () => Point): JSX.Element => (
    <>
      <Button small icon="pin" onClick={() => setNote({ id: Date.now().toString(36), text: '', ...middle() })}>
        Note
      </Button>
      <Menu small icon="picture" text="Backdrop">
        <FileButton
          icon="picture"
          accept="image/*"
          onFile={async (file) => dress({ picture: await keepPicture(view.id, file, 3000) })}
        >
          Lay a picture under it
        </FileButton>
        <Button icon="trash" disabled={!dressing.picture} onClick={() => dress({ picture: null })}>
          Take the picture away
        </Button>
        <Button
          icon="undo"
          disabled={Object.keys(dressing.places).length === 0}
          onClick={() => dress({ places: null })}
        >
          Put everything back in line
        </Button>
      </Menu>
      {view.commanders.length > 0 && view.field.kind !== 'open' && (
        <Button small icon="crown" pressed={allRanges} onClick={() => setAllRanges(!allRanges)}>
          Ranges
        </Button>
      )}
    </>
  );

  return (
    <>
      <Field
        {...{ dressing, selected, acting, destinations, recent, onTap, onDrop, tools }}
        position={view}
        targets={choices.flatMap(({ target }) => target ?? [])}
        blows={prompt.kind === 'roll' ? prompt.throws : []}
        ranges={view.commanders.filter(({ name }) => allRanges || name === selected?.name).map(({ name }) => name)}
      />
      {note && <NoteDialog note={note} dress={dress} onClose={() => setNote(undefined)} />}
    </>
  );
}
