// Gets the console and the cartridges, from inside the page or from beside it.

import { showProgress } from "#cover";
import { contents } from "#document";
import { askAWorker } from "#errands";

const total = contents.parts.reduce((sum, part) => sum + part.size, 0);
let arrived = 0;

/** @returns {Promise<Kit>} */
export async function loadTheKit() {
  const parts = contents.isASite ? await Promise.all(contents.parts.map(download)) : contents.parts.map(takeOut);
  showProgress(0.75);
  /** @type {Omit<Kit, "address">} */
  const unpacked = await askAWorker(["unpacking"], parts);
  showProgress(0.9);
  return { ...unpacked, address: location.pathname.replace(/index\.html$/, "") };
}

/**
 * @param {Part} part
 * @returns {Promise<Arrived>}
 */
async function download(part) {
  const { ok, status, body } = await fetch(part.url);
  if (!ok || !body) throw new Error(`${part.name}: ${status}`);
  const counter = new TransformStream({
    transform(bytes, controller) {
      arrived += bytes.length;
      showProgress((0.75 * arrived) / total);
      controller.enqueue(bytes);
    },
  });
  return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
}

/**
 * @param {Part} part
 * @returns {Arrived}
 */
function takeOut({ name, size }) {
  const pieces = Array.from(document.getElementsByTagName("template")).filter(({ dataset }) => dataset.part === name);
  pieces.forEach((piece) => piece.remove());
  return { text: pieces.map(({ content }) => content.textContent).join(""), size };
}
