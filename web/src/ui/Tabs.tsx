import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; icon?: IconName }[];
  value: Id;
  onChange: (id: Id) => void;
}

/** Switches between parts of one view. For tabs that are links, use <nav class="tabs">. */
export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>): JSX.Element {
  const step = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const by = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (tabs.findIndex((tab) => tab.id === value) + by) % tabs.length;
    (event.currentTarget.children[next] as HTMLElement).focus();
    onChange(tabs[next].id);
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === value}
          tabIndex={tab.id === value ? 0 : -1}
          onClick={() => onChange(tab.id)}
        >
          {tab.icon && <Icon name={tab.icon} />} {tab.label}
        </button>
      ))}
    </div>
  );
}
