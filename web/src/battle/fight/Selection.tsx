// The strip under the field, which tells of the selected piece and offers what can be done with it.
import type { JSX } from 'preact';
import { Button, capitalised, FileButton, Menu } from '../../ui';
import { keepPicture } from '../library/dressing';
import { conditions } from '../pieces/words';
import { type BattleEvent, unitNamed, type View } from '../types';
import { choicesFor } from './orders';
import { formOf, offered, type Ruling } from './rulings';
import type { Handling } from './Table';
import type { Battle } from './useBattle';

export function RulingButtons({
  ids,
  view,
  rule,
  unit,
}: {
  ids: Ruling['id'][];
  view: View;
  rule: Handling['rule'];
  unit?: string;
}): JSX.Element {
  return (
    <>
      {ids
        .filter((id) => offered(view, id))
        .map((id) => (
          <Button key={id} icon={formOf(id).icon} onClick={() => rule({ id, values: { unit } })}>
            {formOf(id).title}
          </Button>
        ))}
    </>
  );
}

export function UnitMenu({ battle: { view }, dressing, dress, rule, name }: Handling & { name: string }): JSX.Element {
  const key = `unit:${name}`;
  const portray = async (file: File): Promise<void> =>
    dress({ portraits: { [key]: (await keepPicture(view.id, file, 400)).name } });
  return (
    <Menu small label={`More for ${name}`}>
      <RulingButtons
        ids={[
          'attack',
          'move',
          'set',
          'test',
          'inspire',
          'sting',
          'recover',
          'merge',
          'lose_leader',
          'next',
          'duel',
          'zoom',
        ]}
        view={view}
        rule={rule}
        unit={name}
      />
      <hr />
      <FileButton icon="picture" accept="image/*" onFile={portray}>
        Give it a portrait
      </FileButton>
      {dressing.portraits[key] && (
        <Button icon="trash" onClick={() => dress({ portraits: { [key]: null } })}>
          Remove the portrait
        </Button>
      )}
    </Menu>
  );
}

/** What has just happened, for when the dice tray is out of sight; before that, how to begin. */
function caption({ view, recent }: Battle): string {
  const told = recent.filter(({ type }) => !['round', 'ruling', 'order', 'reason'].includes(type)).slice(-2);
  const sentence = ({ text, result }: BattleEvent): string =>
    (result ? `${text}${text.endsWith('?') ? ` ${capitalised(result)}` : `: ${result}`}` : text).replace(/\.?$/, '.');
  if (told.length > 0) return told.map(sentence).join(' ');
  return view.finished
    ? view.notes
    : 'Drag a counter to move it, or drop it on a foe to attack. Or tap one and then the other.';
}

export function Selection(handling: Handling): JSX.Element {
  const { battle, selected, select, rule } = handling;
  const { view } = battle;
  const unit = unitNamed(view, selected?.name);
  const commander = view.commanders.find(({ name }) => name === selected?.name);
  if (!selected) return <p class="selection muted">{caption(battle)}</p>;
  const facts = unit
    ? [
        unit.description,
        unit.captain && `led by ${unit.captain}`,
        ...conditions(unit),
        unit.in_command === false && 'out of command',
      ]
    : [`commands ${commander?.side}`, `L ${commander?.leadership}`, `range ${commander?.range}`];
  return (
    <div class="selection">
      <p class="grow">
        <b>{selected.name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      {unit?.waiting && choicesFor(view, unit.name).length === 0 && (
        <Button small icon="forward" onClick={() => battle.send({ type: 'next', unit: unit.name })}>
          Order it now
        </Button>
      )}
      {unit ? (
        <UnitMenu {...handling} name={unit.name} />
      ) : (
        <Menu small label={`More for ${selected.name}`}>
          <RulingButtons ids={['move', 'set', 'lose_leader']} view={view} rule={rule} unit={selected.name} />
        </Menu>
      )}
      <Button small icon="close" label="Put it down" onClick={() => select()} />
    </div>
  );
}
