import './oracle.css';
import type { JSX } from 'preact';
import { Store, type ToolProps } from '../frame';
import { Tabs } from '../ui';
import { Ask } from './Ask';
import { DiceForm } from './DiceBox';
import { Generate } from './Generate';
import { QuickRoll } from './QuickRoll';
import { Results } from './ResultCards';
import { Threads } from './Threads';

const tabs = [
  { id: 'ask', label: 'Ask' },
  { id: 'generate', label: 'Generate' },
  { id: 'tables', label: 'Tables' },
  { id: 'threads', label: 'Threads' },
] as const;

const chosenTab = new Store<(typeof tabs)[number]['id']>('ask');

export default function Oracle({ campaign, close }: ToolProps): JSX.Element {
  const tab = chosenTab.use();
  return (
    <div class="stack oracle">
      <Tabs label="The oracle's parts" tabs={tabs} value={tab} onChange={(id) => chosenTab.set(id)} />
      {tab === 'ask' && (
        <>
          <Ask />
          <DiceForm brief />
        </>
      )}
      {tab === 'generate' && <Generate />}
      {tab === 'tables' && <QuickRoll close={close} />}
      {tab === 'threads' ? <Threads campaign={campaign} /> : <Results close={close} />}
    </div>
  );
}
