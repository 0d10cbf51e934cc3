/**
 * How many objects the checker puts to each rule in turn. All the rules do not fit in a processor's cache, and one does,
 * so this is much quicker than an object at a time. What the rules share about an object has to be kept for so many.
 */
export const BATCH = 64;

/** Remembers the last few results, for what is asked for in bursts and is too large to keep for every file or object. */
export function rememberRecent<Key, Value extends object>(
  compute: (key: Key) => Value,
  capacity = 8,
): (key: Key) => Value {
  const recent = new Map<Key, Value>();
  return (key) => {
    let value = recent.get(key);
    if (value) return value;
    recent.set(key, (value = compute(key)));
    if (recent.size > capacity) recent.delete(recent.keys().next().value as Key);
    return value;
  };
}
