// Loaded only when somebody writes: it brings CodeMirror with it.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import {
  Decoration,
  EditorView,
  keymap,
  MatchDecorator,
  placeholder,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { call } from '../../transport';
import type { PageCard } from './entries';

export interface EditorProps {
  label: string;
  hint: string;
  value: string;
  autofocus?: boolean;
  onChange: (value: string) => void;
  onSubmit: () => void;
}

async function completeLink(context: CompletionContext): Promise<CompletionResult | null> {
  const begun = context.matchBefore(/\[\[[^[\]|]*/);
  if (!begun) return null;
  const { pages } = await call<{ pages: PageCard[] }>('pages', { words: [begun.text.slice(2)], limit: 12 });
  const closed = context.state.sliceDoc(context.pos, context.pos + 2) === ']]';
  return {
    from: begun.from + 2,
    to: context.pos + (closed ? 2 : 0),
    filter: false,
    options: pages.map(({ name, kind }) => ({ label: name, detail: kind, apply: `${name}]]` })),
  };
}

const links = new MatchDecorator({ regexp: /\[\[[^[\]]+\]\]/g, decoration: Decoration.mark({ class: 'typed-link' }) });

const markLinks = ViewPlugin.define(
  (view) => ({
    marks: links.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = links.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

const inks = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: [tags.emphasis, tags.quote], fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.processingInstruction, color: 'var(--ink-soft)' },
]);

export default function MarkdownEditor(props: EditorProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const submit = (): boolean => (latest.current.onSubmit(), true);
    const view = (editor.current = new EditorView({
      parent: box.current as HTMLElement,
      doc: props.value,
      selection: { anchor: props.value.length },
      extensions: [
        keymap.of([
          { key: 'Mod-Enter', run: submit },
          { key: 'Tab', run: acceptCompletion },
        ]),
        keymap.of([...markdownKeymap, ...defaultKeymap, ...historyKeymap]),
        history(),
        markdownLanguage,
        syntaxHighlighting(inks),
        markLinks,
        autocompletion({ override: [completeLink], icons: false, activateOnTypingDelay: 30 }),
        placeholder(props.hint),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': props.label, spellcheck: 'true', autocapitalize: 'sentences' }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && latest.current.onChange(String(state.doc)),
        ),
      ],
    }));
    if (props.autofocus) view.focus();
    return () => view.destroy();
  }, []);
  // Only emptying comes from outside. Any other difference is the player typing ahead of the last render.
  useLayoutEffect(() => {
    const length = editor.current?.state.doc.length;
    if (props.value === '' && length) editor.current?.dispatch({ changes: { from: 0, to: length } });
  }, [props.value]);
  return <div ref={box} />;
}
