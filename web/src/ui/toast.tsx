import type { JSX } from 'preact';
import { Store } from '../frame/store';
import { Problem } from '../transport';
import { Icon } from './Icon';
import { explain, type Tone, toneIcons } from './Notice';

interface ToastOptions {
  tone?: Tone;
  detail?: string;
  action?: { label: string; run: () => unknown };
}

type Toast = ToastOptions & { text: string };

const shown = new Store<Toast[]>([]);
const dismiss = (gone: Toast): void => shown.set(shown.value.filter((each) => each !== gone));

/** Once anything else has changed, an offer to undo no longer holds. */
export const withdrawOffers = (): void => shown.set(shown.value.filter(({ action }) => !action));

export function toast(text: string, options: ToastOptions = {}): void {
  const fresh = { text, ...options };
  shown.set([...shown.value.filter((each) => each.text !== text).slice(-2), fresh]);
  const lingers = options.tone === 'bad' || options.tone === 'warn' || options.detail;
  setTimeout(() => dismiss(fresh), lingers ? 12_000 : 5000);
}

export function toastProblem(problem: Error): undefined {
  if (problem.name === 'AbortError') return;
  if (problem instanceof Problem && problem.stale) {
    toast('This tab was out of date', { tone: 'warn', detail: 'It has caught up, and nothing was changed.' });
    return;
  }
  const { cause, mend } = explain(problem);
  toast(cause, { tone: 'bad', detail: mend });
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts no-print" role="status">
      {shown.use().map((each) => (
        <div key={each.text} class={`toast ${each.tone ?? 'good'}`}>
          <Icon name={toneIcons[each.tone ?? 'good']} />
          <div class="grow">
            {each.text}
            {each.detail && <small>{each.detail}</small>}
          </div>
          {each.action && (
            <button
              onClick={() => {
                dismiss(each);
                each.action?.run();
              }}
            >
              {each.action.label}
            </button>
          )}
          <button onClick={() => dismiss(each)}>
            <Icon name="close" label="Close this notice" />
          </button>
        </div>
      ))}
    </div>
  );
}
