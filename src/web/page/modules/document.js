// The elements and the words that the exporter put in the page.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has lost its ${id}`);
  return found;
}

/** @type {Contents} */
export const contents = JSON.parse(element("contents", HTMLScriptElement).text);
export const canvas = element("screen", HTMLCanvasElement);

/**
 * In the language that the page is in now.
 * @param {Word} name
 */
export function word(name) {
  return (contents.words[document.documentElement.lang] ?? contents.words.en)[name];
}

/** What tells this page from others that share its store. A host such as itch.io moves a framed page at every upload. */
export function addressOfThePage() {
  const framer = parent !== window && document.referrer ? new URL(document.referrer).origin : location.origin;
  return framer === location.origin ? location.pathname.replace(/index\.html$/, "") : framer;
}

/** A served page's address has a seat's secret in that place. */
export function idInTheAddress() {
  return contents.delivery === "served" ? "" : location.hash.slice(1);
}

/**
 * Puts a game's id at the end of the page's address, so that a reload comes back to it.
 * @param {string | null} id
 */
export function showInTheAddress(id) {
  if (contents.delivery === "served") return;
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (id ? `#${id}` : ""));
  } catch {
    // Some frames have no address that can change.
  }
}
