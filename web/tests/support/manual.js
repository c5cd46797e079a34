// Reads the README and docs/ as the things that a reader would type or save.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './server.js';

const fence = /^```(\S*) *(.*)\n([^]*?)^```$/gm;

/** Each page has its `prose`, and its fenced `blocks`. A word after a block's language is the name to save it under. */
export const manualPages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => {
    const markdown = readFileSync(join(root, path), 'utf8');
    const blocks = [...markdown.matchAll(fence)].map(([, language, file, text]) => ({ language, file, text }));
    return { path, prose: markdown.replace(fence, ''), blocks };
  });

/** The commands of a block. In a `console` block, the lines under each are what it `prints`. */
export function commandsIn({ language, text }) {
  if (language === 'sh') return text.split(/(?<!\\)\n/).flatMap((line) => (/^[^#]/.test(line) ? [{ line }] : []));
  if (language !== 'console') return [];
  const exchanges = [...text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)];
  return exchanges.map(([, line, prints]) => ({ line, prints }));
}

/** The anchors that GitHub gives a page's headings. */
export const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
