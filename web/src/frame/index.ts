// What a view needs of the frame.
export type { Area, CampaignProps, ToolProps, ViewProps } from './areas';
export * from './commands';
export * from './hooks';
export { Lazy } from './Lazy';
export { currentCampaign, href, hrefHere, navigate } from './route';
export { Store } from './store';
export { theme } from './theme';
