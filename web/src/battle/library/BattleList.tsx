import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { act, currentCampaign, hrefHere } from '../../frame';
import { Button, confirmed, Icon, type IconName } from '../../ui';
import { type Kind, kindNames } from '../types';

export interface KeptBattle {
  id: number;
  title: string;
  kind: Kind;
  round: number;
  finished: boolean;
  winner: string | null;
  updated: string;
  parent?: number;
}

export interface KeptDraft {
  id: string;
  title: string;
  kind: Kind;
  updated: string;
}

export interface Kept {
  title: string;
  href: string;
  icon: IconName;
  state: string;
  updated: string;
  /** A campaign keeps its battles. */
  remove?: () => Promise<unknown>;
}

export const keptBattle = ({ id, title, kind, round, finished, winner, updated }: KeptBattle): Kept => ({
  title,
  updated,
  href: hrefHere('battle', id),
  icon: finished ? 'banner' : 'swords',
  state: `${kindNames[kind]}, ${finished ? (winner ? `won by ${winner}` : 'drawn') : `round ${Math.max(1, round)}`}`,
  remove: currentCampaign() ? undefined : () => act('battle delete', { battle: id }),
});

export const keptDraft = ({ id, title, kind, updated }: KeptDraft): Kept => ({
  title,
  updated,
  href: hrefHere('build', id),
  icon: 'edit',
  state: `${kindNames[kind]}, a draft`,
  remove: () => act('drafts delete', { draft: id }),
});

const atFirst = 6;

/** The latest first. */
export function BattleList({ items }: { items: Kept[] }): JSX.Element {
  const [all, setAll] = useState(false);
  const latest = items.toSorted((a, b) => b.updated.localeCompare(a.updated));
  const remove = async (item: Kept): Promise<unknown> =>
    (await confirmed(`Delete ${item.title}?`, 'This cannot be undone.', 'Delete')) && item.remove?.();
  return (
    <>
      <ul class="grid kept">
        {latest.slice(0, all ? undefined : atFirst).map((item) => (
          <li key={item.href} class="card">
            <Icon name={item.icon} />
            <a class="grow whole" href={item.href}>
              <strong>{item.title}</strong>
              <small>
                {item.state} ·{' '}
                {new Date(item.updated).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}
              </small>
            </a>
            {item.remove && (
              <Button small kind="quiet" icon="trash" label={`Delete ${item.title}`} onClick={() => remove(item)} />
            )}
          </li>
        ))}
      </ul>
      {!all && items.length > atFirst && (
        <Button kind="quiet" icon="down" onClick={() => setAll(true)}>
          All {items.length}
        </Button>
      )}
    </>
  );
}
