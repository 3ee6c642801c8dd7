// Tells someone who is looking elsewhere that it is their turn.

import { element } from "./elements.js";
import { say } from "./words.js";

/** @type {Map<string, Notification | undefined>} By the link. */
const told = new Map();

/**
 * Marks the tab's title, and notifies of each turn once, if that is allowed and the page is not in front.
 * @param {string} title Without the mark.
 * @param {{ link: string, game: string }[]} turns The tables that wait for this browser.
 */
export function showTurns(title, turns) {
  document.title = turns.length ? `(${turns.length}) ${say("site-your-turn")} · ${title}` : title;
  for (const [link, notification] of told) {
    if (!turns.some((turn) => turn.link === link) && told.delete(link)) notification?.close();
  }
  for (const { link, game } of turns) {
    if (!told.has(link)) told.set(link, document.hidden || !document.hasFocus() ? notify(link, game) : undefined);
  }
}

/** A button that asks for leave to notify. It is hidden where that has been answered, or cannot be had. */
export function notifyButton() {
  const canAsk = () => isSecureContext && globalThis.Notification?.permission === "default" && canNotify();
  const onclick = () => Notification.requestPermission().then(() => (button.hidden = !canAsk()));
  /** @type {HTMLButtonElement} */
  const button = element("button", { type: "button", hidden: !canAsk(), onclick }, say("site-notify"));
  return button;
}

/** Android lets only a service worker notify. Call it before leave is given, when nothing is shown. */
function canNotify() {
  try {
    return Boolean(new Notification(""));
  } catch {
    return false;
  }
}

/** @param {string} link @param {string} game */
function notify(link, game) {
  if (globalThis.Notification?.permission !== "granted") return;
  try {
    // The tag makes one notification of those from two tabs. A few letters of a link open nothing.
    const options = { tag: link.slice(0, 6), icon: "files/icon.svg" };
    const notification = new Notification(say("site-your-turn-at", { game }), options);
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Another page of the site was given leave, on Android.
  }
}
