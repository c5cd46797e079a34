import { Component, type ComponentChildren, type ComponentClass } from 'preact';

/** Draws a piece again only when a prop has changed, which keeps a hundred units quick. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some((key) => next[key] !== this.props[key]);
    }
    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}

/** `last` itself if `next` says the same, so that `memo` sees no change. */
export const unchangedOr = <Value>(last: Value | undefined, next: Value): Value =>
  JSON.stringify(last) === JSON.stringify(next) ? (last as Value) : next;
