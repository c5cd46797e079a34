import type { Area } from '../frame';

export default {
  campaignTabs: [{ slug: 'map', label: 'Map', icon: 'map', order: 60, load: () => import('./MapView') }],
} satisfies Area;
