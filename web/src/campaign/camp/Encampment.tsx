// The party's camp as a woodcut: a tent for each dozen people, under the season's sky.
import type { JSX } from 'preact';
import type { Party } from '../company';

const ground = 118;

/** The same scatter every time, from 0 to 1. */
const scatter = (index: number): number => (Math.sin(index * 12.9898) * 43758.5453 + 50_000) % 1;
const several = <Item,>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

function Tent({ index }: { index: number }): JSX.Element {
  const back = index % 4 >= 2;
  const x = 600 + (index % 2 ? 1 : -1) * (88 + Math.floor(index / 2) * 33);
  return (
    <g class="cut" transform={`translate(${x} ${ground - (back ? 9 : -4)}) scale(${back ? 0.78 : 1})`}>
      <path d="M-24 0L0 -34 24 0zM0 -34l-3-6M0 -34l3-6" />
      <path class="shade" d="M-7 0L0 -20 7 0z" />
    </g>
  );
}

function Tree({ x, season }: { x: number; season: string }): JSX.Element {
  return (
    <g class="cut" transform={`translate(${x} ${ground - 6}) scale(${0.75 + scatter(x) * 0.45})`}>
      {season !== 'winter' && <path class="crown" d="M-14-22c-14-2-14-20-3-23 0-17 24-21 30-6 16 0 18 25 2 29z" />}
      <path fill="none" d="M0 0v-46M0-18l-11-14M0-26l10-13M0-34l-6-9" />
    </g>
  );
}

export function Encampment({ party }: { party: Party }): JSX.Element {
  const { season } = party.date;
  const tents = several(Math.min(20, Math.ceil(party.headcount / 12)), (index) => index);
  const fed = party.headcount > 0 && party.days_of_food !== 0;
  const flakes = several(70, (index) => `M${scatter(index + 1) * 1200} ${scatter(index + 99) * 105}h0`).join('');
  const grass = several(
    46,
    (index) => `M${scatter(index + 7) * 1200} ${ground + 8 + scatter(index + 300) * 10}l-2-4m4 4v-6m2 6l2-4`,
  ).join('');
  return (
    <svg
      class={`encampment in-${season}`}
      viewBox="0 0 1200 140"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle class="sun" cx="742" cy={season === 'winter' ? 52 : 32} r="17" />
      <path
        class="far"
        d="M0 78l70-30 45 17 80-41 62 35 38-12 85 40 90-36 60 24 95-20 80 26 90-22 65-37 52 30 44-14 74 38 80-29 90 33v70H0z"
      />
      <path class="near" d="M0 98q130-26 280-4t330-2 300 0 290-6v54H0z" />
      {[48, 96, 158, 1040, 1108, 1160].map((x) => (
        <Tree key={x} x={x} season={season} />
      ))}
      {party.place && (
        <path
          class="cut"
          d="M930 100V80l13-12 13 12v20zM956 100V52l8-14 8 14v48zM972 100V84l11-10 11 10v16zM964 58v8"
        />
      )}
      {tents
        .toSorted((a, b) => (b & 2) - (a & 2))
        .map((index) => (
          <Tent key={index} index={index} />
        ))}
      <g class="cut" transform={`translate(578 ${ground + 2})`}>
        <path d="M0 0v-92" />
        <path
          class="colours"
          d={party.low_morale ? 'M0-90l13 9-2 34-5-8-6 6z' : 'M0-90q14-5 26 0t26 0l-11 13 11 13q-14 5-26 0t-26 0z'}
        />
      </g>
      <g class="cut" transform={`translate(622 ${ground + 8})`}>
        {fed && <path class="flame" d="M-7-3c-5-8 3-10 3-18 5 3 5 7 5 9l4-5c4 5 6 10 2 14z" />}
        <path fill="none" d={`M-12 0l24-5M12 0l-24-5${fed ? 'M1-28c-7-6 8-10 2-18' : ''}`} />
      </g>
      <path class={season === 'winter' ? 'snow' : 'grass'} d={season === 'winter' ? flakes : grass} />
    </svg>
  );
}
