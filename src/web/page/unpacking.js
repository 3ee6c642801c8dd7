// Unpacks and compiles the console, in a worker, so that the page can go on showing its progress.

addEventListener("message", async (/** @type {MessageEvent<Arrived[]>} */ { data }) => {
  try {
    const [unpacker, packed, cartridges] = data.map((part) => ("text" in part ? fromBase85(part.text, part.size) : part));
    postMessage({ answer: { module: await WebAssembly.compile(await unpack(packed, unpacker)), cartridges } });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {Uint8Array<ArrayBuffer>} unpacker
 */
async function unpack(packed, unpacker) {
  /** @typedef {{ memory: WebAssembly.Memory, room_for(length: number): number, unpack(length: number): number }} Unpacker */
  const { memory, room_for, unpack } = /** @type {Unpacker} */ ((await WebAssembly.instantiate(unpacker)).instance.exports);
  // LZMA's header has it after five bytes of settings.
  const length = new DataView(packed.buffer).getUint32(5, true);
  const room = room_for(packed.length);
  new Uint8Array(memory.buffer).set(packed, room);
  const place = unpack(length);
  if (!place) throw new Error("the page is damaged");
  return new Uint8Array(memory.buffer, place, length);
}

/**
 * As `cli/export/page.rs` writes it.
 * @param {string} text
 * @param {number} size
 */
function fromBase85(text, size) {
  const [letters, numbers] = [new TextEncoder().encode(text), new Uint32Array(Math.ceil(size / 4))];
  if (letters.length !== 5 * numbers.length) throw new Error("the page is not whole");
  for (let index = 0; index < numbers.length; index++) {
    let number = 0;
    for (let at = 5 * index + 4; at >= 5 * index; at--) {
      number = (Math.imul(number, 85) + letters[at] - (letters[at] > 60 ? 40 : 39)) | 0;
    }
    numbers[index] = number;
  }
  return new Uint8Array(numbers.buffer, 0, size);
}
