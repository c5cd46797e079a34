import '../../battle/pieces/pieces.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OddsBar } from '../../battle/pieces/OddsBar';
import { type Kind, kindNames, type Odds, type Side } from '../../battle/types';
import { change, hrefHere, navigate, useQuery } from '../../frame';
import { Button, Notice, NumberField, ProblemNote, Segmented, Select, Switch, TextField } from '../../ui';
import type { Party } from '../company';
import type { ArmsWords, Roster } from '../muster/roster';
import { type Counts, drawnUnits, UnitPicker } from '../muster/UnitPicker';
import { Section } from '../Section';

interface Foe {
  name: string;
  count?: number;
  type: string;
  armor: string;
  training: string;
}

interface Engaged {
  battle: number;
  odds: Odds;
  scenario: { unit: { side: string }[] };
}

const kinds = (['skirmish', 'mass', 'duel'] as const).map((value) => ({ value, label: kindNames[value] }));
const surprises = [
  { value: '', label: 'Nobody' },
  { value: 'us', label: 'We are' },
  { value: 'them', label: 'They are' },
];

function FoeRow(props: {
  foe: Foe;
  words: ArmsWords;
  onChange: (foe: Foe) => void;
  onRemove?: () => void;
}): JSX.Element {
  const { foe, words, onRemove } = props;
  const bound = <Key extends keyof Foe>(key: Key) => ({
    value: foe[key],
    onChange: (value: Foe[Key]): void => props.onChange({ ...foe, [key]: value }),
  });
  return (
    <li class="foe">
      <TextField label="Unit" {...bound('name')} />
      <NumberField label="How many" min={1} {...bound('count')} />
      <Button kind="quiet" icon="trash" label={`Remove ${foe.name}`} disabled={!onRemove} onClick={onRemove} />
      <div class="foe-arms">
        <Select label="Type" options={words.types.map(({ name }) => name)} {...bound('type')} />
        <Select label="Armor" options={words.armor} {...bound('armor')} />
        <Select label="Training" options={words.training} {...bound('training')} />
      </div>
    </li>
  );
}

/** Draws up some of the roster against an enemy, with the odds as they stand. */
export function Engage({
  party,
  roster,
  words,
  onClose,
}: {
  party: Party;
  roster: Roster;
  words: ArmsWords;
  onClose: () => void;
}): JSX.Element {
  const [kind, setKind] = useState<Kind>('skirmish');
  const fighters = [...roster.units, ...roster.people].filter(
    (unit) => unit.party === party.id && unit.status === 'soldier' && unit.fit > 0,
  );
  const captains = new Set(roster.units.map(({ captain }) => captain));
  const offered =
    kind === 'duel'
      ? fighters.toSorted((a, b) => Number(b.named) - Number(a.named))
      : fighters.filter(({ name }) => !captains.has(name));
  const newFoe = (name: string, count: number): Foe => ({
    name,
    count,
    type: words.defaults.type,
    armor: words.defaults.armor,
    training: words.defaults.training,
  });
  const [picked, setPicked] = useState<Counts>();
  const [foes, setFoes] = useState([newFoe('Raiders', party.soldiers)]);
  const [title, setTitle] = useState('');
  const [against, setAgainst] = useState('');
  const [surprised, setSurprised] = useState('');
  const [ground, setGround] = useState<{ distance?: number; rough?: boolean }>({});
  const usual =
    kind === 'duel'
      ? offered.slice(0, 1).map(({ name }) => [name, 1])
      : offered.filter(({ named }) => !named).map(({ name, fit }) => [name, fit]);
  const counts: Counts = picked ?? Object.fromEntries(usual);
  const chooseKind = (next: Kind): void => {
    if ((next === 'duel') !== (kind === 'duel')) {
      setPicked(undefined);
      setFoes([next === 'duel' ? newFoe('Their champion', 1) : newFoe('Raiders', party.soldiers)]);
    }
    setKind(next);
  };

  const skirmish = kind === 'skirmish';
  const forces = {
    kind,
    party: party.id,
    unit: drawnUnits(offered, counts, ({ fit }) => fit),
    enemies: foes.map((foe) => (skirmish && surprised === 'them' ? { ...foe, surprised: true } : foe)),
    against: against || undefined,
    ground: skirmish ? ground : undefined,
    ours: skirmish && surprised === 'us' ? { surprised: true } : undefined,
  };
  const ready = forces.unit.length > 0 && foes.every(({ name, count }) => name && count);
  const { data, problem } = useQuery<Engaged>('engage', ready ? { ...forces, preview: true } : null, { delay: 120 });
  const sides = [...new Set(data?.scenario.unit.map(({ side }) => side))].map((name, camp) => ({ name, camp }) as Side);
  const begin = async (): Promise<void> => {
    const { battle } = await change<Engaged>('engage', { ...forces, title: title || undefined });
    navigate(hrefHere('battle', battle));
  };

  return (
    <div class="leaf">
      <Section
        title="Give battle"
        orders={<Segmented label="Scale" bare options={kinds} value={kind} onChange={chooseKind} />}
      >
        <div class="grid battle-lines">
          <div class="stack">
            <h3 class="rubric">{party.name}</h3>
            <UnitPicker units={offered} most={({ fit }) => fit} counts={counts} onChange={setPicked} />
            <small>{kind !== 'duel' && 'Captains go with their units. '}The wounded stay behind.</small>
            {party.low_morale && kind !== 'duel' && (
              <Notice tone="warn">Morale is {party.morale}: they fight hungry, and the odds count it.</Notice>
            )}
          </div>
          <div class="stack">
            <h3 class="rubric">Against</h3>
            <TextField label="Their side" placeholder={foes[0].name} value={against} onChange={setAgainst} />
            <ul class="list">
              {foes.map((foe, index) => (
                <FoeRow
                  key={index}
                  {...{ foe, words }}
                  onChange={(changed) => setFoes(foes.with(index, changed))}
                  onRemove={foes.length > 1 ? () => setFoes(foes.toSpliced(index, 1)) : undefined}
                />
              ))}
            </ul>
            <Button
              small
              icon="plus"
              onClick={() => setFoes([...foes, newFoe(`Enemy ${foes.length + 1}`, kind === 'duel' ? 1 : 10)])}
            >
              Another enemy unit
            </Button>
          </div>
        </div>
        <hr />
        <div class="row end battle-ground">
          <TextField
            class="battle-title"
            label="What it will be called"
            placeholder="The fight at the ford"
            value={title}
            onChange={setTitle}
          />
          {skirmish && [
            <Segmented
              key="surprised"
              label="Surprised"
              options={surprises}
              value={surprised}
              onChange={setSurprised}
            />,
            <NumberField
              key="distance"
              class="battle-distance"
              label="Distance"
              min={0}
              value={ground.distance}
              onChange={(distance) => setGround({ ...ground, distance })}
            />,
            <Switch
              key="rough"
              label="Rough ground"
              value={Boolean(ground.rough)}
              onChange={(rough) => setGround({ ...ground, rough })}
            />,
          ]}
        </div>
        <ProblemNote problem={problem} />
        {data && !problem && <OddsBar sides={sides} odds={data.odds} />}
        <div class="row">
          <span class="grow" />
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" icon="swords" disabled={!ready || Boolean(problem)} onClick={begin}>
            Begin the battle
          </Button>
        </div>
      </Section>
    </div>
  );
}
