// How many tables stay stored.

const MOST_BYTES = 2 ** 31;

/**
 * The oldest tables, without which the others fit.
 * @template {{ bytes: number, time: number }} T @param {T[]} tables
 */
export function surplus(tables) {
  let total = 0;
  return tables
    .toSorted((a, b) => b.time - a.time)
    .filter((it) => (total += it.bytes) > MOST_BYTES);
}
