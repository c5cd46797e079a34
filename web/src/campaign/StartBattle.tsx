import './fight/fight.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui';
import { useCompany } from './company';
import { Engage } from './fight/Engage';
import { useArmsWords, useRoster } from './muster/roster';

export default function StartBattle(): JSX.Element | null {
  const company = useCompany();
  const roster = useRoster().data;
  const words = useArmsWords();
  const [open, setOpen] = useState(false);
  if (!company || !roster || !words) return null;
  if (open)
    return (
      <Engage
        key={company.party.id}
        party={company.party}
        roster={roster}
        words={words}
        onClose={() => setOpen(false)}
      />
    );
  return (
    <div class="row">
      <Button kind="primary" icon="swords" disabled={company.party.soldiers === 0} onClick={() => setOpen(true)}>
        Give battle
      </Button>
      {company.party.soldiers === 0 && <span class="muted">First muster some soldiers.</span>}
    </div>
  );
}
