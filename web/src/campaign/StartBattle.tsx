import './fight/fight.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Meeting } from '../map/EncounterCard';
import { Button } from '../ui';
import { useCompany } from './company';
import { challenge } from './fight/challenge';
import { Engage } from './fight/Engage';
import { useArmsWords, useRoster } from './muster/roster';

export default function StartBattle(): JSX.Element | null {
  const party = useCompany()?.party;
  const roster = useRoster().data;
  const words = useArmsWords();
  const enemy = challenge.use();
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => () => challenge.set(null), [party?.id]);
  if (!party || !roster || !words) return null;
  const close = (): void => {
    challenge.set(null);
    setOpen(false);
  };
  if (open || enemy) return <Engage key={party.id} {...{ party, roster, words }} challenge={enemy} onClose={close} />;
  return (
    <>
      <Meeting party={party.id} />
      <div class="row">
        <Button kind="primary" icon="swords" disabled={party.soldiers === 0} onClick={() => setOpen(true)}>
          Give battle
        </Button>
        {party.soldiers === 0 && <span class="muted">First muster some soldiers.</span>}
      </div>
    </>
  );
}
