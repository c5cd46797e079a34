// Routes live after the #, so that the token before it survives a reload.
import { Store } from './store';

export type Params = Record<string, string>;

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export const segmentsOf = (hash: string): string[] => hash.replace(/^#/, '').split('/').filter(Boolean).map(decoded);

export const route = new Store<string[]>([]);

export function followAddress(): void {
  const follow = (): void => route.set(segmentsOf(location.hash));
  addEventListener('hashchange', follow);
  follow();
}

/** `href('battle', id)` is the link to #/battle/ID. */
export const href = (...segments: (string | number)[]): string => `#/${segments.map(encodeURIComponent).join('/')}`;

export const currentCampaign = (): string | null => (route.value[0] === 'campaign' && route.value[1]) || null;

/** The same, inside the campaign that the page is showing, if there is one. */
export function hrefHere(...segments: (string | number)[]): string {
  const campaign = currentCampaign();
  return campaign ? href('campaign', campaign, ...segments) : href(...segments);
}

export function navigate(link: string, { replace = false } = {}): void {
  if (replace) location.replace(link);
  else location.hash = link;
}

/** The values of a pattern's :names, or null if the segments do not fit it. */
export function match(pattern: string, segments: string[]): Params | null {
  const parts = pattern.split('/').filter(Boolean);
  if (parts.length !== segments.length) return null;
  const params: Params = {};
  for (const [index, part] of parts.entries()) {
    if (part.startsWith(':')) params[part.slice(1)] = segments[index];
    else if (part !== segments[index]) return null;
  }
  return params;
}
