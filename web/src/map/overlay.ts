// All that lies on the hexes: trails, the route, tokens, pins and names.
import * as L from 'leaflet';
import type { Artwork } from './Artwork';
import { cellOf, columnWidth, cornersOf, pointOf } from './geometry';
import type { Frame, Overview, Plan, Point } from './types';

export interface Marks {
  art: Artwork;
  frame: Frame;
  overview: Overview;
  party?: string;
  selected?: string;
  waypoints: string[];
  plan?: Plan;
  /** Points being measured between. */
  ruler: Point[];
  trails: boolean;
}

export const latLng = ([x, y]: Point): L.LatLng => L.latLng(y, x);

const mostNames = 120;

function marker(at: Point, kind: string, contents: (string | Node)[], zIndexOffset = 0): L.Marker {
  const html = Object.assign(document.createElement('div'), { className: kind });
  html.append(...contents);
  const icon = L.divIcon({ html, className: '', iconSize: [0, 0] });
  return L.marker(latLng(at), { icon, interactive: false, keyboard: false, zIndexOffset });
}

const figure = (svg: string): Node => document.createRange().createContextualFragment(svg);
const caption = (text: string): Node => Object.assign(document.createElement('span'), { textContent: text });

const line = (points: Point[], className: string): L.Polyline =>
  L.polyline(points.map(latLng), { className, interactive: false });

export const hexShape = (hex: string, frame: Frame, className: string): L.Polygon =>
  L.polygon(cornersOf(cellOf(hex), frame, 0.96).map(latLng), { className, interactive: false });

/** A marker steps aside from a place's symbol. */
const aside = ({ overview }: Marks, hex: string): string =>
  overview.places.some((place) => place.hex === hex && !place.pin) ? ' aside' : '';

function tokens(marks: Marks): L.Layer[] {
  const { art, frame, overview } = marks;
  const all = [
    ...overview.parties.map(({ name, hex }) => ({ name, hex, kind: 'party' })),
    ...overview.forces.map(({ name, hex }) => ({ name, hex, kind: 'force' })),
  ];
  const hexes = [...new Set(all.map(({ hex }) => hex))];
  return hexes.map((hex) => {
    const here = all.filter((token) => token.hex === hex);
    const names = Object.assign(document.createElement('div'), { className: 'names' });
    for (const { name, kind } of here) names.append(Object.assign(caption(name), { className: kind }));
    const kind = `map-tokens${aside(marks, hex)}`;
    return marker(pointOf(hex, frame), kind, [names, ...here.map((each) => figure(art.svg([each.kind], 20)))], 2000);
  });
}

function route(marks: Marks): L.Layer[] {
  const { frame, plan, waypoints } = marks;
  const points = (plan?.hexes ?? []).map((hex) => pointOf(hex, frame));
  const lastDays = new Map(plan?.camps?.map((hex, day) => [hex, day + 1]));
  const every = Math.ceil(lastDays.size / 30);
  return [
    line(points, 'map-route-edge'),
    line(points, 'map-route'),
    ...waypoints.map((hex) => hexShape(hex, frame, 'map-waypoint')),
    ...[...lastDays]
      .filter((_, index) => (lastDays.size - 1 - index) % every === 0)
      .map(([hex, day]) => marker(pointOf(hex, frame), `map-camp${aside(marks, hex)}`, [String(day)], 1000)),
  ];
}

export function markLayers(marks: Marks): L.Layer[] {
  const { frame, overview, selected, ruler } = marks;
  const trail = (hexes: string[], kind: string): L.Layer =>
    line(marks.trails ? hexes.map((hex) => pointOf(hex, frame)) : [], `map-trail ${kind}`);
  return [
    ...overview.parties.map((party) => trail(party.trail, 'party')),
    ...overview.forces.map((force) => trail(force.trail, 'force')),
    ...(selected ? [hexShape(selected, frame, 'map-selected')] : []),
    ...route(marks),
    line(ruler, 'map-route-edge'),
    line(ruler, 'map-route'),
    ...ruler.map((point, index) => marker(point, 'map-camp', [String(index + 1)])),
    ...tokens(marks),
  ];
}

/** The places in view, the greatest first, leaving out any whose name would cover another's. */
export function nameLayers(map: L.Map, { art, frame, overview }: Marks): L.Layer[] {
  const view = map.getBounds().pad(0.4);
  const drop = Math.max(6, 0.28 * columnWidth * frame.scale[1] * 2 ** map.getZoom());
  const rank = (kind: string): number => art.chart.kinds.indexOf(kind);
  const taken: L.Bounds[] = [];
  const layers: L.Layer[] = [];
  for (const place of [...overview.places].sort((a, b) => rank(b.kind) - rank(a.kind))) {
    const at = place.pin ?? pointOf(place.hex, frame);
    if (layers.length >= mostNames || !view.contains(latLng(at))) continue;
    const top = map.project(latLng(at)).add([0, place.pin ? 0 : drop]);
    const half = place.name.length * 3.8 + 3;
    const box = L.bounds(top.subtract([half, 0]), top.add([half, 17]));
    const room = !taken.some((other) => other.overlaps(box));
    if (!room && !place.pin) continue;
    if (room) taken.push(box);
    const name = caption(room ? place.name : '') as HTMLElement;
    name.style.top = `${place.pin ? 0 : drop}px`;
    layers.push(marker(at, `map-place ${place.kind}`, place.pin ? [figure(art.svg(['pin'], 32)), name] : [name]));
  }
  return layers;
}
