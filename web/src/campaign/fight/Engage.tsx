import '../../battle/pieces/pieces.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OddsBar } from '../../battle/pieces/OddsBar';
import { type Kind, kindNames, type Odds, type Side } from '../../battle/types';
import { change, hrefHere, navigate, useQuery } from '../../frame';
import type { Arguments } from '../../transport';
import { Button, Notice, ProblemNote, Segmented, TextField } from '../../ui';
import type { Party } from '../company';
import type { ArmsWords, Roster, Unit } from '../muster/roster';
import { type Counts, drawnUnits, UnitPicker } from '../muster/UnitPicker';
import { Section } from '../Section';
import type { Challenge } from './challenge';
import { type Ground, GroundFields } from './GroundFields';
import { type Posture, PostureField } from './Posture';
import { asScenarioUnit, newStranger, type Stranger, Strangers } from './Strangers';

interface Engaged {
  battle: number;
  title: string;
  odds: Odds;
  scenario: Ground & { unit: { side: string }[] };
}

const kinds = (['skirmish', 'mass', 'duel'] as const).map((value) => ({ value, label: kindNames[value] }));

/** Who can be sent: in a duel the named come first, and otherwise captains go with their units. */
function fightersOf(roster: Roster, party: Party, duel: boolean): Unit[] {
  const fit = [...roster.units, ...roster.people].filter(
    (unit) => unit.party === party.id && unit.status === 'soldier' && unit.fit > 0,
  );
  const captains = new Set(roster.units.map(({ captain }) => captain));
  if (duel) return fit.toSorted((a, b) => Number(b.named) - Number(a.named) || b.level - a.level);
  return fit.filter(({ name }) => !captains.has(name));
}

/** As `engage` takes them: the names that begin each way. */
function postureArguments(postures: Record<string, Posture>, counts: Counts): Arguments {
  const named: Record<string, string[]> = {};
  for (const [name, posture] of Object.entries(postures)) {
    if (posture && counts[name]) (named[posture] ??= []).push(name);
  }
  return named;
}

interface EngageProps {
  party: Party;
  roster: Roster;
  words: ArmsWords;
  /** Without one, the player describes the enemy. */
  challenge: Challenge | null;
  onClose: () => void;
}

/** Draws up some of the roster against an enemy, with the odds as they stand. */
export function Engage({ party, roster, words, challenge, onClose }: EngageProps): JSX.Element {
  const firstFoes = (duel: boolean): Stranger[] => [
    duel ? newStranger(words, 'Their champion', 1) : newStranger(words, 'Raiders', party.soldiers),
  ];
  const [kind, setKind] = useState<Kind>('skirmish');
  const [picked, setPicked] = useState<Counts>();
  const [postures, setPostures] = useState<Record<string, Posture>>({});
  const [allies, setAllies] = useState<Stranger[]>([]);
  const [foes, setFoes] = useState(firstFoes(false));
  const [title, setTitle] = useState('');
  const [against, setAgainst] = useState('');
  const [ground, setGround] = useState<Ground>({});
  const duel = kind === 'duel';
  const offered = fightersOf(roster, party, duel);
  const usual = duel ? offered.slice(0, 1) : offered.filter(({ named }) => !named);
  const counts: Counts = picked ?? Object.fromEntries(usual.map(({ name, fit }) => [name, duel ? 1 : fit]));

  const chooseKind = (next: Kind): void => {
    if ((next === 'duel') !== duel) {
      setPicked(undefined);
      setAllies([]);
      setFoes(firstFoes(!duel));
    }
    setKind(next);
  };
  const { surprise, ...field } = ground;
  const command = challenge?.command ?? 'engage';
  const plan = {
    ...(challenge?.fixed ?? { party: party.id, enemies: foes.map(asScenarioUnit), against: against || undefined }),
    kind,
    // A unit's name alone means one of them in a duel.
    unit: drawnUnits(offered, counts, ({ fit }) => (duel ? 1 : fit)),
    allies: allies.map(asScenarioUnit),
    ground: kind === 'skirmish' ? field : undefined,
    ...(!duel && postureArguments(postures, counts)),
    ...(!duel && surprise && { [surprise]: true }),
  };
  const ready = plan.unit.length > 0 && [...foes, ...allies].every(({ name, count }) => name && count);
  const { data, problem } = useQuery<Engaged>(command, ready ? { ...plan, preview: true } : null, { delay: 120 });
  const sides = [...new Set(data?.scenario.unit.map(({ side }) => side))].map((name, camp) => ({ name, camp }) as Side);
  const begin = async (): Promise<void> => {
    const { battle } = await change<Engaged>(command, { ...plan, title: title || undefined });
    navigate(hrefHere('battle', battle));
  };
  const postureOf = ({ name }: Unit): JSX.Element => (
    <PostureField
      bare
      label={`How ${name} begins`}
      value={postures[name]}
      onChange={(posture) => setPostures({ ...postures, [name]: posture })}
    />
  );

  const scales = challenge ? kinds.filter(({ value }) => value !== 'duel') : kinds;
  return (
    <div class="leaf">
      <Section
        title="Give battle"
        orders={<Segmented label="Scale" bare options={scales} value={kind} onChange={chooseKind} />}
      >
        <div class="grid battle-lines">
          <div class="stack">
            <h3 class="rubric">{party.name}</h3>
            <UnitPicker
              units={offered}
              most={({ fit }) => fit}
              counts={counts}
              onChange={setPicked}
              beside={duel ? undefined : postureOf}
            />
            <small>
              The wounded stay behind.
              {!duel && ' Captains go with their units. Pikes that hold or lie hidden meet a charge with their line.'}
            </small>
            {party.low_morale && !duel && (
              <Notice tone="warn">Morale is {party.morale}: they fight hungry, and the odds count it.</Notice>
            )}
            {allies.length > 0 && <h3 class="rubric">Beside us</h3>}
            <Strangers
              called="Ally"
              adding="An ally, for this battle only"
              fewest={0}
              units={allies}
              onChange={setAllies}
              {...{ words, duel }}
            />
          </div>
          <div class="stack">
            <h3 class="rubric">Against</h3>
            {challenge ? (
              <p class="prose">
                <strong>{challenge.name}:</strong> {challenge.troops}.
              </p>
            ) : (
              <>
                <TextField label="Their side" placeholder={foes[0].name} value={against} onChange={setAgainst} />
                <Strangers
                  called="Enemy"
                  adding="Another enemy"
                  fewest={1}
                  units={foes}
                  onChange={setFoes}
                  {...{ words, duel }}
                />
              </>
            )}
          </div>
        </div>
        <hr />
        <div class="row end battle-ground">
          <TextField
            class="battle-title"
            label="What it will be called"
            placeholder={data?.title}
            value={title}
            onChange={setTitle}
          />
          {!duel && (
            <GroundFields skirmish={kind === 'skirmish'} ground={ground} usual={data?.scenario} onChange={setGround} />
          )}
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
