import './factions.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { perform } from '../campaign/orders';
import { OfferButton, OfferMenu } from '../campaign/Section';
import { type CampaignProps, hrefHere, Lazy, useQuery, useTitle } from '../frame';
import { Button, Empty, Notice, ProblemNote } from '../ui';
import { defineAssetOrder, defineGoalOrder } from './kindOrders';
import { Offers } from './Offers';
import { addOrder, generateOrder, grantOrder, runOrder } from './orders';
import { Powers } from './Powers';
import { Relations } from './Relations';
import { Sheet } from './Sheet';
import { TurnView } from './TurnView';
import type { Kinds, Realm, RealmProps } from './types';

const parts = { turn: 'The turn', powers: 'Powers', relations: 'Relations', fortunes: 'Fortunes' };
const loadFortunes = (): Promise<typeof import('./FortunesChart')> => import('./FortunesChart');

function Unpeopled({ realm }: { realm: Realm }): JSX.Element {
  return (
    <Empty icon="crown" title="No powers stir yet">
      <p>Duchies and baronies scheme and fight month by month, whatever the company does. Some will want to hire it.</p>
      <div class="row">
        <OfferButton primary offer={['Generate duchies', 'dice', generateOrder(realm)]} />
        <OfferButton offer={['Add a faction', 'plus', addOrder(realm)]} />
      </div>
    </Empty>
  );
}

function Secrets(props: { unheard: number; reveal: boolean; onReveal: () => void }): JSX.Element {
  const { unheard, reveal, onReveal } = props;
  return (
    <Notice tone={reveal ? 'warn' : 'info'}>
      <div class="row">
        <span class="grow faction-secrets">
          {reveal
            ? 'This is the truth, some of which the company has not heard.'
            : `This is what the company has heard.${unheard > 0 ? ' More is on the road.' : ''}`}
        </span>
        <Button small icon="people" disabled={unheard === 0} onClick={() => perform('factions hear')}>
          Ask for news
        </Button>
        <Button small icon={reveal ? 'hidden' : 'eye'} onClick={onReveal}>
          {reveal ? 'Hide the truth' : 'Show the truth'}
        </Button>
      </div>
    </Notice>
  );
}

function Part({ part, name, ...props }: RealmProps & { part: string; name?: string }): JSX.Element {
  if (part === 'sheet') return <Sheet {...props} name={name} />;
  if (part === 'powers') return <Powers {...props} />;
  if (part === 'relations') return <Relations {...props} />;
  if (part === 'fortunes') return <Lazy load={loadFortunes} props={props} />;
  return <TurnView {...props} />;
}

/** #/campaign/ID/factions/PART, or /sheet/NAME. */
export default function Factions({ rest: [part = 'turn', name] }: CampaignProps): JSX.Element {
  useTitle('Factions');
  const [reveal, setReveal] = useState(false);
  const { data: realm, problem } = useQuery<Realm>('factions', { reveal });
  const { data: kinds } = useQuery<Kinds>('factions kinds');
  if (!realm || !kinds || realm.factions.length === 0) {
    return (
      <div class="page">
        <ProblemNote problem={problem} />
        {realm && kinds && <Unpeopled realm={realm} />}
      </div>
    );
  }
  return (
    <div class="page factions">
      <div class="row nowrap">
        <nav class="faction-parts grow" aria-label="Factions">
          {Object.entries(parts).map(([id, label]) => (
            <a
              key={id}
              href={hrefHere('factions', id)}
              aria-current={id === (part === 'sheet' ? 'powers' : part) ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <OfferMenu
          label="More for the factions"
          offers={() => [
            ['Add a faction', 'plus', addOrder(realm)],
            ['Generate duchies', 'dice', generateOrder(realm)],
            ['A holding changes hands', 'gavel', grantOrder(realm)],
            ['Run extra turns', 'forward', runOrder],
            ['A new kind of asset', 'shield', defineAssetOrder],
            ['A new kind of goal', 'star', defineGoalOrder],
          ]}
        />
      </div>
      <ProblemNote problem={problem} />
      {(realm.hidden || realm.unheard > 0) && (
        <Secrets unheard={realm.unheard} reveal={reveal} onReveal={() => setReveal(!reveal)} />
      )}
      {part === 'turn' && <Offers offers={realm.offers} />}
      <Part {...{ part, name, realm, kinds, reveal }} />
    </div>
  );
}
