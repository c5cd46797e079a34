import type { ComponentChildren, JSX } from 'preact';
import { Problem } from '../transport';
import { Icon, type IconName } from './Icon';
import { capitalised } from './text';

export type Tone = 'info' | 'good' | 'warn' | 'bad';

export const toneIcons: Record<Tone, IconName> = { info: 'info', good: 'check', warn: 'warning', bad: 'warning' };

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon name={toneIcons[tone]} />
      <div class="grow">{children}</div>
    </div>
  );
}

/** A failure's place and cause, then its mend. */
export function explain(problem: Error): { cause: string; mend: string } {
  if (!(problem instanceof Problem)) return { cause: problem.message, mend: '' };
  const place = [problem.place?.source, problem.place?.line && `line ${problem.place.line}`].filter(Boolean).join(', ');
  return { cause: place ? `${place}: ${problem.message}` : capitalised(problem.message), mend: problem.mend };
}

/** Draws nothing if there is no problem. */
export function ProblemNote({ problem }: { problem?: Error }): JSX.Element | null {
  if (!problem) return null;
  const { cause, mend } = explain(problem);
  return (
    <Notice tone="bad">
      <strong>{cause}</strong>
      {mend && <div>{mend}</div>}
    </Notice>
  );
}

/** Stands where a list would be, and says how to begin it. */
export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      {props.children}
    </div>
  );
}
