// The map itself: Leaflet, kept in step with what it is told to show.
import * as L from 'leaflet';
import 'leaflet/dist/leaflet.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentCampaign } from '../frame';
import { Button } from '../ui';
import { cellAt, columnWidth, nameOf, pointOf } from './geometry';
import { HexLayer, type HexScene } from './HexLayer';
import { hexShape, latLng, markLayers, type Marks, nameLayers } from './overlay';
import { PictureLayer } from './PictureLayer';
import type { Point } from './types';

interface BoardProps {
  scene: HexScene;
  marks: Marks;
  /** A hex to bring into view, whenever this is a new object. */
  focus?: { hex: string };
  onPick: (hex: string, point: Point) => void;
  /** If given, dragging paints instead of panning. */
  onStroke?: (hexes: string[]) => Promise<unknown>;
}

// South is down, as in a picture.
const plane = { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) } as L.CRS;
const lastViews = new Map<string, [L.LatLng, number]>();

/** The zoom at which a column of hexes is so many pixels wide. */
const zoomFor = (pixels: number, { frame }: Marks): number => Math.log2(pixels / (columnWidth * frame.scale[0]));

function wholeMap({ art, frame, overview }: Marks): L.LatLngBounds {
  const { picture, parties } = overview;
  if (picture) return L.latLngBounds([0, 0], [picture.height, picture.width]);
  const hexes = [...(art.chart.bounds ?? []), ...parties.map(({ hex }) => hex)];
  return L.latLngBounds(hexes.map((hex) => latLng(pointOf(hex, frame))));
}

const showAll = (map: L.Map, marks: Marks): L.Map =>
  map.fitBounds(wholeMap(marks), marks.overview.picture ? {} : { padding: [50, 50], maxZoom: zoomFor(75, marks) });

function showParty(map: L.Map, marks: Marks): void {
  const { parties } = marks.overview;
  const { hex } = parties.find(({ id }) => id === marks.party) ?? parties[0];
  map.setView(latLng(pointOf(hex, marks.frame)), Math.min(1, zoomFor(map.getSize().x < 500 ? 53 : 75, marks)));
}

/** Gathers the hexes under one finger or the mouse's button, and shows them until they are saved. */
function followStrokes(map: L.Map, latest: { current: BoardProps }): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let stroke: { hexes: string[]; shapes: L.LayerGroup; last: L.LatLng } | undefined;
  const extend = (event: PointerEvent): void => {
    if (!stroke || !event.isPrimary) return;
    const { frame } = latest.current.marks;
    const [from, to] = [stroke.last, (stroke.last = map.mouseEventToLatLng(event))];
    // A quick hand jumps over hexes between two events.
    const steps = Math.min(200, Math.ceil(map.distance(from, to) / (40 * frame.scale[0])) || 1);
    for (let step = 1; step <= steps; step++) {
      const between = (start: number, end: number): number => start + ((end - start) * step) / steps;
      const hex = nameOf(cellAt([between(from.lng, to.lng), between(from.lat, to.lat)], frame));
      if (stroke.hexes.at(-1) === hex) continue;
      stroke.hexes.push(hex);
      stroke.shapes.addLayer(hexShape(hex, frame, 'map-brushed'));
    }
  };
  const drop = (): void => {
    stroke?.shapes.remove();
    stroke = undefined;
  };
  const begin = (event: PointerEvent): void => {
    drop();
    if (!event.isPrimary || event.button !== 0) return;
    stroke = { hexes: [], shapes: L.layerGroup().addTo(map), last: map.mouseEventToLatLng(event) };
    extend(event);
  };
  const end = (): void => {
    const done = stroke;
    stroke = undefined;
    if (done) void latest.current.onStroke?.(done.hexes).finally(() => done.shapes.remove());
  };
  map.getContainer().addEventListener('pointerdown', begin, options);
  addEventListener('pointermove', extend, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', drop, options);
  map.dragging.disable();
  return () => {
    listening.abort();
    map.dragging.enable();
  };
}

function useLayers(map: L.Map | undefined, { scene, marks }: BoardProps): void {
  const { picture } = marks.overview;
  const hexes = useRef<HexLayer>();
  useLayoutEffect(() => {
    if (!map) return;
    const key = `${currentCampaign()} ${picture?.id}`;
    const last = lastViews.get(key);
    if (last) map.setView(...last, { animate: false });
    else (picture ? showAll : showParty)(map, marks);
    const remember = (): unknown => lastViews.set(key, [map.getCenter(), map.getZoom()]);
    const layer = picture && new PictureLayer(picture).addTo(map);
    map.on('moveend', remember);
    return () => {
      map.off('moveend', remember);
      layer?.remove();
    };
  }, [map, picture?.id]);
  useLayoutEffect(() => {
    if (!map) return;
    if (hexes.current) hexes.current.show(scene);
    else hexes.current = new HexLayer(scene).addTo(map);
    const size = wholeMap(marks);
    const span = Math.max(
      size.getEast() - size.getWest(),
      size.getNorth() - size.getSouth(),
      3000 * marks.frame.scale[0],
    );
    map.setMinZoom(Math.floor(Math.log2(250 / span)));
    map.setMaxZoom(Math.ceil(Math.max(zoomFor(150, marks), picture ? 1 : -20)));
  }, [map, scene]);
  useLayoutEffect(() => {
    if (!map) return;
    const fixed = L.layerGroup(markLayers(marks)).addTo(map);
    let names = L.layerGroup(nameLayers(map, marks)).addTo(map);
    const rename = (): void => {
      names.remove();
      names = L.layerGroup(nameLayers(map, marks)).addTo(map);
    };
    map.on('moveend', rename);
    return () => {
      map.off('moveend', rename);
      fixed.remove();
      names.remove();
    };
  }, [map, marks]);
}

export function Board(props: BoardProps): JSX.Element {
  const { marks, focus, onStroke } = props;
  const element = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<L.Map>();
  const latest = useRef(props);
  latest.current = props;
  useLayers(map, props);
  useLayoutEffect(() => (map && onStroke ? followStrokes(map, latest) : undefined), [map, !onStroke]);
  useLayoutEffect(() => {
    if (map && focus) map.panInside(latLng(pointOf(focus.hex, marks.frame)), { padding: [90, 90] });
  }, [map, focus]);
  useLayoutEffect(() => {
    const moving = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const made = L.map(element.current!, {
      crs: plane,
      minZoom: -20,
      maxZoom: 20,
      zoomSnap: 0.5,
      zoomControl: false,
      attributionControl: false,
      fadeAnimation: false,
      zoomAnimation: moving,
      inertia: moving,
    });
    made.on('click', ({ latlng: { lat, lng } }) => {
      const { onPick, onStroke: painting, marks: now } = latest.current;
      if (!painting) onPick(nameOf(cellAt([lng, lat], now.frame)), [lng, lat]);
    });
    const resizing = new ResizeObserver(() => made.invalidateSize());
    resizing.observe(element.current!);
    setMap(made);
    return () => {
      resizing.disconnect();
      made.remove();
    };
  }, []);
  return (
    <div class={onStroke ? 'map-board painting' : 'map-board'} style={{ '--fog': marks.art.chart.fog }}>
      <div ref={element} role="application" aria-label="The map. Arrow keys move it, and plus and minus zoom it." />
      <div class="map-zoom">
        <Button icon="plus" label="Zoom in" onClick={() => void map?.zoomIn()} />
        <Button icon="minus" label="Zoom out" onClick={() => void map?.zoomOut()} />
        <Button icon="fit" label="Show the whole map" onClick={() => void (map && showAll(map, marks))} />
        <Button icon="banner" label="Find the party" onClick={() => map && showParty(map, marks)} />
      </div>
    </div>
  );
}
