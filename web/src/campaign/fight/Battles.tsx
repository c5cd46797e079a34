import '../../battle/library/library.css';
import type { JSX } from 'preact';
import Tabletop from '../../battle/fight/Tabletop';
import { BattleList, keptBattle, type KeptBattle } from '../../battle/library/BattleList';
import PaperRoster from '../../battle/library/PaperRoster';
import { type CampaignProps, useQuery } from '../../frame';
import { Empty, ProblemNote } from '../../ui';
import Aftermath from '../Aftermath';
import StartBattle from '../StartBattle';

function Battles(): JSX.Element {
  const { data, problem } = useQuery<{ battles: KeptBattle[] }>('battle list');
  const items = data?.battles.filter(({ parent }) => !parent).map(keptBattle);
  return (
    <div class="page">
      <StartBattle />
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
  return <Tabletop key={id} params={{ id }} aftermath={<Aftermath battle={id} />} />;
}
