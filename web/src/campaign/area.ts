import type { Area } from '../frame';

export default {
  home: [{ order: 30, load: () => import('./shelf/Shelf') }],
  campaignHeader: () => import('./Header'),
  campaignTabs: [
    { slug: 'camp', label: 'Camp', icon: 'tent', order: 10, load: () => import('./camp/Camp') },
    { slug: 'annals', label: 'Annals', icon: 'quill', order: 15, load: () => import('./annals/Annals') },
    { slug: 'muster', label: 'Muster', icon: 'people', order: 20, load: () => import('./muster/Muster') },
    { slug: 'supply', label: 'Supply', icon: 'grain', order: 25, load: () => import('./supply/Supply') },
    { slug: 'contracts', label: 'Contracts', icon: 'scroll', order: 30, load: () => import('./contracts/Contracts') },
    { slug: 'battle', label: 'Battles', icon: 'swords', order: 50, load: () => import('./fight/Battles') },
    { slug: 'calendar', label: 'Calendar', icon: 'calendar', order: 80, load: () => import('./calendar/Calendar') },
    { slug: 'pages', label: 'Pages', icon: 'book', order: 85, load: () => import('./pages/Pages') },
    { slug: 'desk', label: 'Desk', icon: 'folder', order: 90, load: () => import('./desk/Desk') },
  ],
} satisfies Area;
