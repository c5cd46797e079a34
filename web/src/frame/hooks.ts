import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Muster` : 'Muster';
  }, [title]);
}

function chordOf(event: KeyboardEvent): string {
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return event.altKey ? `alt+${key}` : key;
  return `ctrl+${event.shiftKey ? 'shift+' : ''}${key}`;
}

/** Shortcuts such as { r: roll, 'ctrl+z': undo }. They sleep while the player types or a dialog is open. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = latest.current[chordOf(event)];
      const typing = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
      if (!action || event.defaultPrevented || document.querySelector('dialog:modal')) return;
      if (event.target instanceof Element && event.target.closest(typing)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
