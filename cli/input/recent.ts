const capacity = 8;

/** Remembers the last few results, so that what only findings need is not kept for every file. */
export function rememberRecent<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const recent = new Map<Key, Value>();
  return (key) => {
    const value = recent.get(key) ?? compute(key);
    recent.delete(key);
    recent.set(key, value);
    for (const oldest of recent.keys()) {
      if (recent.size <= capacity) break;
      recent.delete(oldest);
    }
    return value;
  };
}
