// What lies over the game until it is ready, and again if it stops.

import { element, showInTheAddress, word } from "#document";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  progress.value = Math.max(progress.value, share);
}

export function uncover() {
  cover.hidden = true;
}

/**
 * @param {Word} what
 * @param {unknown} cause
 */
export function showFailure(what, cause) {
  console.error(cause);
  const reload = element("reload", HTMLButtonElement);
  [cover.hidden, progress.hidden, reload.hidden] = [false, true, false];
  element("status", HTMLElement).textContent = word(what);
  element("cause", HTMLElement).textContent = (cause instanceof Error ? cause.message : String(cause)).slice(0, 400);
  reload.textContent = word("reload");
  reload.onclick = () => {
    // It may be this very game that cannot be shown.
    showInTheAddress(null);
    location.reload();
  };
  reload.focus();
}
