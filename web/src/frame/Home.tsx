import type { JSX } from 'preact';
import { homeSections } from './areas';
import { useTitle } from './hooks';
import { Lazy } from './Lazy';

export function Home(): JSX.Element {
  useTitle(undefined);
  return (
    <div class="page home">
      <div class="hero">
        <h1>Muster</h1>
        <p>A battle engine and campaign book for those who play alone and command a company.</p>
      </div>
      {homeSections.map(({ load }, index) => (
        <Lazy key={index} load={load} props={{}} />
      ))}
    </div>
  );
}
