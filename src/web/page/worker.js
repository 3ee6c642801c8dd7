// Does one errand with a console of its own, so that nothing which goes wrong here can harm the game on show.
// The bindings are put in front of this file.

addEventListener("message", async (/** @type {MessageEvent<Briefing>} */ { data }) => {
  const { module, cartridges, address, files, errand } = data;
  try {
    await wasm_bindgen({ module_or_path: module });
    wasm_bindgen.setUp(cartridges, address);
    for (const [path, file] of files) {
      wasm_bindgen.addFile(path, new Uint8Array(await file.arrayBuffer()));
    }
    const answer =
      "script" in errand
        ? wasm_bindgen.run(errand.script, errand.cartridge, errand.seed)
        : wasm_bindgen.sortOut(errand.folder);
    postMessage({ answer });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
