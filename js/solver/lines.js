// The lines that the module cannot send itself.

/** @param {object} answer @param {string} text */
const answerLine = (answer, text) => JSON.stringify({ answer, text });

export const ABANDONED = answerLine(
  { status: "stopped", limit: "interrupt" },
  "Stopped by an interrupt.",
);

/** @param {unknown} error what ended the module @param {string} panic its last words, if any */
export function crashLine(error, panic) {
  // An allocation that fails is the one trap of this kind that comes with no panic.
  const isOutOfMemory = panic ? /capacity overflow/.test(panic) : /unreachable/i.test(`${error}`);
  if (isOutOfMemory) {
    return answerLine({ status: "stopped", limit: "memory" }, "Stopped by the memory limit.");
  }
  const words = `a fault in unriddle ended this job; please report it (${panic || error})`;
  return answerLine({ status: "failed", error: words }, words);
}

/** @param {string} table @param {unknown} error */
export function unkeptLine(table, error) {
  return JSON.stringify({ notice: `cannot keep the table ${table} (${error}); it is built anew` });
}
