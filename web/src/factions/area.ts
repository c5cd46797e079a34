import type { Area } from '../frame';

export default {
  campaignTabs: [{ slug: 'factions', label: 'Factions', icon: 'crown', order: 70, load: () => import('./Factions') }],
} satisfies Area;
