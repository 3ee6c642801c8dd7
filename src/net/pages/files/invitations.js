// The links of the tables that were opened here. The server cannot tell them again, so they are kept until put away.

import { paintCode } from "./codes.js";
import { element, fill } from "./elements.js";
import { badgesOf, gameWith, inColours, limitOf, loadGames, stateOf } from "./games.js";
import { isAway } from "./socket.js";
import { recall, remember, seatAt, ticketToPeek } from "./tickets.js";
import { say } from "./words.js";

const STORED = "invitations";

/** @typedef {{ seats: (string | null)[], watch: string }} Opened */

export class Invitations {
  list = element("div", { class: "stack panes" });
  /** @type {Map<string, { pane: HTMLDetailsElement, update: (summary: Summary) => void }>} By the watchers' link. */
  #shown = new Map();
  /** @type {Opened[]} Those that the browser would not store. */
  #unstored = [];
  /** @type {string | undefined} */
  #newest;
  #socket;

  /** @param {import("./socket.js").Socket} socket */
  constructor(socket) {
    this.#socket = socket;
  }

  /** @param {Opened} opened */
  async add(opened) {
    if (!remember(STORED, JSON.stringify([...stored(), opened]))) this.#unstored.push(opened);
    this.#newest = opened.watch;
    await this.refresh().catch((error) => isAway(error) || Promise.reject(error));
  }

  async refresh() {
    const all = [...stored(), ...this.#unstored];
    const [summaries, { players }] = await Promise.all([
      this.#socket.peek(all.map(({ watch }) => ticketToPeek(watch))),
      loadGames(),
    ]);
    for (const [index, opened] of all.entries()) {
      const summary = summaries[index];
      if (!summary) continue;
      const [game, badges] = await Promise.all([gameWith(summary.cartridge), badgesOf(summary.cartridge)]);
      const shown = this.#shown.get(opened.watch) ?? this.#pane(opened, summary, game, badges, players);
      if (!this.#shown.has(opened.watch)) {
        const awaitsAnyone =
          summary.to_move !== null && summary.seating.seats.some(({ bot, is_taken }) => !bot && !is_taken);
        shown.pane.open = index === all.length - 1 && awaitsAnyone;
        this.#shown.set(opened.watch, shown);
        this.list.prepend(shown.pane);
      }
      shown.update(summary);
      if (opened.watch === this.#newest) {
        this.#newest = undefined;
        shown.pane.querySelector("summary")?.focus({ preventScroll: true });
        shown.pane.scrollIntoView();
      }
    }
  }

  /**
   * @param {Opened} opened
   * @param {Summary} summary
   * @param {Game} game
   * @param {Badge[]} badges
   * @param {Games["players"]} players
   */
  #pane(opened, summary, game, badges, players) {
    const rows = opened.seats.map((link, seat) => this.#row(badges[seat], link, "site-take-the-seat", game));
    const watchers = this.#row({ name: say("site-watchers"), ink: "", pale: "" }, opened.watch, "site-watch", game);
    const who = element("span", { class: "faint" });
    const putAway = () => {
      if (!confirm(say("site-put-away-warning"))) return;
      remember(STORED, JSON.stringify(stored().filter(({ watch }) => watch !== opened.watch)));
      pane.remove();
    };
    const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    const body = element(
      "div",
      { class: "stack" },
      element("p", {}, say("site-links-about")),
      isLocal && element("p", { class: "warning" }, say("site-links-are-local")),
      this.#unstored.includes(opened) && element("p", { class: "warning" }, say("site-links-are-not-kept")),
      element("ol", { class: "seats links" }, ...rows.map(({ row }) => row), watchers.row),
      element("button", { class: "quiet", onclick: putAway }, say("site-put-away")),
    );
    const heading = element("span", {}, element("h2", {}, say("site-links", { game: game.title })), who);
    const pane = element("details", { class: "glass invitation" }, element("summary", {}, heading), body);

    /** @param {Summary} now */
    const update = ({ seating: { seats } }) => {
      const names = seats.map(({ bot, name }, seat) => name ?? (bot ? players[bot] : badges[seat]?.name));
      who.textContent = `${names.join(", ")} · ${limitOf(summary)}`;
      seats.forEach((sitter, seat) => {
        const isYours = sitter.is_taken && seatAt(opened.seats[seat] ?? "");
        rows[seat].name.textContent = sitter.name;
        rows[seat].state.textContent = sitter.bot
          ? players[sitter.bot]
          : isYours
            ? say("site-seat-yours")
            : stateOf(sitter);
        rows[seat].tools.hidden = sitter.is_taken || Boolean(sitter.bot);
      });
    };
    return { pane, update };
  }

  /**
   * @param {Badge | undefined} badge
   * @param {string | null} secret None for a bot.
   * @param {string} verb
   * @param {Game} game
   */
  #row(badge, secret, verb, game) {
    const [name, state, tools] = [
      element("bdi"),
      element("span", { role: "status" }),
      element("div", { class: "tools" }),
    ];
    const top = element("div", { class: "who" }, element("span", {}, element("b", {}, badge?.name), " ", name), state);
    if (secret) fill(tools, ...this.#tools(badge?.name ?? "", new URL(`t#${secret}`, location.href).href, verb, game));
    return { row: inColours(element("li", { class: "seat" }, top, tools), badge), name, state, tools };
  }

  /** @param {string} seat @param {string} url @param {string} verb @param {Game} game */
  #tools(seat, url, verb, game) {
    const field = element("input", { readonly: true, value: url, "aria-label": say("site-link-of", { seat }) });
    field.addEventListener("focus", () => field.select());
    const copy = element("button", { "aria-live": "polite" }, say("site-copy"));
    copy.addEventListener("click", async () => {
      copy.textContent = say((await copied(field)) ? "site-copied" : "site-copy-by-hand");
      setTimeout(() => (copy.textContent = say("site-copy")), 2500);
    });
    const onclick = () => navigator.share({ title: game.title, url }).catch(() => {});
    const code = element("canvas", {
      class: "code",
      role: "img",
      "aria-label": say("site-code-of", { seat }),
      hidden: true,
    });
    const showCode = element("button", { "aria-expanded": "false" }, say("site-code"));
    showCode.addEventListener("click", async () => {
      const rows = code.hidden && (await this.#socket.ask({ code: url }).catch(() => undefined));
      if (rows) paintCode(code, rows);
      code.hidden = !rows;
      showCode.setAttribute("aria-expanded", String(!code.hidden));
    });
    const take = element("a", { class: "button take", href: url }, say(verb));
    return [
      field,
      copy,
      "share" in navigator && element("button", { onclick }, say("site-share")),
      showCode,
      take,
      code,
    ];
  }
}

/** Oldest first. @returns {Opened[]} */
function stored() {
  try {
    /** @type {Opened[]} */
    const all = JSON.parse(recall(STORED) ?? "[]");
    return all.filter(({ seats, watch }) => Array.isArray(seats) && /^[0-9a-f]{32}$/.test(watch));
  } catch {
    return [];
  }
}

/** Plain http has only the old way. @param {HTMLInputElement} field */
async function copied(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}
