// `glasshouse.run` in a page, held to the desktop's `run`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { glasshouse, launch, open, pageOf, visitor } from "./rig.js";

const browser = await launch();
after(() => browser.close());
const page = await open(await visitor(browser), pageOf());
const ids = glasshouse(["list"]).trim().split("\n").map((line) => line.split(/\s/)[0]);

function inThePage(script, options) {
  return page.evaluate(([script, options]) => window.glasshouse.run(script, options), [script, options]);
}

async function assertTheSame(cartridge, script, seed) {
  const [ours, desktops] = [
    inThePage(script, { cartridge, seed }),
    glasshouse(["run", cartridge, `--seed=${seed}`], script),
  ];
  assert.ok(desktops.startsWith('{"tick":'));
  assert.equal(await ours, desktops);
}

function mashing(seed) {
  const buttons = ["up", "down", "left", "right", "a", "a", "a", "b"];
  const next = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const round = () =>
    `${Array.from({ length: 12 }, () => `press ${buttons[next(8)]}\nwait ${next(30)}\n`).join("")}look\n`;
  return `press game-a\n${round()}save it.json\n${round()}${round()}load it.json\n${round()}rewind 20\n${round()}`;
}

for (const id of ids) {
  test(`${id} looks the same to the byte under random presses`, () =>
    assertTheSame(id, mashing(id.length), 2n ** 63n + 7n));
}

for (const id of ["cat-arena", "evolution", "kite-hill", "robot-killer-arena"]) {
  test(`bots play the same whole game of ${id}`, () =>
    assertTheSame(id, "# run: --set seats=easy,normal --language ru\nlook\n", 5));
}

test("the story is the same from its beginning to its end", () => {
  return assertTheSame(
    "buzios",
    `${glasshouse(["solve", "buzios"]).replace(/^move .*$/gm, "$&\nlook")}\nexpect over true\n`,
    0,
  );
});

test("both options may be left out, and the game on show is not disturbed", async () => {
  const before = await page.textContent("#reader");
  assert.equal(
    await inThePage("press game-a\nwait 300\nlook"),
    glasshouse(["run", ids[0]], "press game-a\nwait 300\nlook"),
  );
  assert.equal(await page.textContent("#reader"), before);
});

test("a script that fails says where and why", async () => {
  await assert.rejects(inThePage("wait 1\npress lefy"), /script:2: .*`lefy`/);
  await assert.rejects(inThePage("look", { cartridge: "green-hose" }), /green-house/);
  await assert.rejects(inThePage("look", { seed: -1 }), /the seed `-1`/);
});
