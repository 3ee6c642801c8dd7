// Gets the console and the cartridges, from inside the page or from beside it.

import { showProgress } from "#cover";
import { contents } from "#document";
import { askAWorker } from "#errands";

/** @returns {Promise<Kit>} */
export async function loadTheKit() {
  /** @type {Omit<Kit, "address">} */
  const unpacked = await askAWorker(["unpacking"], everyPiece());
  return { ...unpacked, address: address() };
}

/** What tells this page from others that share its store. A host such as itch.io moves a framed page at every upload. */
function address() {
  const framer = parent !== window && document.referrer ? new URL(document.referrer).origin : location.origin;
  return framer === location.origin ? location.pathname.replace(/index\.html$/, "") : framer;
}

/** @returns {AsyncGenerator<Piece>} */
async function* everyPiece() {
  const { parts, delivery } = contents;
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  // All are asked for at once, and read in order.
  const sources = parts.map((part) => (delivery === "one-file" ? embedded(part) : downloaded(part, fetch(part.url))));
  let arrived = 0;
  for (const [index, { name, size }] of parts.entries()) {
    let bytesLeft = size;
    for await (const piece of sources[index]) {
      yield { contents: piece, bytesLeft };
      const length = typeof piece === "string" ? Math.floor(piece.length / 16) * 13 : piece.length;
      [bytesLeft, arrived] = [bytesLeft - length, arrived + length];
      showProgress((0.9 * arrived) / total);
    }
    if (bytesLeft > 0) throw new Error(`${name} is not whole`);
  }
}

/**
 * @param {Part} part
 * @param {Promise<Response>} response
 */
async function* downloaded({ name }, response) {
  const { ok, status, body } = await response;
  if (!ok || !body) throw new Error(`${name}: ${status}`);
  const reader = body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/**
 * The page may still be arriving, and a piece is whole only once something comes after it.
 * @param {Part} part
 */
async function* embedded({ name }) {
  for (;;) {
    const piece = document.querySelector("template");
    if (document.readyState === "loading" && !piece?.nextElementSibling) {
      await moreOfThePage();
    } else if (piece?.dataset.part === name) {
      piece.remove();
      yield piece.content.textContent;
    } else {
      return;
    }
  }
}

/** @returns {Promise<void>} */
function moreOfThePage() {
  return new Promise((resolve) => {
    const done = () => {
      observer.disconnect();
      document.removeEventListener("readystatechange", done);
      resolve();
    };
    const observer = new MutationObserver(done);
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", done);
  });
}
