// Gets the console and the cartridges, from inside the page or from beside it, and has a worker unpack them.
// A module would not run until nearly all of the page had been read, so this is a plain script.

/* exported loader */
const loader = (() => {
  const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Promise<Omit<Kit, "address">>} */
  const unpacked = askAWorker(["unpacking"], everyPiece());
  // `main.js` tells of a failure, once it runs.
  unpacked.catch(() => {});
  return { askAWorker, unpacked };

  /**
   * @template T
   * @param {string[]} scripts The ids of the page's elements that the worker is made of.
   * @param {Iterable<unknown> | AsyncIterable<unknown>} messages
   * @param {number} [patience]
   * @returns {Promise<T>}
   */
  async function askAWorker(scripts, messages, patience) {
    const source = scripts.map((id) => find(id).textContent).join(";\n");
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(url);
    const send = async () => {
      for await (const message of messages) worker.postMessage(message);
    };
    let timer = 0;
    /** @type {Promise<T>} */
    const answered = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => ("answer" in data ? resolve(data.answer) : reject(new Error(data.failure)));
      worker.onerror = ({ message }) => reject(new Error(message));
      if (patience) timer = setTimeout(() => reject(new Error("it took too long")), patience);
      send().catch(reject);
    });
    return answered.finally(() => {
      clearTimeout(timer);
      worker.terminate();
      URL.revokeObjectURL(url);
    });
  }

  /** @returns {AsyncGenerator<Piece>} */
  async function* everyPiece() {
    /** @type {Contents} */
    const { parts, delivery } = JSON.parse(find("contents").textContent);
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
        find("progress").setAttribute("value", String((0.9 * arrived) / total));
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
})();
