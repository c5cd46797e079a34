import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon';
import { toastProblem } from './toast';

export interface ButtonProps {
  kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
  submit?: boolean;
  /** Makes it a link. */
  href?: string;
  class?: string;
  /** While a promise that it returns is pending, further clicks are ignored; if that fails, the player is told. */
  onClick?: (event: MouseEvent) => unknown;
  children?: ComponentChildren;
}

export function buttonClass({ kind = 'plain', small, children, class: more }: ButtonProps): string {
  return ['button', kind, small && 'small', !children && 'icon-only', more].filter(Boolean).join(' ');
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, title, pressed, disabled, submit, href, onClick, children } = props;
  const [busy, setBusy] = useState(false);
  const shared = { class: buttonClass(props), 'aria-label': label, title: title ?? label };
  const click = (event: MouseEvent): void => {
    const work = busy ? undefined : onClick?.(event);
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.catch(toastProblem).finally(() => setBusy(false));
  };
  const face = [icon && <Icon name={icon} />, children];
  if (href) {
    return (
      <a {...shared} href={href}>
        {face}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={submit ? 'submit' : 'button'}
      disabled={disabled}
      aria-pressed={pressed}
      aria-busy={busy}
      onClick={click}
    >
      {face}
    </button>
  );
}

/** A button that asks for a file. */
export function FileButton(props: ButtonProps & { accept?: string; onFile: (file: File) => unknown }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = async (): Promise<void> => {
    const file = input.current?.files?.[0];
    if (!input.current || !file) return;
    input.current.value = '';
    await props.onFile(file);
  };
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={props.accept} hidden onChange={() => chosen().catch(toastProblem)} />
    </>
  );
}
