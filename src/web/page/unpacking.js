// Unpacks the console as it arrives, and compiles it. This is a worker, so the page goes on loading meanwhile.

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {(hasItAll: boolean) => number} unpack
 * @property {() => number} finish
 * @property {() => number} output
 */

const DAMAGED = "the page is damaged";
/** Each letter's value in base 91, which begins at `!` and leaves out `&` and `<`. */
const DIGITS = Uint8Array.from({ length: 256 }, (_, code) => code - 33 - Number(code > 38) - Number(code > 60));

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
  for await (const [packed, isLast] of nextPart()) unpack(unpacker, packed, isLast);
  const length = unpacker.finish();
  if (length === 0) throw new Error(DAMAGED);
  const module = await WebAssembly.compile(new Uint8Array(unpacker.memory.buffer, unpacker.output(), length));
  return { module, cartridges: await wholePart() };
}

/**
 * @param {Unpacker} unpacker
 * @param {Uint8Array} packed
 * @param {boolean} isLast
 */
function unpack({ memory, input, unpack }, packed, isLast) {
  const place = input(packed.length);
  new Uint8Array(memory.buffer).set(packed, place);
  for (let length = unpack(isLast); length !== 0; length = unpack(isLast)) {
    if (length < 0) throw new Error(DAMAGED);
  }
}

/** @returns {AsyncGenerator<[bytes: Uint8Array<ArrayBuffer>, isLast: boolean]>} */
async function* nextPart() {
  for (let left = Infinity; left > 0; ) {
    const { contents, bytesLeft } = /** @type {Piece} */ ((await pieces.read()).value);
    const bytes = typeof contents === "string" ? fromBase91(contents).subarray(0, bytesLeft) : contents;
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
function fromBase91(text) {
  const letters = new TextEncoder().encode(text);
  const bytes = new Uint8Array(Math.floor(letters.length / 16) * 13);
  for (let [at, written, bits, count] = [0, 0, 0, 0]; written < bytes.length; at += 2) {
    bits |= (DIGITS[letters[at]] + 91 * DIGITS[letters[at + 1]]) << count;
    for (count += 13; count >= 8; count -= 8, bits >>= 8) bytes[written++] = bits;
  }
  return bytes;
}
