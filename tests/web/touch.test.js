// An upright phone, played with fingers alone. `src/frontend/touch` tests each gesture and layout; these see that a
// browser's fingers reach them.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { PHONE, eventually, folder, glasshouse, launch, open, pageOf, reload, says, stored, visitor } from "./rig.js";

const browser = await launch();
after(() => browser.close());

/** In points, on Green House's case. */
const [LEFT, RIGHT, A, GAME_A] = [[50, 732], [170, 732], [330, 732], [205, 598]];

async function phone(t, address) {
  const context = await visitor(browser, { ...PHONE, offline: true });
  t.after(() => context.close().then(() => assert.deepEqual(context.errors, [])));
  const page = await open(context, address);
  const tools = await context.newCDPSession(page);
  /** Takes the place of each finger, by its number. */
  const fingers = (type, places) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  return { page, fingers };
}

/** A cartridge with Green House's buttons, whose score says which are held. */
function buttonTester() {
  const cartridge = join(folder, "tester");
  mkdirSync(cartridge);
  const controls = ["left", "right", "up", "down", "a", "game-a", "game-b", "time", "alarm"].map(
    (it) => `${it} = "Try"`,
  );
  const manifest = [
    "format = 1",
    "id = 'tester'",
    "title = 'Tester'",
    "core = 'script'",
    "screens.main.glass = 'glass.svg'",
  ];
  const segments = "<g id='segments'><circle id='dot' r='9'/></g>";
  const worth = (button, score) => `(if held("${button}") { ${score} } else { 0 })`;
  const score = `1000 + ${worth("left", 100)} + ${worth("right", 10)} + ${worth("a", 1)}`;
  const write = (name, text) => writeFileSync(join(cartridge, name), text);
  write("cartridge.toml", [...manifest, "[controls]", ...controls].join("\n"));
  write("glass.svg", `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 96 60'>${segments}</svg>`);
  write("main.rhai", `fn start() {} fn report() { #{ score: ${score} } }`);
  return pageOf("tester");
}

test("two fingers hold two buttons, a thumb slides across the cross, and a cancelled touch lets go", async (t) => {
  const { page, fingers } = await phone(t, buttonTester());
  await fingers("touchStart", [LEFT, A]);
  await says(page, /Score 1,?101/);
  await fingers("touchMove", [RIGHT, A]);
  await says(page, /Score 1,?011/);
  await fingers("touchCancel", []);
  await says(page, /Score 1,?000/);
});

test("a game is started by a tap, a reload comes back to it, and nothing zooms or is selected", async (t) => {
  const { page, fingers } = await phone(t, pageOf("green-house"));
  await page.touchscreen.tap(...GAME_A);
  await eventually(() => stored(page, "saves/green-house/resume.json"));
  await page.touchscreen.tap(195, 300);
  await page.touchscreen.tap(195, 300);
  await fingers("touchStart", [[180, 300], [210, 300]]);
  for (const apart of [40, 80, 120]) await fingers("touchMove", [[180 - apart, 300], [210 + apart, 300]]);
  await fingers("touchEnd", []);
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())]), [1, 0, ""]);
  await reload(page);
  await says(page, "Continue");
});

test("a story is chosen from the shelf, and begun, by taps", async (t) => {
  const { page } = await phone(t, pageOf());
  await eventually(async () => {
    await page.touchscreen.tap(195, 185);
    return page.url().endsWith("#buzios");
  });
  await says(page, "Jogar em português");
  await eventually(async () => {
    await page.touchscreen.tap(195, 675);
    return (await page.getAttribute("#reader div[lang]", "lang")).startsWith("pt");
  });
});

test("a page draws the pixels that the desktop does", async (t) => {
  const { page } = await phone(t, pageOf("cat-arena"));
  glasshouse(["run", "cat-arena", "--console", "--set", "menus=on", "--touch=3", "--size", "1170x2532"], "wait 30\nscreenshot desktop.png");
  const differences = async (png) => {
    const pixelsOf = (picture) => {
      const context = new OffscreenCanvas(1170, 2532).getContext("2d");
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, 1170, 2532).data;
    };
    const desktop = pixelsOf(await createImageBitmap(new Blob([Uint8Array.fromBase64(png)])));
    // Their sines and roots may be rounded differently.
    return pixelsOf(document.querySelector("#screen")).filter((level, at) => Math.abs(level - desktop[at]) > 2).length;
  };
  const png = readFileSync(join(folder, "desktop.png"), "base64");
  await eventually(async () => (await page.evaluate(differences, png)) === 0);
});
