import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { Button, capitalised, ProblemNote, Switch, TextField, toastProblem } from '../../ui';
import { perform } from '../orders';
import { Section } from '../Section';

interface Rule {
  key: string;
  value: unknown;
  default: unknown;
  changed: boolean;
  help?: string;
}

const inWords = (steps: string[]): string => capitalised(steps.join(', ').replaceAll('_', ' '));
const typedForm = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function RuleField({ rule }: { rule: Rule }): JSX.Element {
  const { key, value, changed } = rule;
  const steps = key.split('.');
  const label = inWords(steps.slice(Math.min(2, steps.length - 1)));
  const [typed, setTyped] = useState<string>();
  const set = (text: string): Promise<unknown> =>
    perform('rules set', { key, value: text }).then(() => setTyped(undefined), toastProblem);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed !== undefined) void set(typed);
  };
  return (
    <form class={`row nowrap ${changed ? 'overruled' : ''}`} onSubmit={submit}>
      {typeof value === 'boolean' ? (
        <Switch class="grow" label={label} hint={rule.help} value={value} onChange={(on) => set(String(on))} />
      ) : (
        <TextField class="grow" label={label} hint={rule.help} value={typed ?? typedForm(value)} onChange={setTyped} />
      )}
      {typed !== undefined && typed !== typedForm(value) ? (
        <Button submit kind="primary" icon="check" label={`Set ${key}`} />
      ) : (
        changed && (
          <Button
            icon="undo"
            label={`Return ${key} to ${typedForm(rule.default)}`}
            onClick={() => perform('rules reset', { key })}
          />
        )
      )}
    </form>
  );
}

function Group({ title, rules }: { title: string; rules: Rule[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const changed = rules.filter((rule) => rule.changed).length;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {changed > 0 && <span class="badge warn">{changed} changed</span>}
      </summary>
      <div class="fields house-rules">{open && rules.map((rule) => <RuleField key={rule.key} rule={rule} />)}</div>
    </details>
  );
}

export function HouseRules(): JSX.Element {
  const { data, problem } = useQuery<{ rules: Rule[] }>('rules list');
  const sections = new Map<string, Map<string, Rule[]>>([['company', new Map()]]);
  for (const rule of data?.rules ?? []) {
    const [section, ...rest] = rule.key.split('.');
    const group = rest.length > 1 ? rest[0] : 'general';
    const groups = sections.get(section) ?? new Map<string, Rule[]>();
    sections.set(section, groups.set(group, [...(groups.get(group) ?? []), rule]));
  }
  return (
    <Section title="House rules">
      <p class="muted">A change holds from today. What has already happened stays as it was.</p>
      <ProblemNote problem={problem} />
      {[...sections].map(([section, groups]) => (
        <div key={section}>
          <h3 class="rubric">{inWords([section])}</h3>
          <div class="rule-groups">
            {[...groups].map(([group, rules]) => (
              <Group key={group} title={inWords([group])} rules={rules} />
            ))}
          </div>
        </div>
      ))}
    </Section>
  );
}
