// Opens what the player has chosen from their disk. A worker tries it first, and what passes is kept.

import { MOST_FILES } from "#disk";
import { sendOnAnErrand } from "#errands";
import { discard, keep } from "#library";

const CHOSEN = "/chosen";
const MOST_BYTES = 256e6;
/** In milliseconds. A cartridge within the limits takes a few seconds on a slow phone. */
const PATIENCE = 60_000;

export class Opener {
  #loop;
  #kit;
  /** Those that the console has now, which a new set may need: its parent, or its artwork. */
  #files;

  /**
   * @param {import("#loop").Loop} loop
   * @param {Kit} kit
   * @param {Placed[]} files
   */
  constructor(loop, kit, files) {
    this.#loop = loop;
    this.#kit = kit;
    this.#files = files;
    loop.followers.push((_, { discarded }) => discarded.forEach((place) => this.#discard(place)));
  }

  /** @param {string} place */
  #discard(place) {
    const gone = within(place, this.#files);
    this.#files = this.#files.filter((file) => !gone.includes(file));
    // A browser that forbids it has kept no copy.
    discard(place).catch((error) => console.warn(error));
  }

  /**
   * @param {string} name
   * @param {Promise<Placed[]>} choice
   */
  async open(name, choice) {
    const { News } = wasm_bindgen;
    const report = (/** @type {wasm_bindgen.News} */ news) => this.#loop.give((page) => page.report(news, name));
    // Chromium shows no folder to a page that is itself on the disk.
    const chosen = await choice.catch(() => []);
    if (chosen.length === 0) return report(News.EmptyFolder);
    try {
      const bytes = chosen.reduce((sum, [, file]) => sum + file.size, 0);
      if (chosen.length > MOST_FILES || bytes > MOST_BYTES) return report(News.TooLarge);
      report(News.Opening);
      const { opened, hasBeenAnswered } = await this.#start(chosen.map(([path, file]) => [`${CHOSEN}/${path}`, file]));
      if (!hasBeenAnswered) report(News.ArtworkAlone);
      if (opened.length > 0) await keep(opened).catch(() => report(News.NotKept));
    } catch (error) {
      console.warn(error);
      report(News.Unreadable);
    }
  }

  /** @param {Placed[]} chosen */
  async #start(chosen) {
    // Copies, since a file may change on the disk between its trial and its use.
    const copies = await Promise.all(chosen.map(async ([path, file]) => placed(path, await file.arrayBuffer())));
    const briefing = { ...this.#kit, files: [...this.#files, ...copies], errand: { folder: CHOSEN } };
    /** @type {Sorted} */
    const { kept, start, fault } = JSON.parse(await sendOnAnErrand(briefing, PATIENCE));
    const opened = kept.map(({ from, to }) => ({
      place: to,
      files: within(from, copies).map(([path, file]) => placed(to + path.slice(from.length), file)),
    }));
    const added = opened.flatMap(({ files }) => files);
    const contents = await contentsOf([...added, ...(start ? within(start, copies) : [])]);
    const replaced = opened.flatMap(({ place }) => within(place, this.#files));
    this.#files = [...this.#files.filter((file) => !replaced.includes(file)), ...added];
    this.#loop.give((page) => {
      [CHOSEN, ...opened.map(({ place }) => place)].forEach((place) => wasm_bindgen.forget(place));
      contents.forEach(([path, bytes]) => wasm_bindgen.addFile(path, bytes));
      if (start) page.open(start);
      if (fault) page.refuse(JSON.stringify(fault));
    });
    return { opened, hasBeenAnswered: Boolean(start || fault) };
  }
}

/**
 * @param {Placed[]} files
 * @returns {Promise<[string, Uint8Array][]>}
 */
export function contentsOf(files) {
  return Promise.all(files.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]));
}

/**
 * @param {string} path
 * @param {BlobPart} contents
 * @returns {Placed}
 */
function placed(path, contents) {
  return [path, new Blob([contents])];
}

/**
 * The file at that place, or those in the folder there.
 * @param {string} place
 * @param {Placed[]} files
 */
function within(place, files) {
  return files.filter(([path]) => path === place || path.startsWith(`${place}/`));
}
