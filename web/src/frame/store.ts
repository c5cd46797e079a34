import { useLayoutEffect, useState } from 'preact/hooks';

/** A value shared across the page. A component that calls `use` is drawn again when it changes. */
export class Store<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  use(): Value {
    const [, setSeen] = useState(this.value);
    useLayoutEffect(() => {
      const listener = (value: Value): void => setSeen(() => value);
      this.listeners.add(listener);
      listener(this.value);
      return () => void this.listeners.delete(listener);
    }, []);
    return this.value;
  }
}
