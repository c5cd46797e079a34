import './writing.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { currentCampaign, Lazy } from '../../frame';
import { Button, ProblemNote } from '../../ui';

const loadEditor = () => import('./MarkdownEditor');

interface Draft {
  text: string;
  /** What the saved text was when the writing began. */
  was: string;
}

interface WritingProps {
  /** Names the draft, which outlives a reload until it is saved or dropped. */
  draft: string;
  label: string;
  hint?: string;
  saved?: string;
  action: string;
  onSave: (text: string, was: string) => Promise<unknown>;
  /** Gives it a Cancel button, and the focus. */
  onClose?: () => void;
  /** More controls for its foot. */
  children?: ComponentChildren;
}

const draftKey = (name: string): string => `draft/${currentCampaign()}/${name}`;

export const hasDraft = (name: string): boolean => localStorage.getItem(draftKey(name)) !== null;

/** Where the player writes Markdown. */
export function Writing(props: WritingProps): JSX.Element {
  const { label, hint = 'Type [[ to name a person or place', saved = '', action, onSave, onClose, children } = props;
  const key = draftKey(props.draft);
  const [draft, setDraft] = useState<Draft>(
    () => JSON.parse(localStorage.getItem(key) ?? 'null') ?? { text: saved, was: saved },
  );
  const [problem, setProblem] = useState<Error>();
  const typed = useRef(draft.text);
  const saving = useRef(false);
  const onChange = (text: string): void => {
    const next = { text: (typed.current = text), was: draft.was };
    setDraft(next);
    if (text === draft.was) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(next));
  };
  const close = (): void => {
    onChange(draft.was);
    setProblem(undefined);
    onClose?.();
  };
  const save = async (): Promise<void> => {
    if (saving.current) return;
    saving.current = true;
    await onSave(typed.current, draft.was).then(close, setProblem);
    saving.current = false;
  };
  return (
    <div class="writing stack">
      <div class="writing-sheet">
        <Lazy
          load={loadEditor}
          props={{ label, hint, value: draft.text, autofocus: Boolean(onClose), onChange, onSubmit: save }}
        />
      </div>
      <ProblemNote problem={problem} />
      <div class="row">
        {children}
        <span class="grow" />
        {onClose && <Button onClick={close}>Cancel</Button>}
        <Button kind="primary" icon="quill" title="Ctrl+Enter" onClick={save}>
          {action}
        </Button>
      </div>
    </div>
  );
}
