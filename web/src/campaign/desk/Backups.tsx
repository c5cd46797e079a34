import type { JSX } from 'preact';
import { change, currentCampaign, navigate, useQuery } from '../../frame';
import { Button, confirmed, counted, toast } from '../../ui';
import { Section } from '../Section';

interface Backup {
  number: number;
  action: number;
  time: string;
}

async function restore({ number, time }: Backup): Promise<void> {
  const detail = 'All that was done since is left out. The campaign as it stands now is kept beside the backups.';
  if (!(await confirmed(`Go back to ${time}?`, detail, 'Restore'))) return;
  await change('restore', { backup: number });
  toast(`Restored the backup of ${time}`);
}

async function takeOffShelf(): Promise<void> {
  const detail = 'It leaves the first screen. Its file and backups stay on the disk.';
  if (!(await confirmed('Take this campaign off the shelf?', detail, 'Take it off'))) return;
  const campaign = currentCampaign();
  navigate('#/');
  const { file } = await change<{ file: string }>('campaigns remove', {}, { campaign });
  toast('It is off the shelf', { detail: `Its file is now ${file}` });
}

export function Backups(): JSX.Element {
  const backups = useQuery<{ backups: Backup[] }>('backups').data?.backups ?? [];
  const backUp = (
    <Button small icon="copy" onClick={() => change('backup')}>
      Back up now
    </Button>
  );
  return (
    <Section title="Backups" orders={backUp}>
      <p class="muted">Every action is saved at once. Backups are made as you play.</p>
      <ul class="list">
        {backups.map((backup) => (
          <li key={backup.number} class="row nowrap">
            <span class="grow">
              {backup.time} <small>{counted(backup.action, 'action')}</small>
            </span>
            <Button small label={`Restore backup ${backup.number}`} onClick={() => restore(backup)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      {currentCampaign() !== '_' && (
        <Button small kind="quiet" icon="trash" onClick={takeOffShelf}>
          Take this campaign off the shelf
        </Button>
      )}
    </Section>
  );
}
