interface Memo<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value that a `Map` or `WeakMap` holds for `key`, made on first use. */
export function getOrCreate<Key, Value>(memo: Memo<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = memo.get(key);
  if (value === undefined) {
    value = make(key);
    memo.set(key, value);
  }
  return value;
}

/** Like `getOrCreate` with a map of its own, which forgets its oldest entry past `capacity`, so that memory stays flat. */
export function boundedCache<Key, Value>(capacity: number): (key: Key, make: (key: Key) => Value) => Value {
  const entries = new Map<Key, Value>();
  return (key, make) => {
    const known = entries.get(key);
    if (known !== undefined) return known;
    const value = make(key);
    entries.set(key, value);
    if (entries.size > capacity) entries.delete(entries.keys().next().value as Key);
    return value;
  };
}

/** A function that makes its value on the first call, and keeps it. */
export function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** A function that adds work to a key's tally, and says whether that has come to `enough`. */
export function tallyUpTo<Key extends object>(enough: number): (key: Key, work: number) => boolean {
  const tallies = new WeakMap<Key, number>();
  return (key, work) => {
    const total = Math.min((tallies.get(key) ?? 0) + work, enough);
    tallies.set(key, total);
    return total === enough;
  };
}
