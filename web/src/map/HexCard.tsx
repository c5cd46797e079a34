// What is in one hex, and all that can be done there.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useArmsWords } from '../campaign/muster/roster';
import { giveOrder } from '../campaign/orders';
import { cedeOrder } from '../campaign/supply/supplyOrders';
import { act, hrefHere, useQuery } from '../frame';
import { Button, Menu, capitalised, counted, signed } from '../ui';
import type { IconName } from '../ui/Icon';
import { ChoiceDialog, GarrisonDialog, PlaceDialog } from './dialogs';
import { forceOrder, marchingOrder } from './forceOrders';
import { layers } from './Menus';
import type { Journey } from './TravelPanel';
import type { ChartReply, Force, HexReport, Overview, PlaceReport } from './types';

interface HexProps {
  hex: string;
  overview: Overview;
  chart: ChartReply;
  journey: Journey;
}

type Opener = (dialog?: JSX.Element) => void;

const item = (icon: IconName, label: string, onClick: () => unknown): JSX.Element => (
  <Button kind="quiet" icon={icon} onClick={onClick}>
    {label}
  </Button>
);

function PlaceRow({ place, open, chart, journey }: HexProps & { place: PlaceReport; open: Opener }): JSX.Element {
  const { name, kind, holder, standing, ours, deals, tithe } = place;
  const { party } = journey;
  const here = party.hex === place.hex;
  const close = (): void => open();
  const edit = <PlaceDialog kinds={chart.kinds} place={place} where={{}} onClose={close} />;
  return (
    <li class="stack tight">
      <div class="row nowrap">
        <div class="grow">
          <a href={hrefHere('pages', name)}>{name}</a>{' '}
          <small>
            {[kind, holder && `held by ${holder}`, standing && `standing ${signed(standing)}`]
              .filter(Boolean)
              .join(', ')}
          </small>
        </div>
        <Menu kind="quiet" small label={`More for ${name}`}>
          {item('edit', 'Change its name, kind or holder', () => open(edit))}
          {ours && item('forward', 'Hand it over', () => giveOrder(cedeOrder(name)))}
          {item('trash', 'Take it off the map', () => act('map erase', { name }))}
        </Menu>
      </div>
      {deals.map((deal) => (
        <small key={deal}>{deal}</small>
      ))}
      {here && (
        <div class="row">
          {tithe.rations > 0 && deals.length === 0 && (
            <Button
              small
              icon="grain"
              onClick={() => open(<GarrisonDialog place={place} party={party} onClose={close} />)}
            >
              Agree a tithe
            </Button>
          )}
          {!ours && (
            <Button small icon="banner" onClick={() => journey.order('map claim', { place: name })}>
              Claim it
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

function ForceRow({ force, overview, journey }: HexProps & { force: Force }): JSX.Element {
  const { name, text, orders, hex } = force;
  return (
    <li class="row nowrap">
      <div class="grow">
        <a href={hrefHere('pages', name)}>{name}</a> <small>{`${text}; ${orders}`}</small>
      </div>
      <Menu kind="quiet" small label={`More for ${name}`}>
        {item('compass', 'Give it orders', () => giveOrder(marchingOrder(force, overview)))}
        {hex === journey.party.hex && item('swords', 'Face it', () => journey.order('encounter roll', { force: name }))}
        {item('trash', 'Take it off the map', () => act('force remove', { name }))}
      </Menu>
    </li>
  );
}

function facts({ sight, features, cost, forage_left: forage, holder }: HexReport): string {
  const entry = cost === null ? '' : cost === 0 ? 'needs a crossing' : `${counted(cost, 'point')} to enter`;
  const parts = [sight, ...features, entry, forage && `${forage} rations to forage`, holder && `held by ${holder}`];
  return `${capitalised(parts.filter(Boolean).join(', '))}.`;
}

export function HexCard(props: HexProps): JSX.Element | null {
  const { overview, chart, journey } = props;
  const [dialog, open] = useState<JSX.Element>();
  const words = useArmsWords();
  const close = (): void => open(undefined);
  const { data } = useQuery<HexReport>('map hex', {
    hex: props.hex,
    party: journey.party.id,
    unknown: layers.use().unknown,
  });
  if (!data) return null;
  const { hex, terrain, sight, places } = data;
  const reroll = (only?: string): unknown => journey.order('map reroll', { hex, only });
  return (
    <section class="card stack" aria-label="Hex">
      <div class="row nowrap">
        <h2 class="grow">
          {terrain === 'none' ? 'Hex' : capitalised(terrain)} <span class="muted">{hex}</span>
        </h2>
        {sight !== 'unknown' && (
          <Button kind="quiet" small icon="dice" label="Reroll this hex" onClick={() => reroll()} />
        )}
        <Menu kind="quiet" small label="More for this hex">
          {item('pin', 'Name a place here', () =>
            open(<PlaceDialog kinds={chart.kinds} where={{ at: hex }} onClose={close} />),
          )}
          {item('edit', 'Choose its terrain or find', () =>
            open(<ChoiceDialog report={data} chart={chart} journey={journey} onClose={close} />),
          )}
          {item('dice', 'Reroll only its terrain', () => reroll('terrain'))}
          {sight === 'visited' && item('dice', 'Reroll only its find', () => reroll('discovery'))}
          {item('skull', 'Put an enemy force here', () => words && giveOrder(forceOrder(hex, overview, words)))}
          {hex !== journey.party.hex &&
            item('banner', `Set ${journey.party.name} down here`, () => journey.order('map move', { to: hex }))}
        </Menu>
      </div>
      <small>{facts(data)}</small>
      <ul class="list map-contents">
        {places.map((place) => (
          <PlaceRow key={place.name} {...props} place={place} open={open} />
        ))}
        {overview.forces
          .filter((force) => force.hex === hex)
          .map((force) => (
            <ForceRow key={force.name} {...props} force={force} />
          ))}
      </ul>
      {dialog}
    </section>
  );
}
