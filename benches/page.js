// The exported page in a headless Chromium. It exits with 1 if a target is missed.
// usage: scripts/build-web && cargo build && node benches/page.js

import { statSync } from "node:fs";

import { PHONE, launch, pageOf, reloadWith, says, visitor } from "../tests/web/rig.js";

const LAUNCHES = Number(process.env.LAUNCHES ?? 5);
const SECONDS_OF_PLAY = 15;
const SECONDS_OF_BOTS = 25;
const SLOWED = 4;
/** In milliseconds: three frames, and what their clock may be out by. */
const LATE = 50.2;

const browser = await launch();
const isLate = (gap) => gap >= LATE;
const median = (values) => [...values].sort((one, other) => one - other)[values.length >> 1];

function report(what, measured, unit, limit) {
  const isMissed = limit !== undefined && measured >= limit;
  console.log(`${what}: ${measured.toFixed(2)} ${unit}${limit ? ` (target: under ${limit}${isMissed ? ", MISSED" : ""})` : ""}`);
  if (isMissed) process.exitCode = 1;
}

/** Opens a page with its thread slowed, and measures something there. */
async function inAPage(id, options, rate, measure) {
  const context = await visitor(browser, options);
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.goto(pageOf(id));
  await page.waitForFunction(() => performance.getEntriesByName("first picture").length, null, { polling: 500 });
  return measure(page, tools).finally(() => context.close());
}

async function firstPicture(options, rate) {
  const times = [];
  while (times.length < LAUNCHES) {
    const read = (page) => page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime / 1000);
    times.push(await inAPage("green-house", options, rate, read));
  }
  return median(times);
}

/** Notes each gap between frames. It asks for every frame, so that none is missed. */
function watch(page) {
  return page.evaluate(() => {
    window.gaps = [];
    let last;
    requestAnimationFrame(function note(now) {
      if (last) window.gaps.push(now - last);
      last = now;
      requestAnimationFrame(note);
    });
  });
}

/** Taps about the foot of the screen, where the buttons are, and reads the ticks from the game that is kept. */
async function play(page, tools) {
  const tick = () =>
    page.evaluate(async () => {
      dispatchEvent(new Event("pagehide"));
      const packed = Uint8Array.from(atob(localStorage["glasshouse/1/saves/green-house/resume.json"]), (it) => it.charCodeAt(0));
      const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
      return (await new Response(stream).json()).tick;
    });
  await page.touchscreen.tap(205, 598);
  await says(page, /Score/);
  await page.waitForTimeout(1500);
  const first = await tick();
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await page.getByRole("button", { name: "Resume" }).dispatchEvent("click");
  const start = await page.evaluate(() => performance.now());
  await page.waitForTimeout(1000);
  await watch(page);
  for (let presses = 0, until = Date.now() + 1000 * SECONDS_OF_PLAY; Date.now() < until; presses++) {
    const [x, y] = [[50, 732], [170, 732], [330, 732], [110, 672], [110, 792]][presses % 5];
    await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(90);
    await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(160);
  }
  const [gaps, end] = await page.evaluate(() => [window.gaps, performance.now()]);
  return { gaps, rate: (1000 * ((await tick()) - first)) / (end - start) };
}

/** The longest that a search takes, in seconds, and the frames after the first second, while bots play on show. */
async function gameOfBots(page, id, level) {
  await reloadWith(page, id, { menus: "off", seats: Array(id === "cat-arena" ? 2 : 4).fill(level).join(), pace: "fast" });
  await watch(page);
  await page.evaluate(() => {
    const { prototype } = wasm_bindgen.Page;
    const [work, spells] = [prototype.work, (window.spells = [])];
    let since;
    prototype.work = function () {
      const [start, hasWorked] = [performance.now(), work.call(this)];
      if (!hasWorked && since) spells.push((start - since) / 1000);
      since = hasWorked ? (since ?? start) : undefined;
      return hasWorked;
    };
  });
  await page.waitForTimeout(1000 * SECONDS_OF_BOTS);
  if ((await page.getByRole("log").locator("p").count()) < 5) throw new Error(`the bots of ${id} did not play`);
  return page.evaluate(() => ({ longest: Math.max(...window.spells), gaps: window.gaps.slice(60) }));
}

report("Green House as one file", statSync(new URL(pageOf("green-house"))).size / 1e6, "MB", 5);
const desktop = { viewport: { width: 1280, height: 720 } };
const upright = { viewport: { width: 820, height: 1100 } };
report("first picture at 820x1100", await firstPicture(upright, 1), "s");
report("the same, slowed", await firstPicture(upright, SLOWED), "s", 2.5);
report("the same at 1280x720, slowed", await firstPicture(desktop, SLOWED), "s", 2.5);
report("the same on a phone, slowed", await firstPicture(PHONE, SLOWED), "s", 2.5);
const { gaps, rate } = await inAPage("green-house", PHONE, SLOWED, play);
report("in play on a phone, slowed", rate, "ticks a second");
if (rate < 59) process.exitCode = 1;
report(`the longest of its ${gaps.length} frames, of which ${gaps.filter(isLate).length} were late`, Math.max(...gaps), "ms", LATE);
for (const id of ["cat-arena", "evolution", "robot-killer-arena", "kite-hill"]) {
  const { longest, gaps } = await inAPage(id, desktop, 1, (page) => gameOfBots(page, id, "hard"));
  report(`${id}: the longest move of \`hard\``, longest, "s", 1);
  report(`${id}: the longest frame meanwhile`, Math.max(...gaps), "ms");
}
for (const id of ["cat-arena", "evolution", "robot-killer-arena", "kite-hill"]) {
  const { gaps } = await inAPage(id, PHONE, SLOWED, (page) => gameOfBots(page, id, "easy"));
  const late = `${gaps.filter(isLate).length} of ${gaps.length} were late`;
  report(`${id} on a phone, slowed: the longest frame; ${late}`, Math.max(...gaps), "ms", LATE);
}
await browser.close();
