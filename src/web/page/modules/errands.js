// Sends work to a worker that lasts only as long as the work.

import { element } from "#document";

/**
 * Has a console of its own do something.
 * @param {Briefing} briefing
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<string>}
 */
export function sendOnAnErrand(briefing, patience) {
  return askAWorker(["bindings", "worker"], [briefing], patience);
}

/**
 * @template T
 * @param {string[]} scripts The ids of the page's elements that the worker is made of.
 * @param {Iterable<unknown> | AsyncIterable<unknown>} messages
 * @param {number} [patience]
 * @returns {Promise<T>}
 */
export function askAWorker(scripts, messages, patience) {
  const source = scripts.map((id) => element(id, HTMLScriptElement).text).join(";\n");
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  const send = async () => {
    for await (const message of messages) worker.postMessage(message);
  };
  let timer = 0;
  /** @type {Promise<T>} */
  const answered = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ("answer" in data ? resolve(data.answer) : reject(new Error(data.failure)));
    worker.onerror = ({ message }) => reject(new Error(message));
    if (patience) timer = setTimeout(() => reject(new Error("it took too long")), patience);
    send().catch(reject);
  });
  return answered.finally(() => {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
