import './portrait.css';
import type { JSX } from 'preact';
import { fileUrl } from '../../transport';
import { Icon } from '../../ui';
import { Arms } from '../Arms';

/** A page's picture, or else its arms, its sign or its initial. */
export function Portrait({ name, kind, portrait }: { name: string; kind: string; portrait?: string }): JSX.Element {
  const standIn = (): JSX.Element | string => {
    if (kind === 'faction') return <Arms name={name} />;
    return kind === 'person' ? ([...name][0] ?? '') : <Icon name={kind === 'place' ? 'tower' : 'scroll'} />;
  };
  return (
    <span class={`portrait of-${kind}`} aria-hidden="true">
      {portrait ? <img alt="" loading="lazy" src={fileUrl('portrait', { portrait }, { keep: true })} /> : standIn()}
    </span>
  );
}
