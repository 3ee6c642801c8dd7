// Unpacks and compiles the console as it arrives. This is a worker, so the page goes on loading meanwhile.

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {() => number} output
 * @property {(hasItAll: boolean) => number} unpack
 */

/** @type {ReadableStreamDefaultReader<Piece>} */
const pieces = new ReadableStream({
  start: (controller) => addEventListener("message", ({ data }) => controller.enqueue(data)),
}).getReader();

unpackEverything().then(
  (answer) => postMessage({ answer }),
  (error) => postMessage({ failure: error.message }),
);

async function unpackEverything() {
  const unpacker = /** @type {Unpacker} */ ((await WebAssembly.instantiate(await wholePart())).instance.exports);
  const plain = new ReadableStream({
    async start(controller) {
      for await (const [packed, isLast] of nextPart()) unpack(unpacker, packed, isLast, controller);
      controller.close();
    },
  });
  const module = await WebAssembly.compileStreaming(new Response(plain, { headers: { "Content-Type": "application/wasm" } }));
  return { module, cartridges: await wholePart() };
}

/**
 * @param {Unpacker} unpacker
 * @param {Uint8Array} packed
 * @param {boolean} isLast
 * @param {ReadableStreamDefaultController} plain
 */
function unpack({ memory, input, output, unpack }, packed, isLast, plain) {
  const place = input(packed.length);
  new Uint8Array(memory.buffer).set(packed, place);
  for (let length = unpack(isLast); length !== 0; length = unpack(isLast)) {
    if (length < 0) throw new Error("the page is damaged");
    plain.enqueue(new Uint8Array(memory.buffer, output(), length).slice());
  }
}

/** @returns {AsyncGenerator<[bytes: Uint8Array<ArrayBuffer>, isLast: boolean]>} */
async function* nextPart() {
  for (let left = Infinity; left > 0; ) {
    const { contents, bytesLeft } = /** @type {Piece} */ ((await pieces.read()).value);
    const bytes = typeof contents === "string" ? fromBase85(contents).subarray(0, bytesLeft) : contents;
    left = bytesLeft - bytes.length;
    yield [bytes, left <= 0];
  }
}

async function wholePart() {
  const chunks = [];
  for await (const [bytes] of nextPart()) chunks.push(bytes);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * As `cli/export/page.rs` writes it.
 * @param {string} text
 */
function fromBase85(text) {
  const letters = new TextEncoder().encode(text);
  const numbers = new Uint32Array(Math.floor(letters.length / 5));
  for (let index = 0; index < numbers.length; index++) {
    let number = 0;
    for (let at = 5 * index + 4; at >= 5 * index; at--) {
      number = (Math.imul(number, 85) + letters[at] - (letters[at] > 60 ? 40 : 39)) | 0;
    }
    numbers[index] = number;
  }
  return new Uint8Array(numbers.buffer);
}
