// The hand page on `glasshouse serve`, with Chromium's pages as the phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { PHONE, eventually, invite, launch, startAServer, visitor } from "./rig.js";
import { dice, makeAMove, playByTapping, sitDown, tap } from "./tapping.js";

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), startAServer()])));
after(() => Promise.all([browser.close(), server.stop()]));

/** A phone at that seat. It keeps all that the hand page is sent. */
async function phoneAt(link, options = {}, prepare = async () => {}) {
  const [context, frames] = [await visitor(browser, { ...PHONE, deviceScaleFactor: 1, ...options }), []];
  const keep = (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload)));
  context.on("page", (page) => page.on("websocket", (socket) => page.url().includes("/hand#") && keep(socket)));
  await prepare(context);
  const sheets = () => frames.flatMap((frame) => frame.sheet ?? []);
  return { page: await sitDown(context, link), context, frames, sheets };
}

/** It reloads after its second move, and must then be as it was. */
function playWithAReload({ page }, seed) {
  const afterAMove = async (moves) => {
    if (moves !== 2) return;
    const step = Number(await page.getAttribute("#hand", "data-step"));
    await page.reload();
    assert.ok(Number(await page.getAttribute("#hand", "data-step")) >= step);
  };
  return playByTapping(page, { seed, afterAMove });
}

async function leave(...phones) {
  for (const { context } of phones) assert.deepEqual(context.errors, []);
  await Promise.all(phones.map(({ context }) => context.close()));
}

test("robots are played to the end in Portuguese, with a watcher, and then a replay and a rematch", async () => {
  const { seats, watch } = invite(server, "robot-killer-arena", "target=5");
  const [phone, watcher] = await Promise.all([phoneAt(seats[0], { locale: "pt-BR" }), phoneAt(watch)]);
  const { page } = phone;
  assert.match(await page.title(), /^\(1\) Sua vez/);
  await page.waitForSelector(".frame img[src^='data:image/png']");
  assert.ok((await playWithAReload(phone, 1)) > 0);
  assert.match(await page.innerText(".result h2"), /venceu!/);
  assert.match(await watcher.page.innerText(".result h2"), /wins!/);
  assert.ok(watcher.sheets().every((sheet) => !sheet.is_deciding && sheet.groups.length === 0));

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Baixar o replay").tap()]);
  assert.match(readFileSync(await download.path(), "utf8"), /robot-killer-arena/);
  await page.getByRole("button", { name: "Revanche" }).tap();
  await page.waitForSelector("[data-stage=deciding]");
  await leave(phone, watcher);
});

test("cats are played to the end in Russian, on a phone that lies sideways", async () => {
  const { seats } = invite(server, "cat-arena", "lives=1");
  const phone = await phoneAt(seats[0], { locale: "ru-RU", viewport: { width: 844, height: 390 } });
  assert.ok((await playWithAReload(phone, 2)) > 2);
  assert.match(await phone.page.innerText(".result h2"), /Побеждает|победили/);
  assert.ok(
    phone.sheets().some((sheet) => sheet.prompt.move?.text.startsWith("walk") && sheet.choice.on.startsWith("hex")),
  );
  await leave(phone);
});

test("two phones play Evolution to the end, and neither is sent a card of the other's", async () => {
  const { seats } = invite(server, "evolution", "deck=half", "seats=human,human,easy,easy");
  const phones = await Promise.all(seats.slice(0, 2).map((link) => phoneAt(link)));
  const moves = await Promise.all(phones.map(playWithAReload));
  assert.ok(moves.every((count) => count > 2));
  assert.equal(await phones[0].page.innerText(".result pre"), await phones[1].page.innerText(".result pre"));

  assert.ok(secretsKept(phones[0], phones[1]) + secretsKept(phones[1], phones[0]) > 0);
  await leave(...phones);
});

/** Each trait that was only in the other's hand must be nowhere in what this phone was sent then. Gives their count. */
function secretsKept(own, other) {
  const kinds = own.frames.map((frame) => (typeof frame === "string" ? frame : Object.keys(frame)[0]));
  assert.deepEqual(kinds.filter((kind) => !["done", "tables", "welcome", "sheet", "glass"].includes(kind)), []);
  const handIn = (sheet) => sheet.groups.flatMap(({ tiles }) => tiles).filter(({ cell }) => cell.startsWith("hand"));
  const traitsIn = (part) => Array.from(JSON.stringify(part).matchAll(/traits\.([a-z-]+)/g), ([, trait]) => trait);
  // A card's rules may name other traits.
  const withoutRules = (key, value) => (key === "entries" ? value.map(({ icon, heading }) => [icon, heading]) : value);
  const nameOf = (trait) => trait.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const pattern = (trait) => new RegExp(`\\.${trait}|${nameOf(trait)}`);
  const [sheets, others, known, plays] = [own.sheets(), other.sheets(), new Set(), new Set()];
  let count = 0;
  for (const [at, sheet] of sheets.entries()) {
    // The server takes moves only of a seat's real cards, so those that it is offered on its turn are its own.
    const turn = sheets.slice(at).find((it) => it.is_deciding && handIn(it).length) ?? sheet;
    for (const { text } of sheet.news?.log ?? []) if (text.includes(" plays ")) plays.add(text);
    const held = traitsIn(others.filter(({ step }) => step === sheet.step).flatMap(handIn));
    const seen = traitsIn([handIn(turn), sheet.groups.filter(({ form }) => form === "pieces")]);
    for (const trait of seen) known.add(trait);
    for (const trait of held.filter((it) => !known.has(it) && !pattern(it).test([...plays].join()))) {
      assert.doesNotMatch(JSON.stringify(sheet, withoutRules), pattern(trait));
      count += 1;
    }
  }
  return count;
}

test("a move whose answer is lost is sent again, and counts once", async () => {
  const { seats } = invite(server, "robot-killer-arena", "seats=human,human");
  let sent = 0;
  const loseTheFirstAnswer = (context) =>
    context.routeWebSocket("**/socket", (near) => {
      const far = near.connectToServer();
      near.onMessage((message) => {
        if (JSON.parse(message).move && ++sent === 1) far.onMessage(() => near.close());
        far.send(message);
      });
    });
  const phone = await phoneAt(seats[0], {}, loseTheFirstAnswer);
  const { page } = phone;
  await tap(page, ".cards [data-state=open]");
  await tap(page, ".cards [data-state=open]:has(i[style*=discard])");
  assert.equal(await page.getAttribute("#hand", "data-step"), "1", "only Confirm plays a move");
  await tap(page, "#confirm");
  await eventually(() => sent === 2);
  await page.waitForSelector("#hand[data-step='2'][aria-busy=false]:not(.away)");
  assert.match(await page.innerText(".gauges"), /2 actions left/);
  assert.deepEqual(await page.locator(".warning").allTextContents().then((all) => all.filter(Boolean)), []);
  await leave(phone);
});

test("a phone tells of a server that is away and comes back by itself, and its menu works", async () => {
  const { seats } = invite(server, "cat-arena", "seats=human,human", "names=<b>Bo</b>,Al", "timer=600");
  const phone = await phoneAt(seats[0]);
  const { page } = phone;
  const choose = async (...names) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).tap();
  };
  assert.match(await page.innerText(".players"), /<b>Bo<\/b>/);
  await server.stop();
  await page.getByText("The server cannot be reached").waitFor();
  server = await server.startAgain();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.waitForSelector("#hand:not(.away)");
  await makeAMove(page, dice(1));
  await page.getByText("Al has not joined yet.").waitFor();

  await choose("Menu", "Let a bot play for me", "Take my seat back", "Menu", "Add a device");
  const second = await phoneAt(await page.inputValue("dialog input"));
  await choose("Close", "Menu", "Resign", "Resign");
  assert.equal(await second.page.innerText(".result h2"), "Al wins!");
  phone.context.errors.length = 0;
  await leave(phone, second);
});
