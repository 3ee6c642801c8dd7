// One file, opened from the disk with the network off, and played with each kind of device.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import { choose, eventually, launch, open, pageOf, ready, reload, reloadWith, says, stored, visitor } from "./rig.js";

const browser = await launch();
after(() => browser.close());

async function playing(t, id, { prepare, ...options } = {}) {
  const context = await visitor(browser, { offline: true, ...options });
  t.after(() => context.close().then(() => assert.deepEqual(context.errors, [])));
  if (prepare) await context.addInitScript(prepare);
  return open(context, pageOf(id));
}

const keptGame = async (page) => JSON.parse((await stored(page, "saves/green-house/resume.json")) ?? "null");

test("Green House is one file of under 5 MB", () => {
  assert.ok(statSync(new URL(pageOf("green-house"))).size < 5e6);
});

test("keys play it, the first press sounds, a reload comes back to the game, and nothing is fetched", async (t) => {
  const page = await playing(t, "green-house", {
    prepare: () => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.isHeard ||=
          this.context.state === "running" && this.buffer.getChannelData(0).some((it) => Math.abs(it) > 0.01);
        start.call(this, when);
      };
    },
  });
  const before = await page.screenshot();
  await page.keyboard.press("1");
  await page.waitForFunction(() => window.isHeard);
  await page.keyboard.press("ArrowLeft");
  await eventually(() => keptGame(page));
  assert.notDeepEqual(await page.screenshot(), before);

  const earlier = await keptGame(page);
  await page.keyboard.press("ArrowLeft");
  await reload(page);
  await says(page, "Continue");
  assert.ok((await keptGame(page)).tick > earlier.tick, "the game was kept as the page went");
  assert.deepEqual(
    page.context().requests.filter((url) => !/^(data|blob):/.test(url) && !url.startsWith(pageOf("green-house"))),
    [],
  );
});

test("the mouse opens the menu, and chooses from it", async (t) => {
  const page = await playing(t, "green-house");
  await page.mouse.click(320, 360, { button: "right" });
  await says(page, "Paused");
  await page.mouse.move(200, 360, { steps: 3 });
  await page.waitForFunction(() => document.querySelector("canvas").style.cursor === "pointer");
  await page.mouse.click(200, 360);
  await page.waitForFunction(() => document.querySelector("#reader h2").textContent !== "Paused");
});

test("a pad plays, is named in hints, and pauses the game when it is lost", async (t) => {
  const page = await playing(t, "green-house");
  await page.evaluate(() => {
    const id = "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)";
    window.pads = [
      null,
      { index: 1, id, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) },
    ];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event("gamepadconnected"));
  });
  await says(page, "Wireless Controller is connected");
  await page.evaluate(() => (window.pads[1].buttons[9].pressed = true));
  await eventually(() => keptGame(page));
  await page.evaluate(() => (window.pads = []));
  await says(page, "Paused");
});

test("a hidden tab pauses its game, and then asks for no frame and no timer", async (t) => {
  const page = await playing(t, "green-house");
  await page.keyboard.press("1");
  await eventually(() => keptGame(page));
  const asked = await page.evaluate(async () => {
    const [wait, calls] = [setTimeout.bind(window), []];
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    setHidden(true);
    await new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later)));
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      window[name] = new Proxy(window[name], { apply: (call, _, words) => calls.push(name) && call(...words) });
    }
    await new Promise((later) => wait(later, 1500));
    const whileHidden = [...calls];
    setHidden(false);
    return whileHidden;
  });
  assert.deepEqual(asked, []);
  await says(page, "Paused");
});

test("it speaks the browser's language, and keeps another that is chosen", async (t) => {
  const page = await playing(t, "green-house", { locale: "pt-BR" });
  assert.equal(await page.getAttribute("html", "lang"), "pt");
  await choose(page, "Menu", /^(Ajustes|Configura)/, /^Idioma: Próximo/);
  await page.waitForFunction(() => document.documentElement.lang !== "pt");
  const chosen = await page.getAttribute("html", "lang");
  await eventually(async () => (await stored(page, "settings.toml"))?.includes(`language = "${chosen}"`));
  await reload(page);
  assert.equal(await page.getAttribute("html", "lang"), chosen);
});

test("a name is typed, accents and all", async (t) => {
  const page = await playing(t, "green-house");
  await choose(page, "Menu", "Shelf", /^Playing: Player/, "Add a player");
  await page.locator("#typing:focus").waitFor({ state: "attached" });
  await page.keyboard.type("Joãox");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  assert.equal(JSON.parse(await eventually(() => stored(page, "players/2/player.json"))).name, "João");
});

test("bots play, and the log reaches a screen reader", async (t) => {
  const page = await playing(t, "cat-arena");
  await reloadWith(page, "cat-arena", { menus: "off", seats: "hard,hard", pace: "fast" });
  await page.getByRole("log").locator("p").nth(4).waitFor({ state: "attached" });
});

test("a story's dialogue reaches a screen reader", async (t) => {
  const page = await playing(t, "buzios");
  await eventually(async () => {
    await page.keyboard.press("Space");
    return /\w+: \w+ \w+ \w+/.test(await page.textContent("#reader div[lang]"));
  });
});

test("it plays in a frame that has no address", async (t) => {
  const page = await playing(t, "green-house");
  const html = readFileSync(new URL(pageOf("green-house")), "utf8");
  await page.goto("about:blank");
  await page.evaluate(
    (srcdoc) => document.body.append(Object.assign(document.createElement("iframe"), { srcdoc })),
    html,
  );
  const frame = await ready(await (await page.waitForSelector("iframe")).contentFrame());
  await frame.getByRole("button", { name: "Menu" }).press("Enter");
  await says(frame, "Paused");
});
