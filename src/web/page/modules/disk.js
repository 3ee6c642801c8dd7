// Files that the player picks or drops, and files that they download.

import { element } from "#document";

export const MOST_FILES = 8000;
/** Long enough for a browser that asks where to put a download. */
const TIME_TO_DOWNLOAD = 300_000;

/**
 * @param {import("#loop").Loop} loop
 * @param {(name: string, files: Promise<Placed[]>) => void} open Takes the first's name, and each file by its path.
 */
export function connectTheDisk(loop, open) {
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const files = Array.from(picker.files ?? []);
    if (files.length > 0) open(files[0].name, gather(files));
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []).filter(({ kind }) => kind === "file");
    // Only a folder needs its entry, and the items are gone once this returns.
    const dropped = items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? item.webkitGetAsEntry() : item.getAsFile()));
    if (dropped[0]) open(dropped[0].name, gather(dropped));
  });
  loop.followers.push((page, { wantsFiles }) => {
    if (wantsFiles) picker.click();
    const download = page.takeDownload();
    if (download) offer(...download);
  });
}

/**
 * It stops once there are too many.
 * @param {(FileSystemEntry | File | null)[]} waiting
 * @returns {Promise<Placed[]>}
 */
async function gather(waiting) {
  /** @type {Placed[]} */
  const files = [];
  for (const next of waiting) {
    if (files.length > MOST_FILES) break;
    if (next instanceof File) {
      files.push([next.name, next]);
    } else if (next?.isFile) {
      const entry = /** @type {FileSystemFileEntry} */ (next);
      files.push([entry.fullPath.slice(1), await new Promise((resolve, reject) => entry.file(resolve, reject))]);
    } else if (next?.isDirectory && !next.name.startsWith(".")) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (next).createReader();
      /** @returns {Promise<FileSystemEntry[]>} */
      const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let some = await readSome(); some.length > 0; some = await readSome()) waiting.push(...some);
    }
  }
  return files;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function offer(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD);
}
