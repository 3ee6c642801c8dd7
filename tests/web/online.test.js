// A server's front page and the landing page of a link.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, glasshouse, invite, launch, startAServer, visitor } from "./rig.js";

const HOSTILE = "<img src>&";

const [browser, server] = await Promise.all([launch(), startAServer()]);
after(() => Promise.all([browser.close(), server.stop()]));

async function visit(address, options, prepare) {
  const page = await (await visitor(browser, options)).newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(address);
  return page;
}

async function takeTheHand(page) {
  await page.click("#take-hand");
  await page.waitForURL(/\/hand#/);
}

const hasItsTurn = (page) => page.waitForFunction(() => document.title.startsWith("(1) Your turn"));
const linksOn = (page) => page.locator(".links input").evaluateAll((fields) => fields.map(({ value }) => value));

test("the front page opens the table that was chosen, keeps its links, and lists the turn", async () => {
  const page = await visit(server.address);
  await page.click("[data-game=evolution]");
  assert.equal(page.url(), server.front);
  await page.getByLabel("Acorn: name").fill(HOSTILE);
  assert.equal(await page.locator("#option-position").count(), 0);
  for (const seat of [3, 4, 5]) await page.selectOption(`#seat-${seat}`, "easy");
  await page.locator(".warning", { hasText: "Ember" }).waitFor();
  assert.ok(await page.isDisabled("#open"));
  await page.getByLabel("Cards").selectOption({ label: "Time to Fly" });
  await page.getByLabel("Turn limit").selectOption({ label: "3 days" });
  await page.click("#open");
  await page.getByRole("button", { name: "QR code" }).first().click();
  await page.getByRole("img", { name: "Acorn: QR code" }).waitFor();
  const links = await linksOn(page);
  assert.equal(new Set(links).size, 3);

  await page.reload();
  await page.getByRole("link", { name: "Take this seat" }).first().waitFor();
  assert.deepEqual(await linksOn(page), links);
  await page.getByRole("link", { name: "Take this seat" }).first().click();
  await page.getByText("Each turn may take 3 days").waitFor();
  assert.equal(await page.getByText("Easy bot").count(), 3);
  assert.equal(await page.textContent(".offered bdi"), HOSTILE);
  await takeTheHand(page);
  await page.goto(links[1]);
  await takeTheHand(page);

  await page.goto(server.front);
  await page.locator("#tables .waiting").waitFor();
  assert.equal(await page.title(), "(1) Your turn · Glasshouse");
  const rows = await page.locator("#tables li").allTextContents();
  assert.deepEqual(
    rows.map((row) => [row.includes(HOSTILE), row.includes("Your turn")]),
    [
      [true, true],
      [true, false],
    ],
  );
  assert.equal(await page.locator('img[src=""]').count(), 0);
  const secrets = [server.address, ...links].map((address) => address.slice(-32));
  const asked = page.context().requests.map((url) => url.split("#")[0]);
  const leaks = (url) => !url.startsWith(server.front) || secrets.some((it) => url.includes(it));
  assert.deepEqual(asked.filter((url) => !url.startsWith("data:") && leaks(url)), []);
  assert.deepEqual(page.context().errors, []);
});

test("without the key, the front page says who can open tables, in the browser's language", async () => {
  const page = await visit(`${server.front}#key=${"0".repeat(32)}`, { locale: "pt-BR" });
  await page.getByText("Só o dono deste servidor").waitFor();
  assert.ok(await page.getByText("Essa não é a chave").isVisible());
  assert.equal(await page.locator(".card").count(), 0);
});

test("a preview of a link takes no seat, a press does, and a second device is then refused", async () => {
  const { seats: [link], watch } = invite(server, "robot-killer-arena", "seats=human,human");
  const [preview, owner, watcher] = await Promise.all([visit(link), visit(link, PHONE), visit(watch)]);
  await preview.locator("#take-hand").waitFor();
  await owner.getByLabel("Your name").fill(HOSTILE);
  await takeTheHand(owner);

  await preview.reload();
  await preview.getByRole("heading", { name: "This seat is taken" }).waitFor();
  assert.equal(await preview.locator("button").count(), 0);
  await watcher.reload();
  assert.equal(await watcher.locator(".seat").first().textContent(), `Red ${HOSTILE}At the table`);
  await owner.goto(link);
  await owner.waitForURL(/\/hand#/);
});

test("a cut link and a wrong one are each explained", async () => {
  const page = await visit(`${server.front}t#00112233`);
  await page.getByText("This link has been cut short").waitFor();
  await page.goto(`${server.front}t#${"1".repeat(32)}`);
  await page.getByText("This link leads to no table").waitFor();
});

test("where storage is forbidden, the page warns first, and the seat lasts as long as the tab", async () => {
  const [link] = invite(server, "robot-killer-arena", "seats=human,human").seats;
  const forbid = () => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("!") });
  const page = await visit(link, {}, forbid);
  await page.getByText("the seat will be lost").waitFor();
  await takeTheHand(page);
  await hasItsTurn(page);
  await page.reload();
  await hasItsTurn(page);
});

test("a server with no runtime offers only the hand, and its page outlasts its being away", async () => {
  const bare = await startAServer({ flags: ["--open"], env: { GLASSHOUSE_WEB_RUNTIME: "nowhere" } });
  const page = await visit(JSON.parse(glasshouse(["invite", "robot-killer-arena", "--server", bare.front])).seats[0]);
  await page.locator("#take-hand").waitFor();
  assert.deepEqual(await page.locator("button").allTextContents(), ["Take this seat"]);
  await bare.stop();
  await page.getByText("The server cannot be reached").waitFor();
  const again = await bare.startAgain();
  await page.getByText("The server cannot be reached").waitFor({ state: "hidden" });
  await takeTheHand(page);
  await again.stop();
});
