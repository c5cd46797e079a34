// What the map's commands reply. A hex is its name, such as "0203".
export type Point = [x: number, y: number];

export interface Stroke {
  path: string;
  fill: string;
  stroke: string;
  width: number;
  dash: number;
  at: Point;
  scale: number;
}

export interface Look {
  colour: string;
  land: string[];
  marks: string[];
}

export interface ChartReply {
  side: number;
  /** Each is its first column and row, then an index into `looks` for each hex, row by row. */
  sheets: [column: number, row: number, looks: number[]][];
  looks: Look[];
  stamps: Record<string, Stroke[]>;
  outline: string;
  fog: string;
  bounds: [least: string, most: string] | null;
  brushes: { name: string; look: Look }[];
  terrains: string[];
  kinds: string[];
}

/** Where the hexes lie: a point of the drawing is at origin + point × scale. */
export interface Frame {
  pointed: boolean;
  origin: Point;
  scale: Point;
}

export interface Picture {
  id: string;
  width: number;
  height: number;
  levels: number;
  tile: number;
  grid: 'flat' | 'pointed' | 'none';
  size: number;
  centre: Point;
  stretch: number;
  miles: number;
}

export interface Encounter {
  name: string;
  text: string;
  reaction: string;
  hostile: boolean;
  ground: string;
  battle: string;
}

export interface Party {
  id: string;
  name: string;
  hex: string;
  where: string;
  trail: string[];
  stops: string[];
  foragers: number;
  most_foragers: number;
  forage_left: number;
  weather?: string;
  encounter?: Encounter;
}

export interface Force {
  name: string;
  hex: string;
  trail: string[];
  strength: number;
  text: string;
  orders: string;
}

export interface Place {
  name: string;
  hex: string;
  kind: string;
  holder: string;
  /** In pixels of the picture. */
  pin?: Point;
}

export interface Shade {
  holder: string;
  colour: string;
  hexes: string[];
}

export interface Overview {
  state: string;
  revision: string;
  frame: Frame;
  picture?: Picture;
  parties: Party[];
  forces: Force[];
  places: Place[];
  shades: Shade[];
}

export interface Plan {
  cost: number | null;
  message?: string;
  /** These and all below are absent if there is no route. */
  hexes?: string[];
  camps?: string[];
  days: number;
  miles: number;
  unknown: number;
  rations_needed: number;
  rations: number;
  short: number;
}

export interface PlaceReport extends Place {
  ours: boolean;
  standing: number;
  tithe: { rations: number; every: number };
  deals: string[];
}

export interface HexReport {
  hex: string;
  sight: 'unknown' | 'glimpsed' | 'visited';
  terrain: string;
  features: string[];
  cost: number | null;
  forage_left: number | null;
  holder: string;
  places: PlaceReport[];
}

export interface Line {
  id: string;
  date: string;
  text: string;
  dice?: string;
  hex?: string;
}

export interface Outcome {
  lines: Line[];
  days?: number;
  stops?: string[];
  can_push_on?: boolean;
}
