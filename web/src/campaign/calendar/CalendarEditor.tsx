import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../frame';
import { Button, FormDialog, NumberField, Select, TextField } from '../../ui';
import { Foresight } from '../OrderDialog';
import { type Outcome, perform } from '../orders';
import type { Definition, FestivalRule, MonthRule } from './month';

const seasons = [{ value: '', label: 'as before' }, 'spring', 'summer', 'autumn', 'winter'];
const kinds = [
  { value: 'month', label: 'month' },
  { value: 'feast', label: 'festival, in the week' },
  { value: 'apart', label: 'festival, outside the week' },
];

interface RowProps<Rule> {
  rule: Rule;
  onChange: (rule: Rule) => void;
  onRemove: () => void;
}

function MonthRow({ rule, onChange, onRemove, onInsert }: RowProps<MonthRule> & { onInsert: () => void }): JSX.Element {
  const set = (keys: Partial<MonthRule>): void => onChange({ ...rule, ...keys });
  const kind = rule.in_week === false ? 'apart' : rule.festival ? 'feast' : 'month';
  const setLeap = (every?: number): void =>
    set(every ? { leap: { every } } : { leap: undefined, leap_days: undefined });
  return (
    <li class="month-rule">
      <TextField label="Name" required value={rule.name} onChange={(name) => set({ name })} />
      <NumberField label="Days" min={0} value={rule.days} onChange={(days) => set({ days })} />
      <Select
        label="Season"
        options={seasons}
        value={rule.season ?? ''}
        onChange={(season) => set({ season: season || undefined })}
      />
      <Select
        label="It is a"
        options={kinds}
        value={kind}
        onChange={(chosen) => set({ festival: chosen !== 'month', in_week: chosen !== 'apart' })}
      />
      <NumberField label="Leap every" min={1} placeholder="years" value={rule.leap?.every} onChange={setLeap} />
      <NumberField
        label="Leap days"
        min={1}
        placeholder={rule.leap && '1'}
        disabled={!rule.leap}
        value={rule.leap_days}
        onChange={(days) => set({ leap_days: days })}
      />
      <span class="row nowrap">
        <Button kind="quiet" small icon="plus" label={`Add a month after ${rule.name}`} onClick={onInsert} />
        <Button kind="quiet" small icon="trash" label={`Remove ${rule.name}`} onClick={onRemove} />
      </span>
    </li>
  );
}

function FestivalRow({
  rule,
  onChange,
  onRemove,
  months,
}: RowProps<FestivalRule> & { months: MonthRule[] }): JSX.Element {
  const month = typeof rule.month === 'number' ? (months[rule.month - 1]?.name ?? '') : rule.month;
  return (
    <li class="row end nowrap">
      <TextField
        class="grow"
        label="Festival"
        required
        value={rule.name}
        onChange={(name) => onChange({ ...rule, name })}
      />
      <NumberField
        class="festival-day"
        label="On day"
        min={1}
        value={rule.day}
        onChange={(day) => onChange({ ...rule, day })}
      />
      <Select
        label="Of"
        options={months.map(({ name }) => name)}
        value={month}
        onChange={(name) => onChange({ ...rule, month: name })}
      />
      <Button kind="quiet" icon="trash" label={`Remove ${rule.name}`} onClick={onRemove} />
    </li>
  );
}

export function CalendarEditor({ definition, onClose }: { definition: Definition; onClose: () => void }): JSX.Element {
  const [months, setMonths] = useState(definition.months);
  const [festivals, setFestivals] = useState(definition.festivals ?? []);
  const [week, setWeek] = useState((definition.weekdays ?? []).join(', '));
  const [era, setEra] = useState(definition.era ?? '');
  const [today, setToday] = useState('');
  const [start, setStart] = useState(definition.start ?? {});
  const changeMonth = (index: number, rule: MonthRule): void => {
    const follow = <Dated extends { month?: string | number }>(dated: Dated): Dated =>
      dated.month === months[index].name ? { ...dated, month: rule.name } : dated;
    setMonths(months.with(index, rule));
    setFestivals(festivals.map(follow));
    setStart(follow(start));
  };
  const weekdays = week.split(',').flatMap((name) => name.trim() || []);
  const weekday = weekdays.find((name) => name === start.weekday);
  const args = {
    definition: { ...definition, era, weekdays, months, festivals, start: { ...start, weekday } },
    today: today || undefined,
  };
  const preview = useQuery<Outcome>('calendar set', { ...args, preview: true }, { delay: 200, live: false });
  return (
    <FormDialog
      wide
      title="Your own calendar"
      action="Keep this calendar"
      onSubmit={() => perform('calendar set', args)}
      onClose={onClose}
    >
      <TextField label="Weekdays" hint="With commas between them" value={week} onChange={setWeek} />
      <ul class="list month-rules">
        {months.map((rule, index) => (
          <MonthRow
            key={index}
            rule={rule}
            onChange={(changed) => changeMonth(index, changed)}
            onInsert={() => setMonths(months.toSpliced(index + 1, 0, { name: 'New month', days: 30 }))}
            onRemove={() => months.length > 1 && setMonths(months.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <small>A leap month has 0 days and some leap days.</small>
      <ul class="list">
        {festivals.map((rule, index) => (
          <FestivalRow
            key={index}
            {...{ rule, months }}
            onChange={(changed) => setFestivals(festivals.with(index, changed))}
            onRemove={() => setFestivals(festivals.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <div class="row end">
        <Button
          icon="plus"
          onClick={() => setFestivals([...festivals, { name: 'Feast', month: months[0].name, day: 1 }])}
        >
          Add a festival
        </Button>
        <TextField class="grow" label="Era" placeholder="of the Charter" value={era} onChange={setEra} />
        <TextField
          class="grow"
          label="Today is to be"
          placeholder={`1 ${months[0].name} 1204`}
          value={today}
          onChange={setToday}
        />
      </div>
      <Foresight outcome={preview.data} problem={preview.problem} />
    </FormDialog>
  );
}
