// The page's words, which the server has put in it in the browser's language.

/** @type {Record<string, string>} */
const words = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

export const language = document.documentElement.lang;

/** @param {string} id @param {Record<string, string | number>} [blanks] */
export function say(id, blanks = {}) {
  return (words[id] ?? id).replace(/\{(\w+)\}/g, (whole, name) => String(blanks[name] ?? whole));
}
