import './shelf.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { act, href, navigate, useQuery } from '../../frame';
import { session } from '../../transport';
import { Button, counted, FileButton, Icon, ProblemNote, TextField } from '../../ui';
import { Arms } from '../Arms';
import type { CampaignDate } from '../company';

interface Card {
  id: string;
  company?: string;
  date?: CampaignDate;
  headcount?: number;
  problem?: string;
}

async function openNew(command: string, args = {}, upload?: File): Promise<void> {
  const card = await act<Card>(command, args, { campaign: null, upload });
  if (card) navigate(href('campaign', card.id));
}

function Volume({ card }: { card: Card }): JSX.Element {
  const name = card.company ?? card.id;
  return (
    <a class="volume" href={card.problem ? href('campaign', card.id, 'desk') : href('campaign', card.id)}>
      <Arms name={name} />
      <span class="grow">
        <strong>{name}</strong>
        {card.problem ?? `${card.date?.text} · ${counted(card.headcount ?? 0, 'person', 'people')}`}
      </span>
    </a>
  );
}

/** The campaign that Muster was started on with -c, if any. */
function useGivenCampaign(): Card[] {
  const [file, setFile] = useState<string | null>(null);
  useLayoutEffect(() => void session().then(({ campaign }) => setFile(campaign)), []);
  const { data, problem } = useQuery<Card>('status', file ? {} : null, { campaign: '_' });
  return file && (data || problem) ? [{ company: file, ...data, problem: problem?.message, id: '_' }] : [];
}

export default function Shelf(): JSX.Element {
  const { data, problem } = useQuery<{ campaigns: Card[] }>('campaigns');
  const cards = [...useGivenCampaign(), ...(data?.campaigns ?? [])];
  const [company, setCompany] = useState('');
  const demo = cards.find(({ id }) => /^demo(-\d+)?$/.test(id));
  const openDemo = (): unknown => (demo ? navigate(href('campaign', demo.id)) : openNew('campaigns demo'));
  const found = (event: Event): void => {
    event.preventDefault();
    void openNew('campaigns new', { company });
  };
  return (
    <section class="stack">
      <div class="heading">
        <h2>Campaigns</h2>
        <FileButton
          small
          kind="quiet"
          icon="upload"
          accept=".json"
          onFile={(file) => openNew('campaigns import', {}, file)}
        >
          Import a campaign
        </FileButton>
      </div>
      <ProblemNote problem={problem} />
      <div class="grid shelf">
        {cards.map((card) => (
          <Volume key={card.id} card={card} />
        ))}
        <form class="card row end nowrap" onSubmit={found}>
          <TextField
            class="grow"
            label="Found a company"
            required
            placeholder="Its name"
            value={company}
            onChange={setCompany}
          />
          <Button kind="primary" submit>
            Found it
          </Button>
        </form>
        <button class="card row nowrap" onClick={openDemo}>
          <Icon name="book" />
          <span class="grow">
            <strong>Open the demo campaign</strong>
            <small>The Lantern Company has been paid off with a church bell, and winter is coming.</small>
          </span>
        </button>
      </div>
    </section>
  );
}
