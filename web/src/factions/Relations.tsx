import './relations.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Arms } from '../campaign/Arms';
import { giveOrder } from '../campaign/orders';
import { OfferButton, Section } from '../campaign/Section';
import { Button, Icon, type Tone } from '../ui';
import { relationOrder, relationWords } from './orders';
import { Banner } from './pieces';
import type { Faction, Realm, RealmProps } from './types';
import { knotsOf, tiesOf } from './web';

const mostLabels = 14;
const tieClass = (kind: string): string => `faction-tie ${kind.replace(' ', '-')}`;
const toneOf = (relation: number): Tone => (relation > 0 ? 'good' : relation === -1 ? 'warn' : 'bad');

export function RelationList({
  realm,
  faction,
  title,
}: {
  realm: Realm;
  faction: Faction;
  title: string;
}): JSX.Element {
  const colourOf = (name: string): string => realm.factions.find((one) => one.name === name)?.colour ?? '';
  return (
    <Section title={title} orders={<OfferButton small offer={['Rule', 'gavel', relationOrder(realm, faction)]} />}>
      {faction.relations.length === 0 && <p class="muted">It is neutral to all.</p>}
      <ul class="list">
        {[...faction.relations]
          .sort((a, b) => a.value - b.value)
          .map(({ with: other, value, word }) => (
            <li key={other} class="row nowrap">
              <span class="grow">
                <Banner name={other} colour={colourOf(other)} />
              </span>
              <span class={`badge ${toneOf(value)}`}>{word}</span>
              <Button
                small
                kind="quiet"
                icon="edit"
                label={`Change how it stands with ${other}`}
                onClick={() => giveOrder(relationOrder(realm, faction, other, word))}
              />
            </li>
          ))}
      </ul>
    </Section>
  );
}

function Key(): JSX.Element {
  return (
    <ul class="faction-key">
      {['sworn', ...relationWords.filter((word) => word !== 'neutral')].map((kind) => (
        <li key={kind}>
          <svg width="30" height="10" aria-hidden="true">
            <path class={tieClass(kind)} d="M3 5h24" />
          </svg>
          {kind}
        </li>
      ))}
    </ul>
  );
}

export function Relations({ realm }: RealmProps): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const [hovered, setHovered] = useState<string>();
  const knots = useMemo(() => knotsOf(realm.factions.filter(({ alive }) => alive)), [realm]);
  const ties = useMemo(() => tiesOf(knots), [knots]);
  const lit = hovered ?? chosen;
  const listed = (knots.find(({ faction }) => faction.name === chosen) ?? knots.find(({ faction }) => !faction.liege))
    ?.faction;
  const lieges = new Set(realm.factions.map(({ liege }) => liege));
  return (
    <div class="split">
      <section class="card stack" aria-label="Relations between the factions">
        <div class={`faction-web ${knots.length > mostLabels ? 'crowded' : ''}`}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {ties.map(({ ends, kind, path }) => (
              <path key={ends + kind} d={path} class={`${tieClass(kind)} ${lit && !ends.includes(lit) ? 'dim' : ''}`} />
            ))}
          </svg>
          {knots.map(({ faction: { name, colour }, x, y }) => (
            <button
              key={name}
              type="button"
              class={`faction-knot ${lieges.has(name) ? 'liege' : ''} ${y < 40 ? 'upper' : ''}`}
              style={{ left: `${x}%`, top: `${y}%` }}
              aria-label={name}
              aria-pressed={name === chosen}
              onClick={() => setChosen(name === chosen ? undefined : name)}
              onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setHovered(name)}
              onPointerLeave={() => setHovered(undefined)}
            >
              {lieges.has(name) && <Icon name="crown" />}
              <Arms name={name} colour={colour} />
              <span>{name}</span>
            </button>
          ))}
        </div>
        <Key />
      </section>
      {listed && <RelationList realm={realm} faction={listed} title={listed.name} />}
    </div>
  );
}
