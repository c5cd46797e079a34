import type { JSX } from 'preact';
import { hrefHere } from '../../frame';
import { Notice } from '../../ui';
import { useCompany } from '../company';
import type { Order } from '../orders';
import { OfferButton } from '../Section';
import { PageLink } from '../Told';
import { type Unit, useRoster } from './roster';

const successionOrder = (heirs: Unit[]): Order => ({
  title: 'Name a successor',
  action: 'Give them command',
  command: 'promote',
  fixed: { role: 'commander' },
  fields: [{ name: 'name', label: 'Who commands now', wide: true, options: heirs.map(({ name }) => name) }],
});

function Vacancy({ name, fate }: { name: string; fate: string }): JSX.Element {
  const heirs = useRoster().data?.people.filter(({ status }) => status === 'soldier') ?? [];
  return (
    <Notice tone="warn">
      <div class="row">
        <span class="grow">
          Nobody commands since <PageLink name={name} /> ({fate}).
        </span>
        {heirs.length > 0 ? (
          <OfferButton small offer={['Name a successor', 'crown', successionOrder(heirs)]} />
        ) : (
          <a href={hrefHere('muster')}>Promote one from the ranks</a>
        )}
      </div>
    </Notice>
  );
}

/** Draws nothing unless the commander is gone. */
export function Succession(): JSX.Element | null {
  const commander = useCompany()?.status.commander;
  return commander?.fate ? <Vacancy {...commander} /> : null;
}
