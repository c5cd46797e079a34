import type { JSX } from 'preact';
import { Arms } from '../campaign/Arms';
import { giveOrder, type Order, perform } from '../campaign/orders';
import { OfferButton, OfferMenu, Section } from '../campaign/Section';
import { Linked, PageLink } from '../campaign/Told';
import { hrefHere, navigate } from '../frame';
import { Empty, Meter, Notice, signed, Stat } from '../ui';
import {
  assetOrder,
  baseOrder,
  editOrder,
  giveAssetOrder,
  goalOrder,
  grantOrder,
  progressOrder,
  titleOrder,
} from './orders';
import { Health, Ratings, sheetLink } from './pieces';
import { RelationList } from './Relations';
import type { Faction, RealmProps } from './types';

type SheetProps = RealmProps & { faction: Faction };

const MapLink = ({ place }: { place: string }): JSX.Element => <a href={hrefHere('map', place)}>{place}</a>;

function Assets({ faction, ...props }: SheetProps): JSX.Element {
  return (
    <Section
      title="Assets"
      orders={<OfferButton small offer={['Give an asset', 'plus', giveAssetOrder(props, faction)]} />}
    >
      <ul class="list faction-things">
        {faction.assets.map((asset) => (
          <li key={asset.number}>
            <div>
              <strong>{asset.name}</strong> at <MapLink place={asset.place} />
              <small class="muted">
                {asset.damage ? `${asset.attribute} against ${asset.against}, ${asset.damage}` : 'Does not attack'}
                {asset.counter && `; counter ${asset.counter}`}
              </small>
            </div>
            <Health label={asset.name} hp={asset.hp} most={asset.most_hp} />
            <OfferMenu
              label={`Rulings on ${asset.name} at ${asset.place}`}
              offers={() => [
                ['Move, harm or heal', 'edit', assetOrder(props.realm, faction, asset)],
                [
                  'Remove',
                  'trash',
                  () => perform('faction asset', { faction: faction.name, asset: String(asset.number), remove: true }),
                ],
              ]}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Bases({ faction, realm }: SheetProps): JSX.Element {
  return (
    <Section title="Bases" orders={<OfferButton small offer={['Give a base', 'plus', baseOrder(realm, faction)]} />}>
      <ul class="list faction-things">
        {faction.bases.map((base, index) => (
          <li key={base.place}>
            <div>
              <strong>
                <MapLink place={base.place} />
              </strong>
              <small class="muted">
                {index === 0 ? 'Its seat' : base.holds ? 'A holding' : 'A foothold in another’s place'}
              </small>
            </div>
            <Health label={`the base at ${base.place}`} hp={base.hp} most={base.most_hp} />
            <OfferMenu
              label={`Rulings on the base at ${base.place}`}
              offers={() => [
                ['Edit', 'edit', baseOrder(realm, faction, base)],
                base.holds && ['It changes hands', 'gavel', grantOrder(realm, base.place, faction)],
                [
                  'Remove',
                  'trash',
                  () => perform('faction base', { faction: faction.name, place: base.place, remove: true }),
                ],
              ]}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function GoalCard({ faction, ...props }: SheetProps): JSX.Element {
  const { goal, name } = faction;
  const menu = (
    <OfferMenu
      label="Rulings on the goal"
      offers={() => [
        ['Choose a goal', 'star', goalOrder(props, faction)],
        ['Roll a goal', 'dice', () => perform('faction goal', { faction: name })],
        ['Change how it stands', 'edit', progressOrder(faction)],
        ['Rule it met', 'check', () => perform('faction goal', { faction: name, met: true })],
      ]}
    />
  );
  return (
    <Section title="Goal" orders={menu}>
      <p class="faction-plan">
        <Linked text={goal.text} />
      </p>
      <Meter label="Progress toward the goal" share={goal.progress / goal.needed} tone="info" />
      <small class="muted">
        {goal.progress} of {goal.needed}, for {goal.experience} experience
      </small>
    </Section>
  );
}

export function Sheet({ name, ...props }: RealmProps & { name?: string }): JSX.Element {
  const { realm } = props;
  const faction = realm.factions.find((one) => one.name === name);
  if (!faction) return <Empty icon="crown" title="No faction has that name" />;
  const { ruler, liege, alive } = faction;
  const edit: Order = {
    ...editOrder(realm, faction),
    done: (outcome) =>
      navigate(sheetLink((outcome as typeof outcome & { faction: Faction }).faction.name), { replace: true }),
  };
  const remove = (): unknown =>
    perform('faction remove', { faction: name }).then(() => navigate(hrefHere('factions', 'powers')));
  return (
    <>
      <div class="row faction-head">
        <Arms name={faction.name} colour={faction.colour} />
        <div class="grow">
          <h2>{faction.name}</h2>
          <p class="muted">
            {ruler && ['Under ', <PageLink key="ruler" name={ruler} />, ' · ']}
            {liege && [
              'sworn to ',
              <a key="liege" href={sheetLink(liege)}>
                {liege}
              </a>,
              ' · ',
            ]}
            <PageLink name={faction.name} label="in the annals" />
          </p>
        </div>
        <OfferButton offer={['Edit', 'edit', () => giveOrder(edit)]} />
        <OfferMenu
          label={`Rulings on ${faction.name}`}
          offers={() => [
            alive && ['Its title changes hands', 'crown', titleOrder(realm, faction)],
            ['Strike it out', 'trash', remove],
          ]}
        />
      </div>
      {!alive && <Notice tone="warn">It has collapsed. To restore it, give it hit points.</Notice>}
      {alive && (
        <div class="split">
          <div class="stack loose">
            <div class="card stack">
              <Ratings faction={faction} />
              <Health label={faction.name} hp={faction.hp} most={faction.most_hp} />
            </div>
            <div class="stats">
              <Stat label="Treasure" icon="coin" note={`Earns ${faction.income} a month, and pays ${faction.upkeep}`}>
                {faction.treasure}
              </Stat>
              <Stat label="Experience" icon="star">
                {faction.experience}
              </Stat>
              <Stat label="Our standing" icon="scales">
                {signed(faction.standing)}
              </Stat>
            </div>
            <Assets {...props} faction={faction} />
            <Bases {...props} faction={faction} />
          </div>
          <div class="stack loose">
            <GoalCard {...props} faction={faction} />
            <RelationList realm={realm} faction={faction} title="Relations" />
          </div>
        </div>
      )}
    </>
  );
}
