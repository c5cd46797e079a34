import './library.css';
import type { JSX } from 'preact';
import { type CampaignProps, Lazy, useQuery } from '../../frame';
import type { Loader } from '../../frame/areas';
import { Empty, ProblemNote } from '../../ui';
import Tabletop from '../fight/Tabletop';
import { BattleList, keptBattle, type KeptBattle } from './BattleList';
import PaperRoster from './PaperRoster';

const [startBattle] = Object.values(import.meta.glob('../../campaign/StartBattle.tsx')) as Loader<object>[];
const [aftermath] = Object.values(import.meta.glob('../../campaign/Aftermath.tsx')) as Loader<{ battle: string }>[];

function Battles(): JSX.Element {
  const { data, problem } = useQuery<{ battles: KeptBattle[] }>('battle list');
  const items = data?.battles.filter(({ parent }) => !parent).map(keptBattle);
  return (
    <div class="page">
      {startBattle && <Lazy load={startBattle} props={{}} />}
      <section class="stack">
        <div class="heading">
          <h2>The company’s battles</h2>
        </div>
        <ProblemNote problem={problem} />
        {items?.length === 0 && <Empty icon="swords" title="No blood has been shed yet" />}
        {items && <BattleList items={items} />}
      </section>
    </div>
  );
}

export default function CampaignBattles({ rest: [id, part] }: CampaignProps): JSX.Element {
  if (!id) return <Battles />;
  if (part === 'roster') return <PaperRoster params={{ id }} />;
  return (
    <Tabletop key={id} params={{ id }} aftermath={aftermath && <Lazy load={aftermath} props={{ battle: id }} />} />
  );
}
