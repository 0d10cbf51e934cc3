const capacity = 8;

/** Remembers the last few results, for what is asked for in bursts and is too large to keep for every file or object. */
export function rememberRecent<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let recent: readonly { key: Key; value: Value }[] = [];
  return (key) => {
    let entry = recent.find((each) => each.key === key);
    if (!entry) recent = [(entry = { key, value: compute(key) }), ...recent.slice(0, capacity - 1)];
    return entry.value;
  };
}
