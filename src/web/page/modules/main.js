// Loads the console, and connects it to the browser's devices.

import { showFailure, showProgress, uncover } from "#cover";
import { connectTheDisk } from "#disk";
import { addressOfThePage, canvas, contents, idInTheAddress } from "#document";
import { sendOnAnErrand } from "#errands";
import { connectTheKeyboard } from "#keyboard";
import { keptFiles } from "#library";
import { Loop } from "#loop";
import { Opener, contentsOf } from "#opening";
import { connectThePads } from "#pads";
import { connectThePointer } from "#pointer";
import { connectTheReader } from "#reader";
import { connectTheScreen } from "#screen";
import { connectTheSpeaker } from "#speaker";
import { connectTheTable, loadTheTable } from "#table";
import { connectTheWindow } from "#window";

const loading = loader.unpacked.then((unpacked) => ({ ...unpacked, address: addressOfThePage() }));

window.glasshouse = {
  async run(script, { cartridge = idInTheAddress() || undefined, seed } = {}) {
    const errand = { script: String(script), cartridge, seed: seed?.toString() };
    return sendOnAnErrand({ ...(await loading), files: await keptFiles(), errand });
  },
};

start().catch((error) => showFailure(contents.delivery === "one-file" ? "notWhole" : "notLoaded", error));

async function start() {
  const [kit, files, table] = await Promise.all([loading, keptFiles(), loadTheTable()]);
  await wasm_bindgen({ module_or_path: kit.module });
  wasm_bindgen.setUp(kit.cartridges, kit.address);
  (await contentsOf(files)).forEach(([path, bytes]) => wasm_bindgen.addFile(path, bytes));
  showProgress(1);

  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("this browser cannot draw");
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const density = matchMedia("(pointer: coarse)").matches ? devicePixelRatio : undefined;
  const network = table?.networkThat(() => loop.give(() => {}));
  /** @type {Loop} */
  const loop = new Loop(new wasm_bindgen.Page(context, idInTheAddress(), [...navigator.languages], seed, density, network));
  const opener = new Opener(loop, kit, files);
  uncover();
  connectTheScreen(loop);
  connectTheKeyboard(loop);
  connectThePointer(loop);
  connectThePads(loop);
  connectTheSpeaker(loop);
  connectTheDisk(loop, (name, choice) => opener.open(name, choice));
  connectTheReader(loop);
  connectTheWindow(loop);
  if (table) connectTheTable(loop, table);
  loop.drawAFrame(Infinity);
  performance.mark("first picture");

  if (contents.delivery === "site") await keepForOffline().catch((error) => console.warn(error));
}

/** It fails where a browser allows no service worker, as in some frames and private windows. */
async function keepForOffline() {
  await navigator.serviceWorker?.register("service-worker.js");
  // Some browsers ask the player about this, so it waits until they have installed the site.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}
