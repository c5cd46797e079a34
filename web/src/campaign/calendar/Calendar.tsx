import './calendar.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download, fileArgument, hrefHere, useQuery } from '../../frame';
import { Button, FileButton, Menu, ProblemNote } from '../../ui';
import { type Party, useCompany } from '../company';
import { giveOrder, type Order, perform } from '../orders';
import { OfferButton } from '../Section';
import { heed } from '../time';
import { CalendarEditor } from './CalendarEditor';
import { dateOrder, type Month } from './month';

const presetOrder = (presets: string[]): Order => ({
  title: 'Keep another calendar',
  action: 'Keep it',
  command: 'calendar set',
  fields: [
    { name: 'preset', label: 'Calendar', options: presets },
    { name: 'today', label: 'Today is to be', placeholder: 'Any date in it' },
  ],
});

const advanceOrder = (party: Party, day: Month['days'][number]): Order => ({
  title: `Advance to ${day.text}`,
  action: 'Advance',
  command: 'advance',
  fixed: { party: party.id, days: String(day.number - party.day) },
  fields: [{ name: 'no_events', label: 'Roll nothing', kind: 'switch', hint: 'Food and pay are still due.' }],
  unforeseen: true,
  done: heed,
});

function Days({ month, party }: { month: Month; party: Party }): JSX.Element {
  const first = month.weekdays.indexOf(month.days[0].weekday);
  return (
    <div class="month" style={{ '--week': first < 0 ? Math.min(7, month.days.length) : month.weekdays.length }}>
      {first >= 0 &&
        month.weekdays.map((weekday) => (
          <span key={weekday} class="eyebrow" aria-hidden="true">
            {weekday}
          </span>
        ))}
      {month.days.map((day, index) => {
        const when = day.number === party.day ? 'today' : day.number < party.day ? 'past' : 'to-come';
        const notes = [day.festival, ...day.marks].filter(Boolean);
        const shared = {
          class: `day ${when} ${notes.length > 0 ? 'marked' : ''}`,
          style: index === 0 && first > 0 ? { gridColumnStart: first + 1 } : undefined,
          title: when === 'to-come' ? 'Advance to this day' : 'Read the annals from this day',
          children: [
            <b key="day">{day.day}</b>,
            when === 'today' && <i key="today">Today</i>,
            ...notes.map((note) => <small key={note}>{note}</small>),
          ],
        };
        if (when === 'to-come')
          return <button key={day.number} {...shared} onClick={() => giveOrder(advanceOrder(party, day))} />;
        return <a key={day.number} {...shared} href={hrefHere('annals', `day ${day.number}`)} />;
      })}
    </div>
  );
}

export default function Calendar(): JSX.Element | null {
  const party = useCompany()?.party;
  const [shown, setShown] = useState<number>();
  const [editing, setEditing] = useState(false);
  const { data: month, problem } = useQuery<Month>('calendar', party ? { date: `day ${shown ?? party.day}` } : null);
  if (!party || !month) return <ProblemNote problem={problem} />;
  const open = async (file: File): Promise<unknown> => perform('calendar set', { file: await fileArgument(file) });
  return (
    <div class="page">
      <div class="leaf stack">
        <div class="row nowrap month-head">
          <Button kind="quiet" icon="left" label="The month before" onClick={() => setShown(month.previous)} />
          <h2 class="grow">
            <span class="rubric">
              {month.season}, year {month.year}
            </span>{' '}
            {month.month}
          </h2>
          <Button kind="quiet" icon="right" label="The month after" onClick={() => setShown(month.next)} />
        </div>
        <Days month={month} party={party} />
        <ul class="list month-notes" aria-hidden="true">
          {month.days.map(
            ({ day, festival, marks }) =>
              (festival || marks.length > 0) && (
                <li key={day}>
                  <b>{day}</b> {[festival, ...marks].filter(Boolean).join('; ')}
                </li>
              ),
          )}
        </ul>
      </div>
      <div class="row">
        <Button icon="edit" onClick={() => setEditing(true)}>
          Make it your own
        </Button>
        <OfferButton offer={['Set the date', 'gavel', dateOrder]} />
        <Menu text="Other calendars" icon="calendar">
          <OfferButton offer={['One of ours', 'list', presetOrder(month.presets)]} />
          <FileButton icon="upload" accept=".toml" onFile={open}>
            Open a calendar file
          </FileButton>
          <Button icon="download" onClick={() => download('calendar export')}>
            Save this one as a file
          </Button>
        </Menu>
        {shown !== undefined && <Button onClick={() => setShown(undefined)}>Back to today</Button>}
      </div>
      {editing && <CalendarEditor definition={month.definition} onClose={() => setEditing(false)} />}
    </div>
  );
}
