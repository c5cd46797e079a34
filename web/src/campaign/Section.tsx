import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type IconName, Menu } from '../ui';
import { giveOrder, type Order } from './orders';

export function Section(props: {
  title: ComponentChildren;
  orders?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="stack">
      <div class="heading">
        <h2>{props.title}</h2>
        {props.orders}
      </div>
      {props.children}
    </section>
  );
}

/** A button's words and icon, and the order that it opens or else what it does. */
export type Offer = [label: string, icon: IconName, order: Order | (() => unknown)];

export function OfferButton({
  offer,
  primary,
  small,
}: {
  offer: Offer;
  primary?: boolean;
  small?: boolean;
}): JSX.Element {
  const [label, icon, order] = offer;
  return (
    <Button
      {...{ icon, small }}
      kind={primary ? 'primary' : 'plain'}
      onClick={typeof order === 'function' ? order : () => giveOrder(order)}
    >
      {label}
    </Button>
  );
}

/** The offers are made only once it is opened, since a long roster has hundreds of these. */
export function OfferMenu({ label, offers }: { label: string; offers: () => (Offer | false)[] }): JSX.Element {
  const [opened, setOpened] = useState(false);
  return (
    <span class="no-print" onClickCapture={() => setOpened(true)}>
      <Menu kind="quiet" label={label}>
        {opened && offers().map((offer) => offer && <OfferButton key={offer[0]} offer={offer} />)}
      </Menu>
    </span>
  );
}
