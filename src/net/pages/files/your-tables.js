// The tables that this browser has a seat at, with those that wait for it first.

import { notifyButton, showTurns } from "./alerts.js";
import { element, fill } from "./elements.js";
import { badgesOf, duration, gameWith, loadGames, pictureOf } from "./games.js";
import { allSeats, forgetSeat, waitsFor } from "./tickets.js";
import { say } from "./words.js";

/** A seat whose table has gone is kept so long after its last use, in case the server gets its old data back. */
const TIME_TO_FORGET = 90 * 86400_000;

export class YourTables {
  #list = element("ul", { id: "tables", class: "tables" });
  #none = element("p", { class: "faint", hidden: true }, say("site-no-tables"));
  #notify = element("div", { hidden: true }, notifyButton());
  pane = element(
    "section",
    { class: "glass stack" },
    element("h2", {}, say("site-your-tables")),
    this.#none,
    this.#list,
    this.#notify,
  );
  /** For the top of the page, from where the list may be out of sight. */
  call = element("button", { class: "call", hidden: true, onclick: () => this.#list.querySelector("a")?.focus() });
  #socket;

  /** @param {import("./socket.js").Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  async refresh() {
    const seats = allSeats();
    const summaries = await this.#socket.peek(seats.map(({ ticket }) => ticket));
    const found = seats.flatMap(({ ticket: { link }, opened }, index) => {
      const summary = summaries[index];
      if (summary && (summary.holder === "you" || summary.seat === null)) return [{ link, summary }];
      if (Date.now() - opened > TIME_TO_FORGET) forgetSeat(link);
      return [];
    });
    /** @param {Summary} summary */
    const rank = (summary) => (waitsFor(summary) ? 0 : summary.to_move === null ? 2 : 1);
    found.sort((a, b) => rank(a.summary) - rank(b.summary));
    const tables = await Promise.all(
      found.map(async (table) => ({ ...table, game: await gameWith(table.summary.cartridge) })),
    );
    const turns = tables
      .filter(({ summary }) => waitsFor(summary))
      .map(({ link, game }) => ({ link, game: game.title }));
    showTurns("Glasshouse", turns);
    [this.call.hidden, this.call.textContent] = [turns.length === 0, `${say("site-your-turn")} (${turns.length})`];
    [this.#none.hidden, this.#notify.hidden] = [tables.length > 0, tables.length === 0];

    const rows = await Promise.all(tables.map(({ link, summary, game }) => this.#row(link, summary, game)));
    const sign = (/** @type {Element} */ row) => `${row.querySelector("a")?.href} ${row.textContent}`;
    if (rows.map(sign).join() === [...this.#list.children].map(sign).join()) return;
    const focused = document.activeElement?.getAttribute("href");
    fill(this.#list, ...rows);
    [...this.#list.querySelectorAll("a")]
      .find((it) => it.getAttribute("href") === focused)
      ?.focus({ preventScroll: true });
  }

  /** @param {string} link @param {Summary} summary @param {Game} game */
  async #row(link, summary, game) {
    const [{ players }, badges] = await Promise.all([loadGames(), badgesOf(game.id)]);
    const { seat, to_move, seating } = summary;
    const names = seating.seats.map(({ bot, name }, seat) => name ?? (bot ? players[bot] : badges[seat]?.name));
    const turn =
      to_move === null
        ? say("site-game-over")
        : waitsFor(summary)
          ? say("site-your-turn")
          : say("site-turn-of", { name: names[to_move] });
    const left =
      to_move !== null &&
      seating.seconds_left !== null &&
      say("site-time-left", { time: duration(seating.seconds_left, false) });
    const notes = [seat === null && say("site-watching"), left].filter(Boolean).join(" · ");
    const words = element(
      "span",
      {},
      element("b", {}, game.title),
      element("span", { class: "faint" }, names.join(", ")),
      element("span", { class: "turn" }, turn),
      notes && element("span", { class: "faint" }, notes),
    );
    const remove = () => (forgetSeat(link), row.remove());
    // A seat cannot be taken again, so one that is still needed is never given up here.
    const canGo = seat === null || to_move === null;
    /** @type {HTMLLIElement} */
    const row = element(
      "li",
      { class: waitsFor(summary) ? "waiting" : "" },
      element("a", { href: `t#${link}` }, pictureOf(game), words),
      canGo &&
        element(
          "button",
          { class: "quiet", onclick: remove, "aria-label": say("site-remove"), title: say("site-remove") },
          "✕",
        ),
    );
    return row;
  }
}
