// The browser's store: two tabs, no room, no leave, what a release left in it, and saves as files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  ROOT,
  choose,
  eventually,
  folder,
  glasshouse,
  launch,
  open,
  pageOf,
  reload,
  says,
  stored,
  visitor,
} from "./rig.js";

const browser = await launch();
after(() => browser.close());

async function someone(t, prepare, argument) {
  const context = await visitor(browser);
  t.after(() => context.close().then(() => assert.deepEqual(context.errors, [])));
  if (prepare) await context.addInitScript(prepare, argument);
  return context;
}

async function playAndPause(page) {
  await page.keyboard.press("1");
  await says(page, /Score/i);
  await page.keyboard.press("Escape");
  await says(page, "Paused");
}

test("two tabs each keep their game", async (t) => {
  const context = await someone(t);
  const [first, second] = [await open(context, pageOf("green-house")), await open(context, pageOf("green-house"))];
  await playAndPause(first);
  const firsts = await eventually(() => stored(second, "saves/green-house/resume.json"));
  await playAndPause(second);
  assert.notEqual(await eventually(() => stored(first, "saves/green-house/slot-1.json")), firsts);
  assert.equal(await stored(second, "saves/green-house/resume.json"), firsts);
});

test("a full store is told of, and keeps what it had", async (t) => {
  const page = await open(await someone(t), pageOf("green-house"));
  await playAndPause(page);
  const kept = await eventually(() => stored(page, "saves/green-house/resume.json"));
  await page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size >= 1; count++) {
      try {
        localStorage.setItem(`junk${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await choose(page, /^Save$/, /^1/);
  await says(page, "storage is full");
  assert.equal(await stored(page, "saves/green-house/resume.json"), kept);
});

test("a forbidden store is told of, and the game still plays", async (t) => {
  const forbid = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    ["localStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get }));
  };
  const page = await open(await someone(t, forbid), pageOf("green-house"));
  await says(page, "does not let the page keep saves");
  await page.keyboard.press("1");
  await says(page, /Score/i);
});

test("a store of version 1 opens whole", async (t) => {
  const store = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/browser-store-1.json"), "utf8"));
  const fill = (store) => location.protocol === "file:" && Object.assign(localStorage, store);
  const page = await open(await someone(t, fill, store), pageOf("green-house"));
  await choose(page, "Continue", "Menu", /^Load$/, /^1 /, /^Load$/);
  await says(page, "Loaded");
  await choose(page, "Settings");
  assert.equal(await page.getByRole("switch", { name: "High contrast" }).getAttribute("aria-checked"), "true");
});

test("a damaged save is set aside, and the next is kept", async (t) => {
  const page = await open(await someone(t), pageOf("green-house"));
  await page.evaluate(() => localStorage.setItem("glasshouse/1/saves/green-house/resume.json", "%%%"));
  await reload(page);
  await says(page, "resume.json");
  await page.keyboard.press("1");
  await eventually(() => stored(page, "saves/green-house/resume.json.damaged-1"));
  assert.ok(JSON.parse(await eventually(() => stored(page, "saves/green-house/resume.json"))).tick > 0);
});

test("a save goes from the desktop to a page, and back", async (t) => {
  const there = glasshouse(["run", "green-house"], "press game-a\nwait 900\npress left\nsave desktop.json\nlook\n");
  const page = await open(await someone(t), pageOf("green-house"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Menu", /^Load$/, /file/)]);
  await chooser.setFiles(join(folder, "desktop.json"));
  await says(page, "Loaded");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, /^Save$/, /file/)]);
  await download.saveAs(join(folder, "page.json"));
  const [before, now] = [there, glasshouse(["run", "green-house"], "load page.json\nlook\n")].map((look) =>
    JSON.parse(look),
  );
  assert.deepEqual([now.tick, now.lit, now.state], [before.tick, before.lit, before.state]);
});
