// Numbers in words.

/** Digits in threes, for a count of any size. @param {string | number} count */
export function grouped(count) {
  return BigInt(count).toLocaleString("en");
}

/** "1 move", "1,024 moves". @param {string | number} count @param {string} noun */
export function counted(count, noun, plural = `${noun}s`) {
  return `${grouped(count)} ${String(count) === "1" ? noun : plural}`;
}
