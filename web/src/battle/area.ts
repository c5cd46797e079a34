import type { Area } from '../frame';

export default {
  routes: [
    { path: '/battle/:id', load: () => import('./fight/Tabletop') },
    { path: '/battle/:id/roster', load: () => import('./library/PaperRoster') },
    { path: '/build/:id', load: () => import('./build/Builder') },
  ],
  home: [{ order: 10, load: () => import('./library/Shelf') }],
} satisfies Area;
