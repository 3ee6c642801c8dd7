// Sends work to a worker that lasts only as long as the work.

import { element } from "#document";

const source = ["bindings", "worker"].map((id) => element(id, HTMLScriptElement).text).join(";\n");
/** @type {string | undefined} */
let url;

/**
 * @param {Briefing} briefing
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<string>}
 */
export function sendOnAnErrand(briefing, patience) {
  url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  let timer = 0;
  /** @type {Promise<string>} */
  const answered = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("answer" in data ? resolve(data.answer) : reject(new Error(data.failure)));
    worker.onerror = ({ message }) => reject(new Error(message));
    if (patience) timer = setTimeout(() => reject(new Error("it took too long")), patience);
    worker.postMessage(briefing);
  });
  return answered.finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
