// Cartridges that are not bundled: exported by their author, or opened from the player's disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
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
  serve,
  stored,
  visitor,
} from "./rig.js";

const browser = await launch();
after(() => browser.close());

async function visiting(t, address, options) {
  const context = await visitor(browser, { offline: true, ...options });
  t.after(() => context.close().then(() => assert.deepEqual(context.errors, [])));
  return open(context, address);
}

/** Makes a cartridge, with another title and id. */
function author(name, title, id = name) {
  glasshouse(["new", name]);
  const manifest = join(folder, name, "cartridge.toml");
  const edited = readFileSync(manifest, "utf8").replace(/^title = .*/m, () => `title = '''${title}'''`);
  writeFileSync(manifest, edited.replace(/^id = .*/m, `id = "${id}"`));
  return `./${name}`;
}

async function pick(page, ...names) {
  await page.setInputFiles("#picker", names.map((name) => join(folder, name)));
}

const isCalled = (page, title) => eventually(async () => (await page.title()).includes(title));

test("a title that looks like markup stays text", async (t) => {
  const title = `</title><img src=x onerror=alert(1)>"{{pieces}}<!--`;
  glasshouse(["export", author("rude", title), "-o", "rude.html"]);
  const page = await visiting(t, `file://${folder}/rude.html`);
  assert.equal(await page.textContent("h1"), title);
  await choose(page, "Menu", "Shelf");
  await says(page, "<img src=x");
  assert.equal(await page.locator("img").count(), 1);
});

test("a stranger's game with a bundled id has saves of its own", async (t) => {
  glasshouse(["export", author("impostor", "Impostor", "green-house"), "-o", "impostor.html"]);
  const page = await visiting(t, `file://${folder}/impostor.html`);
  await page.keyboard.press("ArrowLeft");
  await eventually(() => stored(page, "saves/green-house.added/resume.json"));
  assert.equal(await stored(page, "saves/green-house/resume.json"), undefined);
});

test("a cartridge from the disk plays, and is on the shelf after a reload", async (t) => {
  glasshouse(["pack", author("guest", "A Guest"), "-o", "guest.zip"]);
  const page = await visiting(t, pageOf("green-house"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Menu", "Shelf", "Open")]);
  await chooser.setFiles(join(folder, "guest.zip"));
  await isCalled(page, "A Guest");
  await eventually(() =>
    page.evaluate(async () => (await import("#library")).keptFiles().then((files) => files.length)),
  );
  await eventually(() => stored(page, "saves/guest.added/resume.json"));
  await reload(page);
  await isCalled(page, "A Guest");
  await says(page, "Continue");
  await choose(page, "Shelf", "Green House");
  await isCalled(page, "Green House");
  await choose(page, "Menu", "Shelf", "A Guest");
  await isCalled(page, "A Guest");
  await choose(page, "Shelf", "Remove");
  await says(page, "Remove which?");
  await choose(page, "A Guest");
  await eventually(() => page.evaluate(async () => (await (await import("#library")).keptFiles()).length === 0));
});

test("a MAME set plays from the disk, and as an export", async (t) => {
  glasshouse(["new", "chip", "--core", "sm5xx"]);
  glasshouse(["pack", "chip", "--for", "mame", "-o", "gnw_dkjr.zip"]);
  const page = await visiting(t, pageOf("green-house"));
  await pick(page, "gnw_dkjr.zip");
  await isCalled(page, "Donkey Kong Jr");

  const [exported, script] = [await visiting(t, pageOf("gnw_dkjr.zip")), "wait 90\npress game-a\nwait 200\nlook\n"];
  assert.equal(
    await exported.evaluate((it) => window.glasshouse.run(it), script),
    glasshouse(["run", "gnw_dkjr.zip"], script),
  );
});

test("a file that is no cartridge is refused by name, and the game goes on", async (t) => {
  writeFileSync(join(folder, "broken.zip"), "PK\x03\x04 and no more");
  const page = await visiting(t, pageOf("green-house"));
  await pick(page, "broken.zip");
  await says(page, "broken.zip");
  await isCalled(page, "Green House");
});

test("a script that calls itself for ever meets the desktop's limit, and the page goes on", async (t) => {
  const cartridge = author("deep", "Deep");
  const scripts = readdirSync(join(folder, cartridge), { recursive: true }).filter((name) => name.endsWith(".rhai"));
  const hook =
    "fn on_release(button) { if button == `up` { deeper(0) } } " +
    "fn deeper(n) { [#{ it: 1 + (2 * deeper(n + 1)) }].len() }";
  appendFileSync(join(folder, cartridge, scripts[0]), `\n${hook}\n`);
  execFileSync("python3", ["-m", "zipfile", "-c", "deep.zip", "deep"], { cwd: folder });
  const page = await visiting(t, pageOf("green-house"));
  await pick(page, "deep.zip");
  await isCalled(page, "Deep");
  await page.keyboard.press("ArrowUp");
  await says(page, /\.rhai:\d+ .*more than 32 deep/);
  await choose(page, "Menu", "Shelf");
});

test("a folder that is dropped on a site plays", async (t) => {
  const [cartridge, server] = [author("dropped", "Dropped"), await serve()];
  t.after(server.stop);
  const page = await visiting(t, `${server.address}/${basename(pageOf("green-house"))}`, { offline: false });
  const tools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, cartridge)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await tools.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  await isCalled(page, "Dropped");
});

test("two pupils' games with one id and title keep their saves apart, even through an edit", async (t) => {
  const context = (await visiting(t, pageOf("green-house"))).context();
  for (const [pupil, edit] of [["ana", "1"], ["bia", "2"], ["ana", "3"]]) {
    if (edit !== "3") author(pupil, "My Game", "my-game");
    appendFileSync(join(folder, pupil, "main.rhai"), `// ${edit}\n`);
    glasshouse(["export", pupil, "-o", `${pupil}.html`]);
    const page = await open(context, `file://${folder}/${pupil}.html`);
    await page.keyboard.press("ArrowLeft");
    const saves = () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => /my-game.*resume/.test(key)).length);
    await says(page, edit === "3" ? "Continue" : "Catch the apples");
    await eventually(async () => (await saves()) === (edit === "1" ? 1 : 2));
    await page.close();
  }
});

test("an arena is picked from the disk, and is still there after a reload", async (t) => {
  const sandpit = readFileSync(join(ROOT, "roms/robot-killer-arena/arenas/sandpit.txt"), "utf8");
  writeFileSync(join(folder, "mine.txt"), sandpit.replace("{ arena-sandpit }", "Ana's Pit"));
  const page = await visiting(t, pageOf("robot-killer-arena"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Menu", /^Options/, /^Arena/)]);
  await chooser.setFiles(join(folder, "mine.txt"));
  await says(page, "Arena: Ana's Pit");
  await eventually(() => stored(page, "options/robot-killer-arena.json"));
  await reload(page);
  await says(page, "Arena: Ana's Pit");
});
