// A server's full table: the console sits down by the page's link, and keeps listening while the tab is hidden.

import { contents } from "#document";

/** No frames come to a hidden tab, and a connection that is lost there must still be made again. */
const TIME_BETWEEN_LOOKS = 2000;
/** A browser does not tell of a line that has died in silence. */
const TIME_BETWEEN_PROBES = 45_000;

/** @returns {Promise<ServedTable | undefined>} Nothing for an exported page. */
export async function loadTheTable() {
  if (contents.delivery === "served") return import(new URL("files/table.js", location.href).href);
}

/**
 * @param {import("#loop").Loop} loop
 * @param {ServedTable} table
 */
export function connectTheTable(loop, { seat, follow }) {
  const probe = () => loop.give((page) => page.probe());
  loop.followers.push((_, wishes) => follow(wishes.title, wishes.seat));
  if (seat) loop.give((page) => page.join(seat.link, seat.device));
  setInterval(() => document.hidden && loop.give(() => {}), TIME_BETWEEN_LOOKS);
  setInterval(probe, TIME_BETWEEN_PROBES);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  addEventListener("online", probe);
}
