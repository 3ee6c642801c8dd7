// The server's games, and the words for a table of one.

import { element } from "./elements.js";
import { language, say } from "./words.js";

const UNITS = /** @type {const} */ ([["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]);

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** Gives `undefined` if the server has no such thing, and waits while the server is away. @param {string} url */
function fetchOnce(url) {
  const ask = async () => {
    for (;;) {
      const response = await fetch(url).catch(() => undefined);
      if (response && response.status < 500) return response.ok ? response.json() : undefined;
      await new Promise((later) => setTimeout(later, 2000));
    }
  };
  if (!fetched.has(url)) fetched.set(url, ask());
  return /** @type {Promise<any>} */ (fetched.get(url));
}

/** @returns {Promise<Games>} */
export async function loadGames() {
  return (await fetchOnce("games")) ?? { games: [], players: {}, hasAFullTable: false };
}

/** A table outlasts its game's being installed. @param {string} id @returns {Promise<Game>} */
export async function gameWith(id) {
  const known = (await loadGames()).games.find((game) => game.id === id);
  return known ?? { id, title: id, about: "", players: "", plastic: null };
}

/** @param {string} id @returns {Promise<Badge[]>} */
export async function badgesOf(id) {
  return (await fetchOnce(`games/${encodeURIComponent(id)}/seats`)) ?? [];
}

/** @param {Game} game */
export function pictureOf(game) {
  const src = `games/${encodeURIComponent(game.id)}/picture`;
  const picture = element("img", { class: "picture", src, alt: "", width: 624, height: 390 });
  picture.addEventListener("error", () => (picture.src = "files/icon.svg"), { once: true });
  return picture;
}

/**
 * Gives an element a seat's colours.
 * @template {HTMLElement} T @param {T} plate @param {Badge | undefined} badge
 */
export function inColours(plate, badge) {
  if (badge) plate.style.setProperty("--seat-ink", badge.ink);
  if (badge) plate.style.setProperty("--seat-pale", badge.pale);
  return plate;
}

/** @param {Sitter} sitter */
export function stateOf({ has_resigned, has_a_stand_in, is_taken }) {
  if (has_resigned) return say("site-seat-resigned");
  return say(has_a_stand_in ? "site-seat-stand-in" : is_taken ? "site-seat-taken" : "site-seat-free");
}

/**
 * As in "3 days".
 * @param {number} seconds @param {boolean} [isExact] If not, it is rounded down to a unit that it has two of.
 */
export function duration(seconds, isExact = true) {
  const [unit, size] = UNITS.find(([, size]) => (isExact ? seconds % size === 0 : seconds >= 2 * size)) ?? UNITS[3];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.floor(seconds / size),
  );
}

/** @param {Summary} summary */
export function limitOf({ limit }) {
  return limit ? say("site-limit-is", { time: duration(limit) }) : say("site-limit-is-none");
}
