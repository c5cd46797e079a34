import './contracts.css';
import type { JSX } from 'preact';
import { useQuery } from '../../frame';
import { Button, capitalised, counted, Empty, Icon, Notice, ProblemNote, signed, withCommas } from '../../ui';
import type { PageCard } from '../annals/entries';
import { type Party, useCompany } from '../company';
import { giveOrder } from '../orders';
import { OfferButton, OfferMenu, Section } from '../Section';
import { Linked, PageLink } from '../Told';
import {
  closeOrder,
  type Contract,
  contractOrder,
  type Deal,
  dealOffers,
  dealOrder,
  rumourOrder,
  standingOrder,
} from './agreements';

function Charter({ contract, party }: { contract: Contract; party: Party }): JSX.Element {
  const left = contract.days_left;
  return (
    <article class="leaf charter">
      <h3>
        <span class="rubric">In the pay of</span> <PageLink name={contract.patron} />
      </h3>
      <p class="prose">
        <Linked text={capitalised(contract.aim)} />
      </p>
      <p>
        For <strong>{withCommas(contract.pay)} coin</strong>
        {contract.advance > 0 && `, ${withCommas(contract.advance)} of it paid`}
        {contract.deadline_date && `, by ${contract.deadline_date}`}.{' '}
        {left !== null && (
          <span class={`badge ${left < 0 ? 'bad' : left < 7 ? 'warn' : ''}`}>
            {left < 0 ? `${counted(-left, 'day')} overdue` : `${counted(left, 'day')} left`}
          </span>
        )}
      </p>
      {contract.notes && (
        <small>
          <Linked text={contract.notes} />
        </small>
      )}
      <div class="row">
        <OfferButton offer={['Settle it', 'check', closeOrder(contract)]} />
        <Button
          kind="quiet"
          icon="edit"
          label={`Change the contract with ${contract.patron}`}
          onClick={() => giveOrder(contractOrder(party, [], contract))}
        />
        <span class="seal">
          <Icon name="banner" />
        </span>
      </div>
    </article>
  );
}

function DealLine({ deal, party }: { deal: Deal; party: Party }): JSX.Element {
  const record = Object.entries({ kept: deal.kept, missed: deal.missed, waived: deal.waived }).filter(
    ([, times]) => times > 0,
  );
  return (
    <li class="row nowrap">
      <div class="grow">
        <p class="prose">
          <strong>
            <PageLink name={deal.with} />, {deal.name}:
          </strong>{' '}
          {deal.description}
          {deal.until_date && `, until ${deal.until_date}`}.
          {deal.terms.map(
            (terms) =>
              terms.to_come && (
                <i key={terms.date}>
                  {' '}
                  From {terms.date}, {terms.description}.
                </i>
              ),
          )}
        </p>
        <div class="row">
          <small>
            {deal.ended || !deal.next_date
              ? 'At an end'
              : `Next on ${deal.next_date}, ${deal.next_ruling ? `to be ${deal.next_ruling}` : `with ${deal.party_name}`}`}
          </small>
          {record.map(([how, times]) => (
            <span key={how} class={`badge ${{ kept: 'good', missed: 'bad' }[how] ?? ''}`}>
              {how} {times}
            </span>
          ))}
        </div>
        {deal.peril && <Notice tone="warn">{deal.peril} Leave a garrison there, or find the stores.</Notice>}
      </div>{' '}
      {!deal.ended && (
        <OfferMenu label={`Orders for the ${deal.name} with ${deal.with}`} offers={() => dealOffers(party, deal)} />
      )}
    </li>
  );
}

function Standings({ party, known }: { party: Party; known: string[] }): JSX.Element | null {
  const { data } = useQuery<{ standings: { name: string; standing: number }[]; most: number }>('standing');
  if (!data) return null;
  return (
    <Section title="Our standing">
      {data.standings.length === 0 && <p class="muted">Nobody has an opinion of the company yet.</p>}
      <ul class="list">
        {data.standings.map(({ name, standing }) => (
          <li key={name} class="row nowrap">
            <span class="grow">
              <PageLink name={name} />
            </span>
            <span class={`regard ${standing < 0 ? 'ill' : ''}`} style={{ '--share': Math.abs(standing) / data.most }} />
            <Button
              small
              class="standing"
              label={`Standing with ${name}: ${signed(standing)}`}
              onClick={() => giveOrder(standingOrder(data.most, [], name, standing))}
            >
              {signed(standing)}
            </Button>
          </li>
        ))}
      </ul>
      <div class="row">
        <OfferButton small offer={['Spread a rumour', 'people', rumourOrder(party, known)]} />
        <OfferButton small offer={['Set a standing', 'gavel', standingOrder(data.most, known)]} />
      </div>
    </Section>
  );
}

export default function Contracts(): JSX.Element | null {
  const party = useCompany()?.party;
  const { data, problem } = useQuery<{ contracts: Contract[] }>('contracts');
  const deals = useQuery<{ deals: Deal[] }>('deals').data?.deals;
  const known = useQuery<{ pages: PageCard[] }>('pages', { limit: 500 }).data?.pages.map(({ name }) => name) ?? [];
  if (!party || !data || !deals) return <ProblemNote problem={problem} />;
  const open = data.contracts.filter(({ outcome }) => !outcome);
  const closed = data.contracts.filter(({ outcome }) => outcome);
  return (
    <div class="page">
      <div class="split">
        <div class="stack loose">
          <Section
            title="Contracts"
            orders={<OfferButton primary offer={['Take a contract', 'plus', contractOrder(party, known)]} />}
          >
            {open.length === 0 && <Empty icon="scroll" title="The company is in nobody's pay" />}
            <div class="grid charters">
              {open.map((contract) => (
                <Charter key={contract.number} contract={contract} party={party} />
              ))}
            </div>
          </Section>
          <Section
            title="Standing deals"
            orders={<OfferButton small offer={['Agree a deal', 'plus', dealOrder(party, known)]} />}
          >
            {deals.length === 0 && <p class="muted">A garrison for a weekly tithe, a tribute, supply until spring.</p>}
            <ul class="list">
              {deals.map((deal) => (
                <DealLine key={deal.number} deal={deal} party={party} />
              ))}
            </ul>
          </Section>
          {closed.length > 0 && (
            <Section title="Past contracts">
              <ul class="list">
                {closed.map(({ number, patron, aim, outcome }) => (
                  <li key={number} class="row nowrap">
                    <p class="grow">
                      <PageLink name={patron} />: <Linked text={aim} />
                    </p>
                    <span class={`badge ${{ fulfilled: 'good', failed: 'bad' }[outcome] ?? ''}`}>{outcome}</span>
                  </li>
                ))}
              </ul>
            </Section>
          )}
        </div>
        <Standings party={party} known={known} />
      </div>
    </div>
  );
}
