// The ground itself: hexes, zones and their paths, or the step lines of an open field.
import type { JSX } from 'preact';
import type { Ground, Zone } from '../types';
import { type Box, hexRadius, type Layout } from './layout';

export const terrains = ['cover', 'fortified', 'rough', 'impassable'] as const;

export const terrainOf = (zone: Zone): string[] => terrains.filter((terrain) => zone[terrain]);

export function outline(ground: Ground, { x, y, width, height }: Box): string {
  if (ground.kind === 'grid') {
    const [half, rise] = [hexRadius / 2, height / 2];
    return `M${x - hexRadius} ${y}l${half} ${-rise}h${hexRadius}l${half} ${rise}l${-half} ${rise}h${-hexRadius}z`;
  }
  const [across, down] = [width - 36, height - 36];
  return `M${x - across / 2} ${y - height / 2}h${across}q18 0 18 18v${down}q0 18-18 18h${-across}q-18 0-18-18v${-down}q0-18 18-18z`;
}

// Each terrain has a map-maker's hatching as well as a tint.
const hatchings = {
  cover: 'M12 24v-5m-5 0c-3-5 1-7 2-7 0-5 7-5 7 0 3 1 4 7-2 7zM36 46v-5m-5 0c-3-5 1-7 2-7 0-5 7-5 7 0 3 1 4 7-2 7z',
  fortified:
    'M0 6h48M0 18h48M0 30h48M0 42h48M12 6v12M36 6v12M0 18v12M24 18v12M48 18v12M12 30v12M36 30v12M24 42v6M24 0v6',
  rough: 'M4 16l6-8 6 8m-2-3l3-3 5 6M28 40l6-8 6 8M34 14h4M10 36h5',
  impassable: 'M2 12q5-5 10 0t10 0M26 36q5-5 10 0t10 0',
};

function Hatchings(): JSX.Element {
  return (
    <defs>
      {terrains.map((terrain) => (
        <pattern
          key={terrain}
          id={`hatch-${terrain}`}
          class={terrain}
          width="48"
          height="48"
          patternUnits="userSpaceOnUse"
        >
          <rect width="48" height="48" />
          <path d={hatchings[terrain]} />
        </pattern>
      ))}
    </defs>
  );
}

function OpenGround({ ground, layout }: { ground: Ground; layout: Layout }): JSX.Element {
  const { ground: bounds, steps } = layout;
  const sheet = outline(ground, bounds);
  const lines = steps.map((y) => `M${bounds.x - bounds.width / 2} ${y}h${bounds.width}`);
  return (
    <>
      <path class="land" d={sheet} />
      {ground.rough && <path d={sheet} fill="url(#hatch-rough)" />}
      <path class="step-line" d={lines.join('')} />
    </>
  );
}

export function Terrain({ ground, layout }: { ground: Ground; layout: Layout }): JSX.Element {
  const boxOf = (name: string): Box => layout.zones.get(name) as Box;
  const outlines = (zones: Zone[]): string => zones.map(({ name }) => outline(ground, boxOf(name))).join('');
  const path = (from: Box, to: Box): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const paths = (): string =>
    ground.zones
      .flatMap(({ name, next }) => next.filter((other) => other > name).map((other) => path(boxOf(name), boxOf(other))))
      .join('');
  const lettered =
    ground.kind === 'grid' ? ground.zones.filter((zone) => zone.label || ground.zones.length <= 900) : [];
  return (
    <svg class="layer terrain" aria-hidden>
      <Hatchings />
      {ground.kind === 'open' ? (
        <OpenGround ground={ground} layout={layout} />
      ) : (
        <>
          {ground.kind === 'zones' && <path class="road" d={paths()} />}
          <path class="land" d={outlines(ground.zones)} />
          {/* The cover of a walled place is its walls, and not trees. */}
          {terrains.map((terrain) => (
            <path
              key={terrain}
              d={outlines(ground.zones.filter((zone) => zone[terrain] && !(terrain === 'cover' && zone.fortified)))}
              fill={`url(#hatch-${terrain})`}
            />
          ))}
          {lettered.map(({ name, label }) => (
            <text
              key={name}
              data-hex={name}
              class={label ? 'named' : undefined}
              x={boxOf(name).x}
              y={boxOf(name).y - 47}
            >
              {label ?? name}
            </text>
          ))}
        </>
      )}
    </svg>
  );
}
