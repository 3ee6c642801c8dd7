// The parts that a sheet is drawn with: icons, chips and tiles.

import { element } from "./elements.js";
import { say } from "./words.js";

let folder = "";
/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
/** @type {Map<string, Promise<unknown>>} */
const images = new Map();

/** @param {string} cartridge */
export function useTheIconsOf(cartridge) {
  folder = `icons/${encodeURIComponent(cartridge)}`;
}

/** The icons lie one over another, each a mask that is filled with its ink. @param {(Icon | null)[]} icons */
export function picture(...icons) {
  const addressOf = (/** @type {Icon} */ { path }) =>
    new URL(`${folder}/${path.split("/").map(encodeURIComponent).join("/")}`, location.href).href;
  const present = icons.flatMap((icon) => icon ?? []);
  const layers = present.map((icon, depth) => {
    const [layer, image] = [element("i"), `url("${addressOf(icon)}")`];
    Object.assign(layer.style, { webkitMaskImage: image, maskImage: image, backgroundColor: icon.ink, zIndex: depth });
    if (icon.quarter_turns) layer.style.transform = `rotate(${90 * icon.quarter_turns}deg)`;
    return layer;
  });
  // An animal must not be seen arriving limb by limb.
  const whole = element("span", { class: "icon loading", "aria-hidden": "true" }, ...layers);
  Promise.all(present.map((icon) => load(addressOf(icon)))).then(() => whole.classList.remove("loading"));
  return whole;
}

/** @param {string} address */
function load(address) {
  const start = () => {
    // A mask is fetched in that mode, so the two share one request.
    const image = element("img", { crossorigin: "anonymous", src: address });
    return image.decode().then(() => image, () => images.delete(address));
  };
  if (!images.has(address)) images.set(address, start());
  return images.get(address);
}

/** @param {Chip} chip */
export function chip({ icon, text, in_full }) {
  const words = element("span", { "aria-hidden": in_full !== null && "true" }, text);
  return element(
    "span",
    { class: "chip" },
    picture(icon),
    text && words,
    in_full && element("span", { class: "unseen" }, in_full),
  );
}

/** @template {HTMLElement} T @param {T} part @param {{ ink?: string, pale: string }} colours */
export function tinted(part, { ink, pale }) {
  if (ink) part.style.setProperty("--own-ink", ink);
  part.style.setProperty("--own-pale", pale);
  return part;
}

/**
 * Gives the parent a child for each item. One that is as it was stays, so that it keeps the focus and does not blink.
 * @template T @template {HTMLElement} E
 * @param {Element} parent @param {T[]} items @param {(item: T) => unknown} looks @param {(item: T) => E} make
 */
export function reconcile(parent, items, looks, make) {
  const old = new Map(Array.from(parent.children, (child) => [keys.get(child), /** @type {E} */ (child)]));
  const children = items.map((item) => {
    const key = JSON.stringify(looks(item));
    const child = old.get(key) ?? make(item);
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of Array.from(parent.children)) if (!children.includes(/** @type {E} */ (child))) child.remove();
  children.forEach(
    (child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null),
  );
  return children;
}

/**
 * @param {HTMLElement} button
 * @param {Target} target
 * @param {Choice} choice
 * @param {(choice: Choice) => unknown} choose
 */
export function arm(button, { cell, state, tap }, choice, choose) {
  Object.assign(button.dataset, { cell, state });
  button.setAttribute("aria-pressed", String(choice.on === cell));
  // It still answers a tap, with the reason.
  button.setAttribute("aria-disabled", String(state === "shut"));
  button.classList.toggle("picked", state === "plain" && choice.picked.includes(cell));
  button.onclick = () => choose(tap);
}

/** @param {Element} parent @param {Tile[]} tiles @param {Choice} choice @param {(choice: Choice) => unknown} choose */
export function showTiles(parent, tiles, choice, choose) {
  const buttons = reconcile(parent, tiles, (it) => ({ ...it, state: 0, tap: 0, is_on_turn: 0 }), tile);
  tiles.forEach((it, at) => {
    arm(buttons[at], it, choice, choose);
    buttons[at].setAttribute("aria-current", String(Boolean(it.is_on_turn)));
  });
}

/**
 * @param {Element} parent
 * @param {Group[]} groups
 * @param {Choice} choice
 * @param {(choice: Choice) => unknown} choose
 */
export function showGroups(parent, groups, choice, choose) {
  const make = (/** @type {Group} */ { form, title }) =>
    element("section", {}, title && element("h2", {}, title), element("div", { class: `tiles ${form}` }));
  reconcile(parent, groups, ({ form, title }) => [form, title], make).forEach((section, at) => {
    showTiles(/** @type {Element} */ (section.lastElementChild), groups[at].tiles, choice, choose);
  });
}

/** @param {Tile} it */
function tile({ name, note, picture: icons, other_face, chips, ink, pale }) {
  const face = (/** @type {Icon[]} */ icons, /** @type {string} */ name, note = "") => {
    const words = element("span", { class: "words" }, element("b", {}, name), " ", note && element("small", {}, note));
    return element("span", { class: "face" }, icons.length > 0 && picture(...icons), words);
  };
  const button = element(
    "button",
    { class: other_face ? "tile two-faced" : "tile" },
    face(icons, name, note),
    other_face && element("span", { class: "or" }, say("phone-or")),
    other_face && face([other_face.icon], other_face.text),
    chips.length > 0 && element("span", { class: "chips" }, ...chips.map(chip)),
  );
  return tinted(button, { ink, pale });
}
