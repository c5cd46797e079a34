import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Store } from '../frame/store';
import { Button } from './Button';
import { ProblemNote } from './Notice';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children?: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (!element?.querySelector('[autofocus]')) element?.querySelector<HTMLElement>('input, select, textarea')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-labelledby={id} onCancel={onClose}>
      <div class="row dialog-head">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  /** What the button that sends it says. */
  action: string;
  danger?: boolean;
  /** If this throws, the dialog shows why and stays open with all that was typed. Otherwise it closes. */
  onSubmit: () => unknown;
  /** More buttons, set at the left of the foot. */
  extra?: ComponentChildren;
}

export function FormDialog({ action, danger, onSubmit, extra, children, ...dialog }: FormDialogProps): JSX.Element {
  const [problem, setProblem] = useState<Error>();
  const sending = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    try {
      await onSubmit();
      dialog.onClose();
    } catch (failure) {
      setProblem(failure as Error);
    } finally {
      sending.current = false;
    }
  };
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={submit}>
        {children}
        <ProblemNote problem={problem} />
        <div class="row dialog-foot">
          {extra}
          <span class="grow" />
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button kind={danger ? 'danger' : 'primary'} submit>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

const question = new Store<{ title: string; detail: string; action: string; answer: (yes: boolean) => void } | null>(
  null,
);

/** Asks before something that cannot be undone. */
export function confirmed(title: string, detail: string, action: string): Promise<boolean> {
  return new Promise((answer) => question.set({ title, detail, action, answer }));
}

export function Asker(): JSX.Element | null {
  const asked = question.use();
  if (!asked) return null;
  const close = (): void => {
    asked.answer(false);
    question.set(null);
  };
  return (
    <FormDialog title={asked.title} action={asked.action} danger onSubmit={() => asked.answer(true)} onClose={close}>
      <p>{asked.detail}</p>
    </FormDialog>
  );
}
