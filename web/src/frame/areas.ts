// Each area declares its views in src/AREA/area.ts, which the first screen loads, so it must import nothing heavy.
import type { ComponentType } from 'preact';
import type { IconName } from '../ui/Icon';
import type { Params } from './route';

export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface ViewProps {
  params: Params;
}

/** `rest` is what follows #/campaign/ID/SLUG in the address. */
export interface CampaignProps {
  campaign: string;
  rest: string[];
}

export interface ToolProps {
  campaign: string | null;
  close: () => void;
}

export interface CampaignTab {
  slug: string;
  label: string;
  icon: IconName;
  /** The lowest opens first. */
  order: number;
  /** Reached by links alone. */
  hidden?: boolean;
  load: Loader<CampaignProps>;
}

/** A panel that opens over any view, from the masthead or with its key. */
export interface Tool {
  id: string;
  label: string;
  icon: IconName;
  key: string;
  load: Loader<ToolProps>;
}

export interface Area {
  /** Whole views, at paths such as "/battle/:id". */
  routes?: { path: string; load: Loader<ViewProps> }[];
  /** Sections of the first screen. */
  home?: { order: number; load: Loader<object> }[];
  /** Links in the masthead. */
  links?: { label: string; icon: IconName; href: string }[];
  campaignTabs?: CampaignTab[];
  /** Drawn above the tabs of every campaign view. */
  campaignHeader?: Loader<CampaignProps>;
  tools?: Tool[];
}

export const areas: Area[] = Object.values(import.meta.glob<Area>('../*/area.ts', { eager: true, import: 'default' }));

const inOrder = <Item extends { order: number }>(items: Item[]): Item[] => items.sort((a, b) => a.order - b.order);

export const routes = areas.flatMap((area) => area.routes ?? []);
export const homeSections = inOrder(areas.flatMap((area) => area.home ?? []));
export const links = areas.flatMap((area) => area.links ?? []);
export const campaignTabs = inOrder(areas.flatMap((area) => area.campaignTabs ?? []));
export const campaignHeader = areas.find((area) => area.campaignHeader)?.campaignHeader;
export const tools = areas.flatMap((area) => area.tools ?? []);
