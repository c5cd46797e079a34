import './field.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button, Icon } from '../../ui';
import { type Dressing, pictureUrl } from '../library/dressing';
import { sideClass } from '../pieces/symbols';
import { type BattleEvent, onField, type Position, sideNumber } from '../types';
import { Camera } from './camera';
import { type Gestures, watchGestures } from './gestures';
import { type Box, boxAt, type Layout, layOut, type Point, type Spot } from './layout';
import { type Blow, Markings } from './Markings';
import { Terrain, terrainOf } from './Terrain';
import { Token } from './Token';

export interface Piece {
  kind: 'unit' | 'commander' | 'zone' | 'note';
  name: string;
}

/** Where a piece was let go. `at` is its new centre. */
export interface Landing {
  at: Point;
  zone?: string;
  unit?: string;
}

export interface FieldProps {
  position: Position;
  dressing?: Dressing;
  selected?: Piece;
  acting?: string;
  targets?: string[];
  destinations?: string[];
  ranges?: string[];
  blows?: Blow[];
  /** What the last action brought about. */
  recent?: BattleEvent[];
  onTap: (piece: Piece | undefined, zone: string | undefined) => void;
  onDrop: (piece: Piece, landing: Landing) => unknown;
  /** More buttons for the corner, given the middle of what is in view. */
  tools?: (middle: () => Point) => ComponentChildren;
}

function pieceOf(key: string): Piece {
  const colon = key.indexOf(':');
  return { kind: key.slice(0, colon) as Piece['kind'], name: key.slice(colon + 1) };
}

type Placed = Point & { scale?: number };

const at = ({ x, y, scale = 1 }: Placed): JSX.CSSProperties => ({
  transform: `translate(${x}px, ${y}px) scale(${scale})`,
});

/** A commander's standard stands at the corner of the unit that he rides with, or of his zone. */
function standardOf(position: Position, layout: Layout, name: string): Placed | undefined {
  const commander = position.commanders.find((each) => each.name === name);
  if (!commander || commander.lost) return;
  const beside = position.commanders.filter(({ unit, zone }) => unit === commander.unit && zone === commander.zone);
  const shift = beside.indexOf(commander) * 30;
  const escort = layout.units.get(commander.unit ?? '');
  if (escort) return { ...escort, x: escort.x - 36 * escort.scale, y: escort.y + (shift - 38) * escort.scale };
  const zone = layout.zones.get(commander.zone ?? '');
  return zone && { x: zone.x + zone.width * 0.36, y: zone.y - zone.height * 0.3 + shift };
}

/** The picture covers the field and keeps its shape. */
function Backdrop({ picture, bounds }: { picture: NonNullable<Dressing['picture']>; bounds: Box }): JSX.Element {
  const scale = Math.max(bounds.width / picture.width, bounds.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const style = { ...at({ x: bounds.x - width / 2, y: bounds.y - height / 2 }), width, height };
  return <img class="backdrop" src={pictureUrl(picture.name)} style={style} alt="" draggable={false} />;
}

function useCamera(
  layout: Layout,
  gestures: Gestures,
): { frame: { current: HTMLDivElement | null }; camera: () => Camera } {
  const frame = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>();
  const latest = useRef(gestures);
  latest.current = gestures;
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const made = (camera.current = new Camera(element, element.firstElementChild as HTMLElement));
    const leaving = new AbortController();
    const relay: Gestures = {
      tap: (...what) => latest.current.tap(...what),
      drop: (...what) => latest.current.drop(...what),
    };
    watchGestures(element, made, relay, leaving.signal);
    const sizes = new ResizeObserver(() => made.follow());
    sizes.observe(element);
    return () => {
      leaving.abort();
      sizes.disconnect();
    };
  }, []);
  useLayoutEffect(() => camera.current?.follow(layout.bounds), Object.values(layout.bounds));
  return { frame, camera: () => camera.current as Camera };
}

export function Field(props: FieldProps): JSX.Element {
  const { position, dressing, selected, acting, targets = [], recent = [] } = props;
  const { field: ground, kind } = position;
  const layout = useMemo(() => layOut(position, dressing?.places ?? {}), [position, dressing?.places]);
  const terrain = useMemo(
    () => <Terrain ground={ground} layout={layout} />,
    [ground, dressing?.places, position.units.length, ...Object.values(layout.ground)],
  );

  const centreOf = ({ kind: what, name }: Piece): Point | undefined =>
    ({
      unit: layout.units.get(name),
      zone: layout.zones.get(name),
      note: dressing?.notes[name],
      commander: standardOf(position, layout, name),
    })[what];
  const { frame, camera } = useCamera(layout, {
    tap: (key, point) => {
      const piece = key === undefined ? undefined : pieceOf(key);
      props.onTap(piece, piece?.kind === 'zone' ? piece.name : piece ? undefined : boxAt(layout.zones, point));
    },
    drop: async (key, by, pointer) => {
      const piece = pieceOf(key);
      const from = centreOf(piece) as Point;
      const counters = position.units
        .filter((unit) => onField(unit) && !(piece.kind === 'unit' && unit.name === piece.name))
        .map(({ name }): [string, Box] => {
          const spot = layout.units.get(name) as Spot;
          return [name, { ...spot, width: 88 * spot.scale, height: 88 * spot.scale }];
        });
      const landed = { x: Math.round(from.x + by.x), y: Math.round(from.y + by.y) };
      const over = pointer && { zone: boxAt(layout.zones, pointer), unit: boxAt(counters, pointer) };
      await props.onDrop(piece, { at: landed, ...over });
    },
  });

  const panics = recent.filter(({ type }) => type === 'panic');
  const losses = new Map<string | undefined, number>();
  for (const { type, unit, change = 0 } of recent)
    if (type === 'loss') losses.set(unit, (losses.get(unit) ?? 0) - change);
  const isSelected = (what: Piece['kind'], name: string): boolean => selected?.kind === what && selected.name === name;

  return (
    <div class={`battlefield on-${ground.kind} ${dressing?.picture ? 'pictured' : ''}`}>
      <div
        ref={frame}
        class="frame"
        tabIndex={0}
        role="group"
        aria-label="The field. Arrow keys pan; plus and minus zoom."
      >
        <div class="cloth">
          {dressing?.picture && <Backdrop picture={dressing.picture} bounds={layout.ground} />}
          {terrain}
          <Markings
            {...{ position, layout, panics }}
            destinations={props.destinations ?? []}
            ranges={props.ranges ?? []}
            blows={props.blows ?? []}
          />
          {ground.kind === 'zones' &&
            ground.zones.map((zone) => {
              const box = layout.zones.get(zone.name) as Box;
              return (
                <button
                  key={zone.name}
                  type="button"
                  class="zone-name"
                  data-piece={`zone:${zone.name}`}
                  style={{
                    transform: `translate(calc(${box.x}px - 50%), ${box.y - box.height / 2}px)`,
                    maxWidth: box.width,
                  }}
                >
                  {zone.name} <small>{terrainOf(zone).join(', ')}</small>
                </button>
              );
            })}
          {position.units.map((unit) => (
            <Token
              key={unit.name}
              {...(layout.units.get(unit.name) as Spot)}
              unit={unit}
              kind={kind}
              side={sideNumber(position, unit.side)}
              portrait={pictureUrl(dressing?.portraits[`unit:${unit.name}`])}
              part={unit.name === acting ? 'acting' : targets.includes(unit.name) ? 'target' : undefined}
              selected={isSelected('unit', unit.name)}
              loss={losses.get(unit.name) || undefined}
              panic={panics.findIndex(({ target }) => target === unit.name) + 1 || undefined}
            />
          ))}
          {position.commanders.map(({ name, side }) => {
            const point = standardOf(position, layout, name);
            return (
              point && (
                <button
                  key={name}
                  type="button"
                  class={`standard ${sideClass(sideNumber(position, side))}`}
                  style={at(point)}
                  data-piece={`commander:${name}`}
                  title={name}
                  aria-pressed={isSelected('commander', name)}
                >
                  <Icon name="crown" label={`${name}, commander of ${side}`} />
                </button>
              )
            );
          })}
          {Object.entries(dressing?.notes ?? {}).map(([id, note]) => (
            <button key={id} type="button" class="pinned-note" data-piece={`note:${id}`} style={at(note)}>
              {note.text}
            </button>
          ))}
        </div>
      </div>
      <div class="field-tools">
        {props.tools?.(() => camera().onTable(camera().centre()))}
        <span class="grow" />
        <Button small icon="minus" label="Zoom out" onClick={() => camera().zoomBy(0.8)} />
        <Button small icon="plus" label="Zoom in" onClick={() => camera().zoomBy(1.25)} />
        <Button small icon="fit" label="Show the whole field" onClick={() => camera().fit()} />
      </div>
    </div>
  );
}
