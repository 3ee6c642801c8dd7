// Gets the console and the cartridges, from inside the page or from beside it.

import { showProgress } from "#cover";
import { contents } from "#document";

const total = contents.parts.reduce((sum, part) => sum + part.size, 0);
let arrived = 0;

/** @returns {Promise<Kit>} */
export async function loadTheKit() {
  const [program, cartridges] = await Promise.all(contents.parts.map(open));
  const unpacked = program.pipeThrough(new DecompressionStream("gzip"));
  const [module, zip] = await Promise.all([
    WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } })),
    new Response(cartridges).arrayBuffer(),
  ]);
  return { module, cartridges: new Uint8Array(zip), address: location.pathname.replace(/index\.html$/, "") };
}

/**
 * @param {Part} part
 * @returns {Promise<ReadableStream<BufferSource>>}
 */
async function open(part) {
  const counter = new TransformStream({
    transform(bytes, controller) {
      arrived += bytes.length;
      showProgress((0.9 * arrived) / total);
      controller.enqueue(bytes);
    },
  });
  if (!contents.isASite) return embedded(part).pipeThrough(counter);
  const { ok, status, body } = await fetch(part.url);
  if (!ok || !body) throw new Error(`${part.name}: ${status}`);
  return body.pipeThrough(counter);
}

/**
 * @param {Part} part
 * @returns {ReadableStream<Uint8Array>}
 */
function embedded({ name }) {
  const pieces = Array.from(document.querySelectorAll(`[data-part="${name}"]`));
  return new ReadableStream({
    async pull(controller) {
      const piece = pieces.shift();
      if (!piece) return controller.close();
      const decoded = await fetch(`data:;base64,${piece.textContent}`);
      piece.remove();
      controller.enqueue(new Uint8Array(await decoded.arrayBuffer()));
    },
  });
}
