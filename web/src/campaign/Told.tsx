// Text with links to pages.
import './told.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hrefHere } from '../frame';

const link = /\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;

export const withoutLinks = (text: string): string => text.replace(link, (_, page, label) => label || page);

export function PageLink({ name, label }: { name: string; label?: string }): JSX.Element {
  return (
    <a data-page={name} href={hrefHere('pages', name)}>
      {label || name}
    </a>
  );
}

/** Plain text in which only [[links]] are markup. */
export function Linked({ text }: { text: string }): JSX.Element {
  const pieces = text.split(link);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 3 === 0 ? piece : index % 3 === 1 && <PageLink key={index} name={piece} label={pieces[index + 1]} />,
      )}
    </>
  );
}

/** The server's HTML of a line or of Markdown, in which all that a player typed is already escaped. */
export function Told({ html, inline }: { html: string; inline?: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const anchor of box.current?.querySelectorAll('a') ?? []) {
      if (anchor.dataset.page) anchor.href = hrefHere('pages', anchor.dataset.page);
      else Object.assign(anchor, { target: '_blank', rel: 'noreferrer' });
    }
  }, [html]);
  return <div ref={box} class={inline ? 'told-line' : 'prose'} dangerouslySetInnerHTML={{ __html: html }} />;
}
