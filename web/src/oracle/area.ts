import type { Area } from '../frame';

export default {
  routes: [
    { path: '/tables', load: () => import('./tables/Library') },
    { path: '/tables/:id', load: () => import('./tables/Library') },
  ],
  links: [{ label: 'Tables', icon: 'table', href: '#/tables' }],
  tools: [
    { id: 'oracle', label: 'Oracle', icon: 'oracle', key: 'o', load: () => import('./Oracle') },
    { id: 'dice', label: 'Dice', icon: 'dice', key: 'd', load: () => import('./DiceBox') },
  ],
} satisfies Area;
