import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon';
import type { Tone } from './Notice';

/** One headline number. Put several in a <div class="stats">. */
export function Stat(props: {
  label: string;
  icon?: IconName;
  note?: ComponentChildren;
  tone?: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`stat ${props.tone ?? ''}`}>
      <span class="eyebrow">
        {props.icon && <Icon name={props.icon} />} {props.label}
      </span>
      <strong>{props.children}</strong>
      {props.note && <small>{props.note}</small>}
    </div>
  );
}

/** A bar filled to `share`, from 0 to 1. */
export function Meter({ label, share, tone }: { label: string; share: number; tone?: Tone }): JSX.Element {
  const points = Math.round(Math.min(1, Math.max(0, share)) * 100);
  return (
    <div class={`meter ${tone ?? ''}`} role="progressbar" aria-label={label} aria-valuenow={points}>
      <span style={{ width: `${points}%` }} />
    </div>
  );
}
