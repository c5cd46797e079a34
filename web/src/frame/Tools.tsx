import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { tools } from './areas';
import { useKeys } from './hooks';
import { Lazy } from './Lazy';
import { currentCampaign } from './route';
import { Store } from './store';

/** The id of the tool whose panel is open. */
export const openTool = new Store<string | null>(null);

const toggle = (id: string): void => openTool.set(openTool.value === id ? null : id);

export function ToolButtons(): JSX.Element {
  const open = openTool.use();
  useKeys(Object.fromEntries(tools.map((tool) => [tool.key, () => toggle(tool.id)])));
  return (
    <>
      {tools.map(({ id, label, icon, key }) => (
        <button
          key={id}
          class="mast-button"
          aria-expanded={open === id}
          title={`${label} (${key})`}
          onClick={() => toggle(id)}
        >
          <Icon name={icon} /> <span class="wide-label">{label}</span>
        </button>
      ))}
    </>
  );
}

export function ToolPanel(): JSX.Element | null {
  const open = openTool.use();
  const tool = tools.find(({ id }) => id === open);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!tool) return;
    const before = document.activeElement as HTMLElement | null;
    if (!panel.current?.contains(before)) panel.current?.focus();
    return () => before?.focus();
  }, [tool]);
  const close = (): void => openTool.set(null);
  // The focus leaves the panel when the control that had it is gone.
  useKeys({ escape: tool && close });
  if (!tool) return null;
  return (
    <aside
      ref={panel}
      class="tool-panel no-print"
      aria-label={tool.label}
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && !document.querySelector('dialog:modal') && close()}
    >
      <div class="row">
        <h2 class="grow">{tool.label}</h2>
        <Button kind="quiet" icon="close" label={`Close ${tool.label}`} onClick={close} />
      </div>
      <Lazy key={tool.id} load={tool.load} props={{ campaign: currentCampaign(), close }} />
    </aside>
  );
}
