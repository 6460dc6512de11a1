// Svelte walks everything that depends on a value whenever that value may have changed, and each
// reply brings a new view. These copies stop that walk before it reaches the 144 tiles.
import { untrack } from "svelte";

/** A copy of a value, which wakes its readers only when the value is another. */
export function settled<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  $effect.pre(() => {
    current = read();
  });
  return {
    get current() {
      return current;
    },
  };
}

/** A copy of a map, in which each key wakes only its own readers. */
export function settledMap<Value>(read: () => ReadonlyMap<number, Value>) {
  // A function is held as it is, where an object would be wrapped in a proxy.
  const getters: Record<number, (() => Value) | undefined> = $state({});
  let before: ReadonlyMap<number, Value> = new Map();
  $effect.pre(() => {
    const now = read();
    for (const key of before.keys()) if (!now.has(key)) getters[key] = undefined;
    for (const [key, value] of now) if (before.get(key) !== value) getters[key] = () => value;
    before = now;
  });
  return (key: number): Value | undefined => getters[key]?.();
}
