import type { JSX } from 'preact';
import { Linked, PageLink } from '../campaign/Told';
import { counted, Icon } from '../ui';
import { Banner, Health, Ratings } from './pieces';
import type { Faction, RealmProps } from './types';

function Card({ faction }: { faction: Faction }): JSX.Element {
  const { name, colour, ruler, liege, alive } = faction;
  return (
    <article
      class={`card stack faction-card ${alive ? '' : 'fallen'}`}
      style={{ '--livery': colour }}
      aria-label={name}
    >
      <div>
        <Banner name={name} colour={colour} />
        <small class="muted">
          {ruler && <PageLink name={ruler} />}
          {ruler && ' · '}
          {!alive ? 'collapsed' : liege ? `sworn to ${liege}` : 'sworn to nobody'}
        </small>
      </div>
      {alive && (
        <>
          <Ratings faction={faction} />
          <Health label={name} hp={faction.hp} most={faction.most_hp} />
          <div class="row">
            <span class="badge">
              <Icon name="tower" /> {counted(faction.holdings, 'holding')}
            </span>
            <span class="badge">
              <Icon name="shield" /> {counted(faction.assets.length, 'asset')}
            </span>
            <span class="badge">
              <Icon name="coin" /> {faction.treasure} Treasure
            </span>
          </div>
          <p class="faction-plan">
            <span class="eyebrow">Goal</span> <Linked text={faction.goal.text} />
          </p>
        </>
      )}
    </article>
  );
}

export function Powers({ realm }: RealmProps): JSX.Element {
  return (
    <div class="grid faction-cards">
      {realm.factions.map((faction) => (
        <Card key={faction.name} faction={faction} />
      ))}
    </div>
  );
}
