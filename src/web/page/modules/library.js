// Copies of the cartridges, sets and artwork that the player has opened, in IndexedDB, so that they stay on the shelf.

/** @typedef {{ place: string, files: Placed[], openedAt: number }} Item A zip or a folder. */

const [DATABASE, VERSION, STORE] = ["glasshouse", 1, "opened"];
/** All of them are held in memory, so past this many bytes those that were opened longest ago are let go. */
const MOST_KEPT = 128e6;

/** @returns {Promise<Placed[]>} None if the browser forbids it. */
export async function keptFiles() {
  try {
    /** @type {Item[]} */
    const items = await transact("readonly", (store) => store.getAll());
    return (await Promise.all(items.map(readableFiles))).flat();
  } catch {
    return [];
  }
}

/**
 * A copy that the browser has lost must cost only itself.
 * @param {Item} item
 * @returns {Promise<Placed[]>}
 */
async function readableFiles({ files }) {
  try {
    await Promise.all(files.map(([, file]) => file.slice(0, 1).arrayBuffer()));
    return files;
  } catch {
    return [];
  }
}

/**
 * It fails if the browser's storage is full or forbidden.
 * @param {Omit<Item, "openedAt">[]} opened
 */
export async function keep(opened) {
  await transact("readwrite", (store) => {
    opened.forEach((item) => store.put({ ...item, openedAt: Date.now() }));
    const all = store.getAll();
    all.addEventListener("success", () => {
      let bytes = 0;
      for (const { place, files } of /** @type {Item[]} */ (all.result).sort((a, b) => b.openedAt - a.openedAt)) {
        bytes += files.reduce((sum, [, file]) => sum + file.size, 0);
        if (bytes > MOST_KEPT && opened.every((item) => item.place !== place)) store.delete(place);
      }
    });
    return all;
  });
}

/** @param {string} place */
export async function discard(place) {
  await transact("readwrite", (store) => store.delete(place));
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "place" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}
