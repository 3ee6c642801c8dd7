// Gives menus, dialogue and the log to a screen reader, as text that is not seen. A cartridge's words only ever
// become text nodes.

import { canvas, element, word } from "#document";

/** @typedef {Record<string, string | null>} Attributes One that is null is taken away. */

/** In milliseconds. Speech cannot keep up with more, and a game's score changes often. */
const BETWEEN_READINGS = 250;

const root = element("reader", HTMLElement);
const notice = add(root, "p", { role: "status" });
const menu = add(root, "section");
const [heading, menuText, rows] = [add(menu, "h2"), add(menu, "div"), add(menu, "ul")];
/** Says where the console's own cursor is, for one who plays by keys or pad. */
const cursor = add(root, "p", { "aria-live": "polite" });
const wayOut = add(root, "button");
const text = add(root, "div", { "aria-live": "polite" });
const log = add(root, "div", { role: "log" });

/** @param {import("#loop").Loop} loop */
export function connectTheReader(loop) {
  let [last, readAt, timer] = ["", -Infinity, 0];
  loop.presenters.push((page) => {
    const wait = readAt + BETWEEN_READINGS - performance.now();
    clearTimeout(timer);
    if (wait > 0) {
      // What changed in this frame must still be read if the console then sleeps.
      timer = setTimeout(() => document.hidden || loop.wake(), wait + 1);
      return;
    }
    readAt = performance.now();
    const readout = page.readout();
    if (readout !== last) show(JSON.parse((last = readout)));
  });
  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const { entry, step } = target.dataset;
    loop.give((page) => page.chooseRow(entry ? Number(entry) : undefined, step ? step === "next" : undefined));
  });
}

/** @param {Readout} readout */
function show(readout) {
  const hadTheFocus = root.contains(document.activeElement);
  const isAnotherPage = heading.textContent !== (readout.menu?.title ?? "");
  write(notice, readout.notice);
  write(wayOut, word(readout.menu ? "back" : "menu"));
  showTheMenu(readout.menu, isAnotherPage);
  describe(text, { lang: readout.language });
  describe(log, { "aria-label": word("log") });
  // Lines that stay are not touched, so only new ones are spoken.
  showLines(text, readout.text);
  showLines(log, readout.log);
  if (hadTheFocus && (isAnotherPage || !root.contains(document.activeElement))) {
    (rows.querySelector("button") ?? canvas).focus({ preventScroll: true });
  }
}

/**
 * @param {Readout["menu"]} page
 * @param {boolean} isAnotherPage
 */
function showTheMenu(page, isAnotherPage) {
  menu.hidden = !page;
  write(heading, page?.title ?? "");
  showLines(menuText, page?.text ?? []);
  const wanted = page?.rows ?? [];
  // Buttons are used again, so that the one with the focus keeps it.
  while (rows.children.length > wanted.length) rows.lastElementChild?.remove();
  wanted.forEach((row, index) => showARow(/** @type {HTMLElement} */ (rows.children[index] ?? add(rows, "li")), row, page?.chosen));
  const chosen = wanted.find((row) => row.entry === page?.chosen);
  const introduction = page && isAnotherPage ? [page.title, ...page.text] : [];
  const said = inSentences([chosen ? lineOf(chosen) : "", page?.note ?? ""]);
  if (isAnotherPage || cursor.dataset.said !== said) write(cursor, inSentences([...introduction, said]));
  cursor.dataset.said = said;
}

/**
 * @param {HTMLElement} item
 * @param {ReadoutRow} row
 * @param {number | undefined} chosen
 */
function showARow(item, row, chosen) {
  /** @type {("previous" | "next" | "")[]} */
  const steps = row.kind === "stepper" ? ["", "previous", "next"] : [""];
  while (item.children.length > steps.length) item.lastElementChild?.remove();
  steps.forEach((step, index) => {
    const button = /** @type {HTMLElement} */ (item.children[index] ?? add(item, "button"));
    Object.assign(button.dataset, { entry: row.entry, step });
    const isASwitch = row.kind === "switch";
    write(button, step ? `${row.label}: ${word(step)}` : isASwitch ? row.label : lineOf(row));
    describe(button, {
      role: isASwitch ? "switch" : null,
      "aria-checked": isASwitch ? String(row.on) : null,
      "aria-disabled": row.disabled ? "true" : null,
      "aria-current": row.entry === chosen && !step ? "true" : null,
    });
  });
}

/**
 * A full stop makes the voice pause.
 * @param {string[]} lines
 */
function inSentences(lines) {
  return lines.filter(Boolean).map((line) => line.replace(/[^.?!]$/, "$&.")).join(" ");
}

/** @param {ReadoutRow} row */
function lineOf({ label, value }) {
  return value ? `${label}: ${value}` : label;
}

/**
 * @param {HTMLElement} parent
 * @param {string[]} lines
 */
function showLines(parent, lines) {
  let next = parent.firstElementChild;
  for (const line of lines) {
    let same = next;
    while (same && same.textContent !== line) same = same.nextElementSibling;
    if (!same) {
      parent.insertBefore(Object.assign(document.createElement("p"), { textContent: line }), next);
      continue;
    }
    while (next && next !== same) next = removed(next);
    next = same.nextElementSibling;
  }
  while (next) next = removed(next);
}

/**
 * Gives the one that came after it.
 * @param {Element} gone
 */
function removed(gone) {
  const next = gone.nextElementSibling;
  gone.remove();
  return next;
}

/**
 * @param {HTMLElement} target
 * @param {string} words
 */
function write(target, words) {
  if (target.textContent !== words) target.textContent = words;
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {Attributes} [attributes]
 */
function add(parent, tag, attributes = {}) {
  const child = parent.appendChild(document.createElement(tag));
  describe(child, attributes);
  return child;
}

/**
 * @param {HTMLElement} target
 * @param {Attributes} attributes
 */
function describe(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
}
