// Waiting for the user to stop typing.

const PAUSE_MS = 400;

/** Acts once `start` has not been called for a moment. @param {AbortSignal} leaving @param {() => unknown} action */
export function afterPause(leaving, action) {
  let timer = 0;
  const cancel = () => clearTimeout(timer);
  const start = () => {
    cancel();
    timer = window.setTimeout(action, PAUSE_MS);
  };
  leaving.addEventListener("abort", cancel);
  return { start, cancel };
}
