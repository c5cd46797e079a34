import type { JSX } from 'preact';
import { Linked } from '../campaign/Told';
import { Button } from '../ui';
import type { Line } from './types';

/** What the last order wrote in the annals, the newest first. */
export function Journal({ lines, onPick }: { lines: Line[]; onPick: (hex: string) => unknown }): JSX.Element {
  return (
    <ul class="list map-journal" aria-label="What happened">
      {[...lines].reverse().map(({ id, date, text, dice, hex }) => (
        <li key={id} class="row nowrap">
          <div class="grow">
            <Linked text={text} />
            <small>{[date, dice].filter(Boolean).join(' · ')}</small>
          </div>
          {hex && <Button kind="quiet" small icon="hex" label={`Show hex ${hex}`} onClick={() => onPick(hex)} />}
        </li>
      ))}
    </ul>
  );
}
