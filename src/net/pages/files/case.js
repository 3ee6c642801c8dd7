// The green case that the front page and the landing page are set in.

import { element } from "./elements.js";

/** Says that the server is away, or why it has gone. */
export const trouble = element("p", { class: "warning trouble", role: "alert" });

/** @param {Node[]} panes */
export function showInTheCase(...panes) {
  const logo = element("img", { src: "files/logo.svg", alt: "Glasshouse", width: 223, height: 29 });
  const main = element("main", {}, trouble, ...panes);
  document.body.append(element("div", { class: "case" }, element("header", {}, logo), main));
}

/**
 * Calls it every few seconds, and as soon as the page is looked at again. It is never called while it is at work.
 * @param {() => Promise<unknown>} refresh
 */
export function keepFresh(refresh) {
  let [isAtWork, timer] = [false, 0];
  const run = async () => {
    if (isAtWork) return;
    clearTimeout(timer);
    isAtWork = true;
    await refresh().finally(() => {
      [isAtWork, timer] = [false, setTimeout(run, document.hidden ? 15_000 : 4000)];
    });
  };
  timer = setTimeout(run, 4000);
  document.addEventListener("visibilitychange", () => document.hidden || run());
}
