import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { buttonClass, type ButtonProps } from './Button';
import { Icon } from './Icon';

interface MenuProps extends Pick<ButtonProps, 'kind' | 'small' | 'icon' | 'label'> {
  /** What the opening button says. Without it, give a label. */
  text?: string;
  children: ComponentChildren;
}

/** A button that drops down a list of other buttons. */
export function Menu({ text, children, icon = 'more', ...button }: MenuProps): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (event: JSX.TargetedMouseEvent<HTMLElement>): void => {
    const { top, bottom, right } = event.currentTarget.getBoundingClientRect();
    const upward = top > innerHeight * 0.6;
    list.current?.setAttribute(
      'style',
      `right: clamp(8px, ${innerWidth - right}px, 100vw - 17rem);
       ${upward ? `bottom: ${innerHeight - top + 4}px` : `top: ${bottom + 4}px`};
       max-height: ${(upward ? top : innerHeight - bottom) - 12}px`,
    );
  };
  return (
    <>
      <button
        type="button"
        class={buttonClass({ ...button, children: text })}
        aria-label={button.label}
        title={button.label}
        popovertarget={id}
        onClick={place}
      >
        <Icon name={icon} />
        {text}
      </button>
      <div ref={list} id={id} class="menu" popover="auto" onClick={() => list.current?.hidePopover()}>
        {children}
      </div>
    </>
  );
}
