// What is laid over the hand page: a card to read, the log, or a question.

import { element } from "./elements.js";
import { picture } from "./hand-tiles.js";
import { say } from "./words.js";

/** @typedef {import("./elements.js").Child} Child */

export function closeTheDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * It takes the place of any other.
 * @param {{ title: string, body: Child[], buttons?: Child[], kind?: string }} parts
 */
export function showDialog({ title, body, buttons = [], kind }) {
  closeTheDialog();
  const close = element(
    "button",
    { class: "close", autofocus: true, onclick: () => dialog.close() },
    say("table-close"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    {
      class: kind,
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: ({ target }) => target === dialog && dialog.close(),
    },
    element("h1", {}, title),
    element("div", { class: "body" }, ...body),
    element("div", { class: "buttons" }, ...buttons, close),
  );
  document.body.prepend(dialog);
  dialog.showModal();
}

/** @param {Popup} popup */
export function showPopup({ picture: icons, title, note, entries }) {
  const items = entries.map(({ icon, heading, text }) =>
    element("li", {}, picture(icon), element("div", {}, element("h2", {}, heading), element("p", {}, text))),
  );
  const head = element("div", { class: "subject" }, icons.length > 0 && picture(...icons), element("p", {}, note));
  showDialog({ kind: "popup", title, body: [head, element("ul", {}, ...items)] });
}

/** @param {Line} line */
export function lineOfTheLog({ symbol, text }) {
  return element("span", { class: "line" }, picture(symbol), element("span", {}, text));
}

/** It opens where the news begins. @param {Line[]} log */
export function showLog(log) {
  const firstNew = log.findIndex((line) => line.is_new);
  const items = log.map((line, at) =>
    element(
      "li",
      { class: line.is_new && "new" },
      at === firstNew && element("h2", {}, say("phone-new")),
      lineOfTheLog(line),
    ),
  );
  showDialog({ kind: "log", title: say("phone-log"), body: [element("ol", {}, ...items)] });
  items.at(firstNew)?.scrollIntoView();
}
