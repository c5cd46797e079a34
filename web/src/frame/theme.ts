import { Store } from './store';

export type Theme = 'light' | 'dark';

/** For whatever paints on a canvas, and so must paint again when the theme changes. */
export const theme = new Store<Theme>('light');

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light');

export function applyTheme(): void {
  const chosen = (localStorage.getItem('theme') as Theme | null) ?? systemTheme();
  document.documentElement.dataset.theme = chosen;
  theme.set(chosen);
  systemIsDark.onchange = applyTheme;
}

/** A choice that agrees with the system is forgotten, so that the page follows the system again. */
export function toggleTheme(): void {
  const next = theme.value === 'dark' ? 'light' : 'dark';
  if (next === systemTheme()) localStorage.removeItem('theme');
  else localStorage.setItem('theme', next);
  applyTheme();
}
