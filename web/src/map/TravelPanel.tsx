// One party's journey: where it stands, the route ahead, and what happened on the way.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { chosenParty } from '../campaign/company';
import { useArmsWords } from '../campaign/muster/roster';
import { giveOrder } from '../campaign/orders';
import { act, useKeys, useQuery } from '../frame';
import { type Arguments, call } from '../transport';
import { Button, Menu, Notice, NumberField, Stat, TextField, counted, toastProblem, withCommas } from '../ui';
import { EncounterCard } from './EncounterCard';
import { HexCard } from './HexCard';
import { Journal } from './Journal';
import { meetOrder } from './meetingOrders';
import type { ChartReply, HexReport, Outcome, Overview, Party, Plan } from './types';

export interface Journey {
  party: Party;
  selected?: string;
  select: (hex?: string) => void;
  find: (name: string) => Promise<void>;
  waypoints: string[];
  setWaypoints: (hexes: string[]) => void;
  /** The waypoints and the destination: those being picked, or else those that the party already has. */
  stops: string[];
  plan?: Plan;
  foragers: number;
  setForagers: (count: number) => void;
  focus?: { hex: string };
  outcome?: Outcome & { again: () => unknown; state: string };
  order: (command: string, args?: Arguments) => Promise<void>;
}

const routeArguments = (stops: string[]): Arguments => ({ to: stops.at(-1), via: stops.slice(0, -1) });

export function useJourney(overview: Overview, start?: string): Journey {
  const partyId = chosenParty.use();
  const party = overview.parties.find(({ id }) => id === partyId) ?? overview.parties[0];
  const [selected, select] = useState<string>();
  const [waypoints, setWaypoints] = useState<string[]>([]);
  const [sentOut, setForagers] = useState<number>();
  const [found, setFound] = useState<{ hex: string }>();
  const [outcome, setOutcome] = useState<Journey['outcome']>();
  const foragers = Math.min(sentOut ?? party.foragers, party.most_foragers);
  const picked = [...waypoints, ...(selected && selected !== (waypoints.at(-1) ?? party.hex) ? [selected] : [])];
  const stops = picked.length > 0 ? picked : party.stops;
  const asked = stops.length > 0 ? { ...routeArguments(stops), foragers, party: party.id } : null;
  const { data, problem } = useQuery<Plan>('march plan', asked);
  const plan = useMemo(() => (problem ? ({ cost: null, message: problem.message } as Plan) : data), [data, problem]);

  const find = async (hex: string): Promise<void> => {
    const report = await call<HexReport>('map hex', { hex }).catch(toastProblem);
    select(report?.hex);
    setFound(report);
  };
  useEffect(() => void (start && find(start)), [start]);
  useEffect(() => (start && !outcome ? undefined : setFound({ hex: party.hex })), [party.hex]);
  const forget = (): void => {
    select(undefined);
    setWaypoints([]);
  };
  useEffect(() => {
    setForagers(undefined);
    setOutcome(undefined);
    setWaypoints([]);
  }, [party.id]);
  const order = async (command: string, args: Arguments = {}): Promise<void> => {
    const done = await act<Outcome & { state: string }>(command, { ...args, party: party.id });
    if (!done) return;
    const days = typeof args.days === 'number' ? Math.max(1, args.days - (done.days ?? 0)) : undefined;
    setOutcome({ ...done, again: () => order(command, { foragers: args.foragers, days, push_on: true }) });
    if (command === 'march') forget();
  };
  useKeys({ escape: selected || waypoints.length > 0 ? forget : undefined });
  const picking = { selected, select, find, waypoints, setWaypoints, stops, plan, focus: found };
  return { party, ...picking, foragers, setForagers, outcome, order };
}

function RouteCard({ journey, overview }: { journey: Journey; overview: Overview }): JSX.Element | null {
  const { plan, stops, selected, waypoints, foragers, party } = journey;
  const go = (days?: number): unknown => journey.order('march', { ...routeArguments(stops), foragers, days });
  const ready = typeof plan?.cost === 'number';
  useKeys({ m: ready ? () => go() : undefined, n: ready ? () => go(1) : undefined });
  if (!plan) return null;
  const picking = stops !== party.stops;
  const drop = (): unknown => {
    journey.setWaypoints([]);
    return picking ? journey.select(undefined) : journey.order('march halt');
  };
  const destination = overview.places.find(({ hex }) => hex === stops.at(-1))?.name ?? stops.at(-1);
  return (
    <section class="card stack" aria-label="Route">
      <div class="row nowrap">
        <h2 class="grow">To {destination}</h2>
        <Button
          kind="quiet"
          small
          icon="close"
          label={picking ? 'Forget this route' : 'Call the march off'}
          onClick={drop}
        />
      </div>
      {!ready && <Notice tone="warn">{plan.message}</Notice>}
      {ready && (
        <>
          <div class="stats">
            <Stat label="Days" note={`${withCommas(plan.miles)} miles`}>
              {plan.days}
            </Stat>
            <Stat label="Needs" note="rations" tone={plan.short > 0 ? 'bad' : undefined}>
              {withCommas(plan.rations_needed)}
            </Stat>
            <Stat label="Has" note="rations">
              {withCommas(Math.floor(plan.rations))}
            </Stat>
          </div>
          {plan.short > 0 && <Notice tone="warn">{counted(plan.short, 'ration')} short. Forage, or go hungry.</Notice>}
          {plan.unknown > 0 && (
            <small>{counted(plan.unknown, 'unknown hex', 'unknown hexes')}, so the days are a guess.</small>
          )}
          <div class="row">
            <Button kind="primary" icon="play" title="Until something happens (M)" onClick={() => go()}>
              {picking || party.trail.length === 0 ? 'March' : 'March on'}
            </Button>
            <Button title="March one day (N)" onClick={() => go(1)}>
              One day
            </Button>
            {selected && selected !== waypoints.at(-1) && selected !== party.hex && (
              <Button kind="quiet" title="Go by way of this hex" onClick={() => journey.setWaypoints(stops)}>
                Go via
              </Button>
            )}
          </div>
          {selected && selected === waypoints.at(-1) && <small>Now pick the next stop.</small>}
        </>
      )}
    </section>
  );
}

function PartyHead({ journey }: { journey: Journey }): JSX.Element {
  const { party, foragers, order } = journey;
  const words = useArmsWords();
  const camp = (days: number, label: string): JSX.Element => (
    <Button kind="quiet" icon="tent" onClick={() => order('camp', { days, foragers })}>
      {label}
    </Button>
  );
  return (
    <section class="stack" aria-label="Party">
      <p>
        <strong>{party.name}</strong>, {party.where}
        {party.weather && `, in ${party.weather} weather`}.
      </p>
      <div class="row end nowrap">
        <NumberField
          class="grow"
          label={`Foragers (${party.forage_left} rations here)`}
          min={0}
          max={party.most_foragers}
          value={foragers}
          onChange={(count) => journey.setForagers(Math.max(0, Math.floor(count ?? 0)))}
        />
        <Menu icon="tent" text="Camp">
          {camp(1, 'Camp for a day')}
          {camp(7, 'Camp for a week')}
          <Button kind="quiet" icon="eye" onClick={() => order('map scout')}>
            Scout the hexes round
          </Button>
          <Button kind="quiet" icon="people" onClick={() => words && giveOrder(meetOrder(party.id, words))}>
            Meet strangers
          </Button>
          {['severe', 'poor', 'fair', 'fine'].map((weather) => (
            <Button key={weather} kind="quiet" icon="sun" onClick={() => order('map weather', { weather })}>
              Rule tomorrow {weather}
            </Button>
          ))}
        </Menu>
      </div>
    </section>
  );
}

function Finder({ journey, overview }: { journey: Journey; overview: Overview }): JSX.Element {
  const [name, setName] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    void journey.find(name);
  };
  const suggestions = [...overview.places, ...overview.forces].slice(0, 500).map((each) => each.name);
  return (
    <form class="row end nowrap" onSubmit={submit}>
      <TextField
        class="grow"
        label="Find a place or hex"
        required
        {...{ suggestions }}
        value={name}
        onChange={setName}
      />
      <Button submit icon="search" label="Find" />
    </form>
  );
}

export function TravelPanel(props: { overview: Overview; chart: ChartReply; journey: Journey }): JSX.Element {
  const { overview, chart, journey } = props;
  const { party, selected, stops } = journey;
  // After an undo, or any other change, it is no longer news.
  const outcome = journey.outcome?.state === overview.state ? journey.outcome : undefined;
  return (
    <>
      <PartyHead journey={journey} />
      {outcome?.stops?.length ? (
        <Notice tone={outcome.can_push_on ? 'warn' : 'info'}>
          <p role="status">{outcome.stops.join(' ')}</p>
          {outcome.can_push_on && (
            <Button small onClick={outcome.again}>
              Push on regardless
            </Button>
          )}
        </Notice>
      ) : null}
      {party.encounter && <EncounterCard encounter={party.encounter} party={party.id} />}
      {stops.length > 0 ? (
        <RouteCard journey={journey} overview={overview} />
      ) : (
        <p class="muted">Click a hex to see the way there.</p>
      )}
      <HexCard hex={selected ?? party.hex} overview={overview} chart={chart} journey={journey} />
      {outcome && <Journal lines={outcome.lines} onPick={journey.find} />}
      <Finder journey={journey} overview={overview} />
    </>
  );
}
