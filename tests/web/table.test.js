// A server's full table.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { eventually, glasshouse, invite, launch, ready, reload, says, startAServer, visitor } from "./rig.js";

const browser = await launch();
let server = await startAServer();
after(() => Promise.all([browser.close(), server.stop()]));

/** A headless browser hides no tab and shows no notification, so both are stood in for. */
function standIn() {
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  window.notified = [];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = "granted");
    constructor(title) {
      if (Notification.permission === "granted") window.notified.push(title);
    }
    close() {}
  };
}

/** Presses each key, and waits for what it does. */
async function press(page, ...keys) {
  for (const key of keys) {
    const before = await page.textContent("#reader");
    await page.keyboard.press(key);
    await eventually(async () => (await page.textContent("#reader")) !== before);
  }
}

async function endTheTurn(page) {
  await says(page, /ADA'S TURN.*Cursor on/);
  await press(page, "ArrowDown");
  while (!/Cursor on: End/.test(await page.textContent("#reader"))) await press(page, "ArrowRight");
  await page.keyboard.press("Space");
  await eventually(async () => !(await isMarked(page)));
}

const isMarked = async (page) => (await page.title()).startsWith("(1) Your turn");

test("a seat plays at the full table, hears of its turn while hidden, and outlasts reload and restart", async () => {
  const { seats } = invite(server, "robot-killer-arena", "seats=human,human");
  const context = await visitor(browser, { viewport: { width: 800, height: 540 } });
  await context.addInitScript(standIn);
  const page = await context.newPage();
  await page.goto(seats[0]);
  await page.fill("#name", "Ada");
  await page.click("#take-table");
  await page.waitForURL(/\/table#/);
  await ready(page);
  await endTheTurn(page);
  assert.equal(await page.evaluate(() => Notification.permission), "default");
  await page.getByRole("button", { name: "Notify me" }).click();

  await page.evaluate(() => window.hide(true));
  glasshouse(["run", seats[1]], "await\nmove end turn\n");
  await eventually(() => isMarked(page));
  assert.deepEqual(await page.evaluate(() => window.notified), ["Your turn in Robot Killer Arena"]);

  await reload(page);
  assert.equal(page.url(), seats[0].replace("/t#", "/table#"));
  await says(page, "Green's turn.");
  await endTheTurn(page);
  assert.deepEqual(context.errors, []);

  await page.evaluate(() => window.hide(true));
  await server.stop();
  server = await server.startAgain();
  glasshouse(["run", seats[1]], "await\nmove end turn\n");
  await eventually(() => isMarked(page));

  await page.getByRole("button", { name: "Just the hand" }).click();
  await page.waitForURL(/\/hand#/);
  await eventually(() => isMarked(page));
  assert.deepEqual(context.requests.filter((url) => url.startsWith("http") && !url.startsWith(server.front)), []);
});

test("the full table's address takes no seat for a browser that has not pressed", async () => {
  const [link] = invite(server, "robot-killer-arena").seats;
  const page = await (await visitor(browser)).newPage();
  await page.goto(link.replace("/t#", "/table#"), { waitUntil: "commit" });
  await page.locator("#take-table").waitFor();
  assert.ok(await page.getByText("You are invited to play").isVisible());
});
