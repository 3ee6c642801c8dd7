// The hand page on `glasshouse serve`, with Chromium's pages as the phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { PHONE, eventually, invite, launch, startAServer, visitor } from "./rig.js";
import { dice, makeAMove, playByTapping, sitDown, tap } from "./tapping.js";

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), startAServer()])));
after(() => Promise.all([browser.close(), server.stop()]));

/** A phone at that seat. It keeps all that its sockets are sent. */
async function phoneAt(link, options = {}, prepare = async () => {}) {
  const [context, frames] = [await visitor(browser, { ...PHONE, deviceScaleFactor: 1, ...options }), []];
  const keep = (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload)));
  context.on("page", (page) => page.on("websocket", keep));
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

test("robots are played to the end in Portuguese, and a watcher sees it, and then there is a replay and a rematch", async () => {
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
  assert.ok(phone.sheets().some((sheet) => sheet.prompt.move?.text.startsWith("walk") && sheet.choice.on.startsWith("hex")));
  await leave(phone);
});

test("two phones play Evolution to the end, and neither is sent a card of the other's", async () => {
  const { seats } = invite(server, "evolution", "deck=half", "seats=human,human,easy,easy");
  const phones = await Promise.all(seats.slice(0, 2).map((link) => phoneAt(link)));
  const moves = await Promise.all(phones.map(playWithAReload));
  assert.ok(moves.every((count) => count > 2));
  assert.equal(await phones[0].page.innerText(".result pre"), await phones[1].page.innerText(".result pre"));

  const handIn = (sheet) => sheet.groups.flatMap(({ tiles }) => tiles).filter(({ cell }) => cell.startsWith("hand"));
  const facesIn = (sheet) => handIn(sheet).flatMap((card) => [card.picture[0], card.other_face?.icon ?? []].flat());
  for (const [own, other] of [phones, phones.toReversed()]) {
    const kinds = new Set(own.frames.map((frame) => (typeof frame === "string" ? frame : Object.keys(frame)[0])));
    assert.deepEqual([...kinds].filter((kind) => !["done", "tables", "welcome", "sheet", "glass"].includes(kind)), []);
    let secrets = 0;
    for (const sheet of own.sheets()) {
      // A trait is no secret once it has been in this hand, or on the table.
      const earlier = own.sheets().filter(({ step }) => step <= sheet.step);
      const pieces = earlier.flatMap(({ groups }) => groups.filter(({ form }) => form === "pieces"));
      const log = JSON.stringify(earlier.map(({ news }) => news?.log.filter(({ text }) => / plays /.test(text))));
      const known = JSON.stringify([earlier.map(handIn), pieces]) + log;
      const held = other.sheets().filter(({ step }) => step === sheet.step).slice(0, 1).flatMap(facesIn);
      for (const trait of held.map(({ path }) => path.split(".").at(-1))) {
        // The last word of its name is in its id, its long name and its short one.
        const word = new RegExp(trait.split("-").at(-1), "i");
        if (word.test(known)) continue;
        assert.doesNotMatch(JSON.stringify(sheet, (key, value) => (key === "popup" ? value?.entries.map((it) => it.icon) : value)), new RegExp(trait.replaceAll("-", "[- ]"), "i"));
        secrets += 1;
      }
    }
    assert.ok(secrets > 0);
  }
  await leave(...phones);
});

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

  await choose("Menu", "Let a bot play for me", "Play for myself again", "Menu", "Add a device");
  const second = await phoneAt(await page.inputValue("dialog input"));
  await choose("Close", "Menu", "Resign", "Resign");
  assert.equal(await second.page.innerText(".result h2"), "Al wins!");
  phone.context.errors.length = 0;
  await leave(phone, second);
});
