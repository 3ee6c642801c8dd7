// The form that opens a table.
// The server names the game's own options, anew at each change, since one may bear on another.

import { element, fill } from "./elements.js";
import { badgesOf, duration, inColours, loadGames, pictureOf } from "./games.js";
import { Refusal, isAway, textOf } from "./socket.js";
import { recall, remember } from "./tickets.js";
import { language, say } from "./words.js";

const LIMITS = [0, 60, 300, 3600, 86400, 3 * 86400, 7 * 86400];
const [HUMAN, NOBODY, FEWEST_SEATS, LONGEST_NAME] = ["human", "", 2, 10];

export class Opening {
  #heading = element("h1", {}, say("site-open-a-table"));
  #cards = element("div", { class: "cards", role: "group", "aria-label": say("site-open-a-table") });
  #rows = element("div", { class: "columns" });
  #warning = element("p", { class: "warning", role: "alert" });
  #button = element("button", { id: "open", class: "primary" }, say("site-open-the-table"));
  #form = element("form", { class: "stack", hidden: true }, this.#rows, this.#warning, this.#button);
  pane = element("section", { class: "glass stack" }, this.#heading, element("p", {}, say("console-loading")));

  /** @type {Game | undefined} */
  #game;
  /** @type {{ kind: string, name: string }[]} Those that are filled. */
  #seats = [{ kind: HUMAN, name: recall("name") ?? "" }, { kind: HUMAN, name: "" }];
  /** @type {Record<string, string>} */
  #options = {};
  #limit = 0;
  #hasLoaded = false;
  #socket;
  #key;
  #onOpened;

  /**
   * @param {import("./socket.js").Socket} socket
   * @param {string | undefined} key
   * @param {(opened: import("./invitations.js").Opened) => unknown} onOpened
   */
  constructor(socket, key, onOpened) {
    this.#socket = socket;
    this.#key = key?.toLowerCase() ?? recall("key");
    this.#onOpened = onOpened;
    this.#form.addEventListener("submit", (event) => (event.preventDefault(), this.#open()));
  }

  async load() {
    if (this.#hasLoaded) return this.#update();
    const { games } = await loadGames();
    try {
      await this.#socket.ask({ "may-open": { key: this.#soundKey() } });
    } catch (error) {
      if (!(error instanceof Refusal && error.reason === "needs-the-key")) throw error;
      const wrong = this.#key !== undefined && element("p", { class: "warning" }, say("site-wrong-key"));
      return fill(this.pane, this.#heading, wrong, element("p", { id: "needs-the-key" }, say("site-needs-the-key")));
    }
    this.#hasLoaded = true;
    if (this.#key) remember("key", this.#key);
    fill(this.#cards, ...games.map((game) => this.#card(game)));
    fill(this.pane, this.#heading, element("p", {}, say("site-open-a-table-about")), this.#cards, this.#form);
  }

  #soundKey() {
    return this.#key && /^[0-9a-f]{32}$/.test(this.#key) ? this.#key : null;
  }

  /** @param {Game} game */
  #card(game) {
    const words = [element("b", {}, game.title), element("span", { class: "faint" }, game.players)];
    const label = element("span", { class: "sticker" }, pictureOf(game), ...words);
    const card = element("button", { class: "card", "data-game": game.id, "aria-pressed": "false" }, label);
    if (game.plastic) card.style.setProperty("--plastic", game.plastic);
    card.addEventListener("click", () => this.#choose(game));
    return card;
  }

  /** @param {Game | undefined} game */
  #choose(game) {
    if (game === this.#game) return;
    [this.#game, this.#options, this.#form.hidden] = [game, {}, !game];
    for (const card of this.#cards.querySelectorAll("button")) {
      card.setAttribute("aria-pressed", String(card.dataset.game === game?.id));
    }
    // Another game may have fewer seats, and other bots.
    this.#seats = this.#seats.slice(0, FEWEST_SEATS).map((seat) => ({ ...seat, kind: HUMAN }));
    fill(this.#rows, element("p", {}, say("console-loading")));
    this.#update();
  }

  #written() {
    return [["seats", this.#seats.map(({ kind }) => kind).join(",")], ...Object.entries(this.#options)];
  }

  async #update() {
    const game = this.#game;
    if (!game) return;
    const asked = () => JSON.stringify([this.#game?.id, this.#written()]);
    const [before, request] = [
      asked(),
      { key: this.#soundKey(), cartridge: game.id, options: this.#written(), language },
    ];
    this.#button.disabled = true;
    try {
      const [form, badges] = await Promise.all([this.#socket.ask({ form: request }), badgesOf(game.id)]);
      if (asked() === before) this.#show(game, form, badges);
    } catch (error) {
      this.#warning.textContent = isAway(error) ? "" : textOf(error);
    }
  }

  /** @param {Game} game @param {Form} form @param {Badge[]} badges */
  #show(game, form, badges) {
    const focused = document.activeElement?.id;
    const seats = badges.slice(0, this.#seats.length + 1).map((badge, seat) => this.#seat(form, badge, seat));
    const options = form.rows.map(({ option, label, chosen, values }) =>
      this.#row(`option-${option}`, label, values, chosen, (value) => (this.#options[option] = value)),
    );
    const limits = LIMITS.map((seconds) => ({
      value: String(seconds),
      name: seconds ? duration(seconds) : say("site-no-limit"),
      about: say(seconds ? "site-limit-about" : "site-no-limit-about"),
    }));
    const limit = this.#row(
      "limit",
      say("site-limit"),
      limits,
      String(this.#limit),
      (value) => (this.#limit = Number(value)),
    );
    /** @param {string} heading @param {Node[]} rows */
    const column = (heading, ...rows) =>
      element("div", { class: "stack" }, element("h2", { class: "label" }, say(heading)), ...rows);
    const players = column("site-players", element("ol", { class: "seats" }, ...seats), limit);
    fill(this.#rows, element("p", { class: "about" }, game.about), players, column("site-rules", ...options));
    const hasAPerson = this.#seats.some(({ kind }) => kind === HUMAN);
    const fault =
      form.no_room.slice(0, this.#seats.length).find(Boolean) ?? (hasAPerson ? "" : say("site-needs-a-person"));
    [this.#warning.textContent, this.#button.disabled] = [fault, Boolean(fault)];
    const again = focused ? document.getElementById(focused) : null;
    again?.focus({ preventScroll: true });
    if (again instanceof HTMLInputElement) again.setSelectionRange(LONGEST_NAME, LONGEST_NAME);
  }

  /** @param {Form} form @param {Badge} badge @param {number} index */
  #seat(form, badge, index) {
    const [seat, id] = [this.#seats[index], `seat-${index + 1}`];
    const kinds =
      index < FEWEST_SEATS ? form.players : [{ value: NOBODY, name: say("site-nobody"), about: "" }, ...form.players];
    const kind = this.#select(id, kinds, seat?.kind ?? NOBODY, (kind) => {
      this.#seats.splice(index, 1, ...(kind === NOBODY ? [] : [{ kind, name: seat?.name ?? "" }]));
    });
    /** @type {HTMLInputElement} */
    const name = element("input", {
      id: `name-${index + 1}`,
      value: seat?.name,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      placeholder: say("site-name"),
      "aria-label": say("site-name-of", { seat: badge.name }),
      oninput: () => (this.#seats[index].name = name.value),
    });
    const label = element("label", { for: id }, badge.name);
    const row = element("li", { class: "seat" }, label, kind, seat?.kind === HUMAN && name);
    return inColours(row, seat && badge);
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {FormValue[]} values
   * @param {string} chosen
   * @param {(value: string) => unknown} set
   */
  #row(id, label, values, chosen, set) {
    const select = this.#select(id, values, chosen, set);
    const about = element(
      "p",
      { id: `${id}-about`, class: "faint" },
      values.find(({ value }) => value === chosen)?.about,
    );
    select.setAttribute("aria-describedby", about.id);
    return element("div", { class: "option" }, element("label", { for: id }, label), select, about);
  }

  /** @param {string} id @param {FormValue[]} values @param {string} chosen @param {(value: string) => unknown} set */
  #select(id, values, chosen, set) {
    const options = values.map(({ value, name }) => element("option", { value, selected: value === chosen }, name));
    const select = element("select", { id }, ...options);
    select.addEventListener("change", () => (set(select.value), this.#update()));
    return select;
  }

  async #open() {
    if (!this.#game) return;
    const people = this.#seats.filter(({ kind }) => kind === HUMAN);
    const names = people.map(({ name }) => name.replaceAll(",", " ").trim() || "-").join(",");
    const options = [
      ...this.#written(),
      ["timer", String(this.#limit)],
      ...(/[^-,]/.test(names) ? [["names", names]] : []),
    ];
    this.#button.disabled = true;
    try {
      const opened = await this.#socket.ask({ open: { key: this.#soundKey(), cartridge: this.#game.id, options } });
      this.#choose(undefined);
      this.#onOpened(opened);
    } catch (error) {
      [this.#warning.textContent, this.#button.disabled] = [textOf(error), false];
    }
  }
}
