import './campaign.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { act, type CampaignProps, useKeys, useQuery, useTitle } from '../frame';
import { route } from '../frame/route';
import { Button, Icon, type IconName, ProblemNote, Select, toast, type Tone, withCommas } from '../ui';
import { Arms } from './Arms';
import { chosenParty, type Party, type Status, status, useCompany } from './company';
import { OrderDialog } from './OrderDialog';
import { openOrder } from './orders';
import { AdvanceButtons, Halt } from './time';
import { PageLink } from './Told';
import { foodLeft, foodTone, payTone } from './upkeep';

function Vitals({ party }: { party: Party }): JSX.Element {
  const vitals: [IconName, string, string, Tone?][] = [
    ['people', 'People', withCommas(party.headcount)],
    ['grain', 'Food', party.daily_rations > 0 ? foodLeft(party) : withCommas(party.stores.rations), foodTone(party)],
    ['coin', 'Coin', withCommas(party.stores.coin), payTone(party)],
    ['banner', 'Morale', `${party.morale} of ${party.most_morale}`, party.low_morale ? 'bad' : undefined],
  ];
  return (
    <dl class="vitals">
      {vitals.map(([icon, label, figure, tone]) => (
        <div key={label} class={tone}>
          <dt class="eyebrow">
            {tone ? <Icon name="warning" label="Short of" /> : <Icon name={icon} />} {label}
          </dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function UndoButtons({ known }: { known: Status }): JSX.Element {
  const step = (command: 'undo' | 'redo') => async (): Promise<void> => {
    if (!known[command]) return;
    const action = await act<{ summary: string }>(command, { state: known.state });
    if (action) toast(`${command === 'undo' ? 'Undone' : 'Redone'}: ${action.summary}`, { tone: 'info' });
  };
  // A battle has an undo of its own.
  const inBattle = route.use()[2] === 'battle';
  useKeys(inBattle ? {} : { 'ctrl+z': step('undo'), 'ctrl+shift+z': step('redo'), 'ctrl+y': step('redo') });
  return (
    <div class="row nowrap undo-buttons">
      <Button
        kind="quiet"
        icon="undo"
        label="Undo the last action"
        title={`Undo: ${known.undo}`}
        disabled={!known.undo}
        onClick={step('undo')}
      />
      <Button
        kind="quiet"
        icon="redo"
        label="Redo the last action"
        title={`Redo: ${known.redo}`}
        disabled={!known.redo}
        onClick={step('redo')}
      />
    </div>
  );
}

export default function Header({ campaign }: CampaignProps): JSX.Element {
  const { data, problem } = useQuery<Status>('status');
  useLayoutEffect(() => status.set(data), [data]);
  useLayoutEffect(
    () => () => {
      status.set(undefined);
      chosenParty.set('main');
      openOrder.set(null);
    },
    [campaign],
  );
  useTitle(data?.company);
  const company = useCompany();
  if (!company) {
    return (
      <div class="company-head">
        <h1 class={problem ? undefined : 'sr-only'}>{problem ? 'This campaign will not open' : 'The campaign'}</h1>
        <ProblemNote problem={problem} />
      </div>
    );
  }
  const { party, status: known } = company;
  const { weekday, text, festival, season } = party.date;
  return (
    <div class="company-head">
      <div class="company-name">
        <Arms name={known.company} />
        <div class="grow">
          <h1>{known.company}</h1>
          <p>
            {weekday && `${weekday}, `}
            {text} · {festival || season}
            {party.place && [' · at ', <PageLink key="place" name={party.place} />]}
          </p>
        </div>
      </div>
      <Vitals party={party} />
      <div class="row nowrap company-orders">
        {known.parties.length > 1 && (
          <Select
            label="The party that you are playing"
            bare
            value={party.id}
            options={known.parties.map(({ id, name }) => ({ value: id, label: id === 'main' ? 'Main body' : name }))}
            onChange={(id) => chosenParty.set(id)}
          />
        )}
        <AdvanceButtons party={party} />
        <UndoButtons known={known} />
      </div>
      <OrderDialog />
      <Halt />
    </div>
  );
}
