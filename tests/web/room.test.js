// Whole games with the real window as the television, and pages as the phones.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";

import { PHONE, glasshouse, launch, visitor } from "./rig.js";
import { playByTapping, tap } from "./tapping.js";
import { switchOn } from "./television.js";

const GAMES = {
  "robot-killer-arena": ["target=4"],
  "cat-arena": ["lives=1"],
  evolution: ["deck=half"],
  "kite-hill": ["turns=5"],
};

const browser = await launch();
after(() => browser.close());

const aPhone = () => visitor(browser, { ...PHONE, deviceScaleFactor: 1 });

// Much of each game is spent waiting for the television, so they are played side by side.
describe("in one room", { concurrency: true }, () => {
  for (const [game, options] of Object.entries(GAMES)) {
    test(`${game} is played to its end on phones, and its replay has the same winner`, async (context) => {
      // More players use up the deck in fewer rounds.
      const seats = game === "evolution" ? ["phone", "phone", "easy", "easy"] : ["phone", "normal"];
      const television = await switchOn(game, [`seats=${seats}`, "pace=fast", ...options]);
      context.after(() => television.switchOff());
      const [phones, pages] = [[], []];
      for (const seat of seats.keys()) {
        if (seats[seat] !== "phone") continue;
        const [phone, link] = [await aPhone(), await television.linkOf(seat)];
        const page = await phone.newPage();
        await page.goto(link);
        await page.tap("#take-hand");
        await page.getByText("You have your seat").waitFor();
        phones.push(phone);
        pages.push(page);
      }
      television.xdotool("key 1");
      const play = (page, seat) =>
        playByTapping(page, { seed: seat + 1, afterAMove: (moves) => moves === 2 && page.reload() });
      await Promise.all(pages.map(play));
      assert.deepEqual(phones.flatMap(({ errors }) => errors), []);

      const verdict = await pages[0].textContent(".result h2");
      for (const page of pages) await tap(page, ".offers button");
      await Promise.all(pages.map((page) => page.waitForSelector("#hand:not([data-stage=over])")));
      const replay = await television.switchOff();
      const firstGame = replay.slice(0, replay.lastIndexOf("act deal"));
      const { state } = JSON.parse(glasshouse(["run", game], `${firstGame}look\n`));
      assert.ok(state.over);
      assert.equal(state.winner === 1, verdict === "You win!");
      await pages[0].getByText("no longer playing with phones").waitFor();
    });
  }
});
