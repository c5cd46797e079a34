import './desk.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download, useQuery } from '../../frame';
import { fileUrl } from '../../transport';
import { Button, Icon, type IconName, Select, Switch } from '../../ui';
import type { Entry } from '../annals/entries';
import { useCompany } from '../company';
import { Section } from '../Section';
import { withoutLinks } from '../Told';
import { Backups } from './Backups';
import { History } from './History';
import { HouseRules } from './HouseRules';

function Copy(props: { icon: IconName; title: string; about: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="card fair-copy">
      <h3>
        <Icon name={props.icon} /> {props.title}
      </h3>
      <p class="muted">{props.about}</p>
      {props.children}
    </div>
  );
}

function FairCopies({ company }: { company: string }): JSX.Element {
  const [dice, setDice] = useState(true);
  const [only, setOnly] = useState('');
  const headings = useQuery<{ headings: Entry[] }>('annals contents').data?.headings ?? [];
  const books = headings
    .filter(({ topic }) => topic === 'book')
    .map(({ label, line }, index) => ({ value: String(index + 1), label: `${label}: ${withoutLinks(line)}` }));
  const book = { ...(!dice && { no_dice: true }), ...(only && { book: Number(only) }) };
  return (
    <Section title="Fair copies">
      <div class="grid fair-copies">
        <Copy icon="book" title="The book" about="The annals, the roll and the pages in one file, set for printing.">
          {books.length > 1 && (
            <Select
              bare
              label="Which Book"
              options={[{ value: '', label: 'Every Book' }, ...books]}
              value={only}
              onChange={setOnly}
            />
          )}
          <Switch label="With the dice" value={dice} onChange={setDice} />
          <div class="row">
            <a class="button primary" href={fileUrl('export book', book)} target="_blank">
              Read it
            </a>
            <Button icon="download" onClick={() => download('export book', book)}>
              Save the book
            </Button>
          </div>
        </Copy>
        <Copy
          icon="link"
          title="Obsidian vault"
          about="A note for each chapter and page, with links and portraits. Unzip it and open the folder."
        >
          <Button icon="download" onClick={() => download('export vault', {}, { zip: true, name: `${company}.zip` })}>
            Save the vault
          </Button>
        </Copy>
        <Copy
          icon="list"
          title="Lonelog"
          about="The campaign in the solo players' shorthand, with its battles turn by turn."
        >
          <Button icon="download" onClick={() => download('export lonelog')}>
            Save the log
          </Button>
        </Copy>
        <Copy
          icon="folder"
          title="Everything"
          about="One JSON file, history and all. The first screen opens it as the same campaign."
        >
          <Button icon="download" onClick={() => download('export json', {}, { name: `${company}.json` })}>
            Save the JSON
          </Button>
        </Copy>
      </div>
    </Section>
  );
}

export default function Desk(): JSX.Element {
  const company = useCompany()?.status.company;
  return (
    <div class="page">
      {company && <FairCopies company={company} />}
      <div class="split">
        {company && <HouseRules />}
        <div class="stack loose">
          {company && <History />}
          <Backups />
        </div>
      </div>
    </div>
  );
}
