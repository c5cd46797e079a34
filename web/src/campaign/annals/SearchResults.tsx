import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hrefHere, useQuery } from '../../frame';
import { Button, Empty, ProblemNote } from '../../ui';

type Result = { excerpt: string[] } & (
  { type: 'page'; name: string; kind: string } | { type: 'entry'; id: string; date: string }
);

function Found({ result }: { result: Result }): JSX.Element {
  const isPage = result.type === 'page';
  return (
    <li>
      <a class="found" href={isPage ? hrefHere('pages', result.name) : hrefHere('annals', result.id)}>
        <span class="rubric dated">{isPage ? result.name : result.date}</span>{' '}
        {isPage && <span class="badge">{result.kind}</span>}
        <p class="prose">
          {result.excerpt.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
        </p>
      </a>
    </li>
  );
}

export function SearchResults({ words, onChosen }: { words: string; onChosen: () => void }): JSX.Element {
  const [limit, setLimit] = useState(40);
  const { data, problem } = useQuery<{ results: Result[]; more: boolean }>(
    'search',
    { text: [words], limit },
    { delay: 60 },
  );
  const results = data?.results.toSorted((a, b) => b.type.localeCompare(a.type));
  return (
    <div class="leaf stack">
      <h2 class="sr-only">Search results</h2>
      <ProblemNote problem={problem} />
      {results?.length === 0 && <Empty icon="search" title="Nothing has those words" />}
      <ul class="list" onClick={onChosen}>
        {results?.map((result, index) => (
          <Found key={index} result={result} />
        ))}
      </ul>
      {data?.more && <Button onClick={() => setLimit(limit * 3)}>Show more</Button>}
    </div>
  );
}
