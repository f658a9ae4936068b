/** A function that adds work to a key's tally, and says whether that has come to `enough`. */
export function tallyUpTo<Key extends object>(enough: number): (key: Key, work: number) => boolean {
  const tallies = new WeakMap<Key, number>();
  return (key, work) => {
    const total = Math.min((tallies.get(key) ?? 0) + work, enough);
    tallies.set(key, total);
    return total === enough;
  };
}
