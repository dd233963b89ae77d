import { useEffect, useReducer } from "preact/hooks";

/** A value that several components share. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  /** The value, for a component that is drawn again whenever it changes. */
  use(): Value;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let value = initial;
  const watchers = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const notify of watchers) notify();
    },
    use() {
      const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
      const drawn = value;
      useEffect(() => {
        watchers.add(redraw);
        if (value !== drawn) redraw();
        return () => watchers.delete(redraw);
      }, []);
      return value;
    },
  };
}

/** A store that the browser keeps, and that all its tabs share. */
export function createKeptStore<Value>(name: string, initial: Value): Store<Value> {
  const key = `parlor.${name}`;
  const read = (): Value => JSON.parse(localStorage.getItem(key) ?? JSON.stringify(initial));
  const store = createStore(read());
  addEventListener("storage", (event) => event.key === key && store.set(read()));
  return {
    ...store,
    set(value) {
      store.set(value);
      localStorage.setItem(key, JSON.stringify(value));
    },
  };
}
