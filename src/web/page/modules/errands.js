// Sends work to a worker that lasts only as long as the work.

/**
 * Has a console of its own do something.
 * @param {Briefing} briefing
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<string>}
 */
export function sendOnAnErrand(briefing, patience) {
  return loader.askAWorker(["bindings", "worker"], [briefing], patience);
}
