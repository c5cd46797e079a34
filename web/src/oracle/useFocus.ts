import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Puts the caret in a form's first field as it appears, except where that would raise a keyboard over it. */
export function useFocus(wanted = true): RefObject<HTMLFormElement> {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const amongTabs = document.activeElement?.matches('[role=tab]:focus-visible');
    if (wanted && !amongTabs && matchMedia('(pointer: fine)').matches) form.current?.querySelector('input')?.select();
  }, []);
  return form;
}
