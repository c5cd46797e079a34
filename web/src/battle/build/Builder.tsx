import '../pieces/pieces.css';
import './builder.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile, useKeys, useQuery, useTitle, type ViewProps } from '../../frame';
import { call } from '../../transport';
import { Button, FileButton, Notice, ProblemNote, Tabs, TextField } from '../../ui';
import { openScenarioFile } from '../library/begin';
import { kindNames, type Options, type Position } from '../types';
import { type Building, Forces } from './Forces';
import { GroundForm } from './GroundForm';
import { HouseRules } from './HouseRules';
import { Leaders } from './Leaders';
import { Prospects } from './Prospects';
import { put, type Scenario } from './scenario';
import { useDraft } from './useDraft';
import { Victory } from './Victory';

const tabs = [
  { id: 'forces', label: 'Forces' },
  { id: 'field', label: 'Field' },
  { id: 'leaders', label: 'Leaders' },
  { id: 'victory', label: 'Victory' },
  { id: 'rules', label: 'House rules' },
];

async function saveScenario(scenario: Scenario): Promise<void> {
  const { toml, title } = await call<{ toml: string; title: string }>('battle check', { scenario });
  saveFile(
    new Blob([toml], { type: 'application/toml' }),
    `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.toml`,
  );
}

export default function Builder({ params: { id } }: ViewProps): JSX.Element {
  const { scenario, problem, saved, edit, undo } = useDraft(id);
  const [tab, setTab] = useState('forces');
  const checked = useQuery<Position & { warnings: string[] }>('battle check', scenario ? { scenario } : null, {
    live: false,
  });
  const usual = useQuery<Options>('battle options', {}, { live: false }).data;
  const options =
    useQuery<Options>('battle options', scenario?.rules ? { rules: scenario.rules } : null, { live: false }).data ??
    usual;
  useTitle(checked.data?.title);
  useKeys({ 'ctrl+z': undo });
  if (!scenario || !options || !usual) {
    return (
      <div class="page">
        <ProblemNote problem={problem} />
      </div>
    );
  }

  const building: Building = { scenario, edit, options, position: checked.data };
  return (
    <div class="page builder">
      <div class="heading">
        <h1>Build a {kindNames[scenario.kind].toLowerCase()}</h1>
        <small class="saved">{saved ? 'Draft saved' : 'Not saved yet'}</small>
        <Button icon="undo" label="Undo" disabled={!undo} onClick={undo} />
        <FileButton icon="folder" accept=".toml" onFile={openScenarioFile}>
          Open
        </FileButton>
        <Button icon="download" onClick={() => saveScenario(scenario)}>
          Save as a file
        </Button>
      </div>
      <div class="split">
        <div class="stack">
          <div class="fields titles">
            <TextField
              label="Title"
              placeholder={checked.data?.title}
              value={scenario.title ?? ''}
              onChange={(title) => edit((next) => put(next, 'title', title))}
            />
            <TextField
              label="Notes"
              value={String(scenario.notes ?? '')}
              onChange={(notes) => edit((next) => put(next, 'notes', notes))}
            />
          </div>
          <Tabs
            label="Parts of the scenario"
            tabs={tabs.filter((each) => scenario.kind !== 'duel' || !['leaders', 'victory'].includes(each.id))}
            value={tab}
            onChange={setTab}
          />
          {tab === 'forces' && <Forces {...building} />}
          {tab === 'field' && <GroundForm {...building} />}
          {tab === 'leaders' && <Leaders {...building} />}
          {tab === 'victory' && <Victory {...building} />}
          {tab === 'rules' && <HouseRules {...building} usual={usual} />}
          {checked.data?.warnings?.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
        </div>
        <Prospects {...building} problem={checked.problem} />
      </div>
    </div>
  );
}
