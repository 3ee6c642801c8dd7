// Lays a sheet out: the table above, and the hand and the choices under the thumb.

import { element, fill } from "./elements.js";
import { duration } from "./games.js";
import { closeTheDialog, lineOfTheLog, showLog, showPopup } from "./hand-dialogs.js";
import { BoardMap } from "./hand-map.js";
import { chip, picture, reconcile, showGroups, showTiles, tinted, useTheIconsOf } from "./hand-tiles.js";
import { say } from "./words.js";

const SECONDS_TO_HURRY = 10;
const LINES_IN_SIGHT = 2;
const MOST_LINES_READ_OUT = 8;

/**
 * @typedef {object} Parts
 * @property {(choice: Choice) => unknown} choose
 * @property {(move: Move) => unknown} confirm
 * @property {HTMLElement} glass
 * @property {import("./hand-menu.js").Menu} menu
 */

export class Screen {
  #parts;
  #banner = element("h1");
  #clock = element("span", { class: "clock", role: "timer", "aria-label": say("phone-time-left") });
  #trouble = element("p", { class: "warning", role: "alert" });
  #news = element("button", { class: "news", "aria-label": say("phone-log"), onclick: () => showLog(this.#log) });
  #voice = element("div", { class: "unseen", role: "log" });
  #result = element("div");
  #seats = element("div", { class: "tiles players", role: "group", "aria-label": say("phone-players") });
  #map = new BoardMap();
  #pieces = element("div", { class: "groups" });
  #table = element("main", { class: "table" }, this.#result, this.#seats, this.#map.pane, this.#pieces);
  #gauges = element("div", { class: "gauges" });
  #hand = element("div", { class: "groups held" });
  #words = element("div", { class: "prompt", "aria-live": "polite" });
  #refusal = element("p", { class: "warning", role: "alert" });
  #read = element("button", { class: "read" }, say("table-read"));
  #keys = element("div", { class: "tiles keys" });
  #back = element("button", { id: "back" }, say("table-back"));
  #confirm = element("button", { id: "confirm", class: "primary" });
  #dock = element("div", { class: "dock" }, this.#keys, this.#back, this.#confirm);
  #page;
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {Line[]} */
  #log = [];
  /** @type {number | undefined} */
  #deadline;
  #isBusy = false;
  #isSending = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#table.append(parts.glass);
    const says = element("div", { class: "says" }, this.#words, this.#read);
    const tray = [this.#gauges, this.#hand, says, this.#refusal, this.#dock, parts.menu.offers];
    this.#page = element(
      "div",
      { id: "hand" },
      element("header", {}, this.#banner, this.#clock, parts.menu.button),
      this.#news,
      this.#table,
      element("section", { class: "tray", "aria-label": say("phone-hand") }, ...tray),
      this.#voice,
    );
    fill(document.body, this.#trouble, element("p", { class: "notice", role: "status" }, say("phone-connecting")));
    setInterval(() => this.#tick(), 500);
  }

  /** @param {string} cartridge */
  begin(cartridge) {
    useTheIconsOf(cartridge);
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    const [before, { choose }, { choice, groups }] = [this.#sheet, this.#parts, sheet];
    const having = (/** @type {string[]} */ ...forms) => groups.filter(({ form }) => forms.includes(form));
    this.#sheet = sheet;
    if (!before) fill(document.body, this.#trouble, this.#page);
    if (sheet.colours) tinted(this.#page, sheet.colours);
    this.#page.dataset.stage = sheet.result ? "over" : sheet.is_deciding ? "deciding" : "waiting";
    this.#page.dataset.step = String(sheet.step);
    this.#banner.textContent = sheet.banner;
    if (sheet.news) this.#showNews(sheet.news, sheet.step === before?.step ? undefined : sheet.banner);
    reconcile(this.#result, sheet.result ? [sheet.result] : [], (it) => it, result);
    showTiles(this.#seats, sheet.seats, choice, choose);
    this.#map.show(sheet.map, choice, choose);
    showGroups(this.#pieces, having("pieces"), choice, choose);
    reconcile(this.#gauges, sheet.result ? [] : sheet.gauges, (it) => it, chip);
    showGroups(this.#hand, sheet.result ? [] : having("cards", "rows", "pills"), choice, choose);
    showTiles(this.#keys, having("keys").flatMap(({ tiles }) => tiles), choice, choose);
    this.#showPrompt(sheet);
    if (sheet.result && !before?.result) this.#table.scrollTo(0, 0);
    else if (sheet.is_deciding && `${[sheet.step, choice.picked]}` !== `${[before?.step, before?.choice.picked]}`)
      this.#reveal();
    else if (choice.on !== before?.choice.on)
      this.#page.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  showTrouble(text) {
    this.#trouble.textContent = text;
    this.#page.classList.toggle("away", Boolean(text));
  }

  /** @param {string} text */
  showRefusal(text) {
    this.#refusal.textContent = text;
  }

  /** @param {boolean} isBusy */
  showBusy(isBusy) {
    this.#isBusy = isBusy;
    this.#page.setAttribute("aria-busy", String(isBusy));
  }

  /** @param {boolean} isSending */
  showSending(isSending) {
    this.#isSending = isSending;
    if (this.#sheet) this.#showPrompt(this.#sheet);
  }

  /** Until the next sheet. @param {string} text */
  wait(text) {
    closeTheDialog();
    [this.#sheet, this.#isSending] = [undefined, false];
    const badge = element("img", { src: "files/icon.svg", alt: "", width: 120, height: 120 });
    fill(
      document.body,
      this.#trouble,
      element("div", { class: "notice" }, badge, element("p", { role: "status" }, text)),
    );
  }

  /** A result is worth keeping in sight. @param {string} text */
  end(text) {
    closeTheDialog();
    if (this.#sheet?.result) return this.showTrouble(text);
    const again = element("button", { onclick: () => location.reload() }, say("phone-try-again"));
    fill(document.body, element("div", { class: "notice" }, element("p", { role: "alert" }, text), again));
  }

  /** @param {NonNullable<Sheet["news"]>} news @param {string | undefined} banner To be read out, after a step. */
  #showNews({ log, seconds_left }, banner) {
    const fresh = log.filter((line) => line.is_new);
    const from = log.map((line) => line.text).lastIndexOf(this.#log.at(-1)?.text ?? "") + 1;
    const said = [...log.slice(from).slice(-MOST_LINES_READ_OUT).map((line) => line.text), banner];
    if (banner) fill(this.#voice, element("p", {}, said.join(" ")));
    this.#log = log;
    const count = element(
      "span",
      { class: fresh.length ? "count new" : "count" },
      fresh.length ? String(fresh.length) : "…",
    );
    fill(this.#news, element("span", { class: "lines" }, ...log.slice(-LINES_IN_SIGHT).map(lineOfTheLog)), count);
    this.#news.hidden = log.length === 0;
    this.#deadline = seconds_left === null ? undefined : Date.now() + 1000 * seconds_left;
    this.#tick();
  }

  /** @param {Sheet} sheet */
  #showPrompt({ prompt: { task, about, refusal, is_risky, verb, move, popup }, back, is_deciding }) {
    const lines = [["about", about], ["refusal", refusal], ["task", refusal ? null : task]].filter(([, text]) => text);
    reconcile(this.#words, lines, (it) => it, ([kind, text]) => element("p", { class: kind }, text));
    this.#words.classList.toggle("risky", is_risky);
    this.#read.hidden = !popup;
    this.#read.onclick = () => popup && showPopup(popup);
    [this.#back.hidden, this.#keys.hidden, this.#confirm.hidden] = [!back, Boolean(back), !is_deciding];
    this.#dock.hidden = !back && !is_deciding;
    this.#back.onclick = () => back && this.#parts.choose(back);
    this.#confirm.textContent = this.#isSending ? say("phone-sending") : (verb ?? say("phone-confirm"));
    this.#confirm.disabled = !move || this.#isSending;
    this.#confirm.onclick = () => move && !this.#isBusy && this.#parts.confirm(move);
  }

  /** Scrolls to what can be chosen on the table, or else back to its top. */
  #reveal() {
    const open = Array.from(this.#table.querySelectorAll("[data-state=open]"));
    const middle =
      this.#table.querySelector("[aria-pressed=true]") ?? open[open[0]?.closest(".map") ? open.length >> 1 : 0];
    if (middle) middle.scrollIntoView({ block: middle.closest(".map") ? "center" : "nearest", inline: "center" });
    else this.#table.scrollTo(0, 0);
    this.#hand.scrollTo(0, 0);
  }

  #tick() {
    this.#clock.hidden = this.#deadline === undefined || Boolean(this.#sheet?.result);
    const left = Math.max(0, Math.ceil(((this.#deadline ?? 0) - Date.now()) / 1000));
    this.#clock.textContent =
      left < 3600 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : duration(left, false);
    this.#clock.classList.toggle("urgent", left <= SECONDS_TO_HURRY);
  }
}

/** @param {NonNullable<Sheet["result"]>} result */
function result({ title, pale, faces, lines }) {
  const winners = element("div", { class: "winners" }, ...faces.map((face) => picture(face)));
  return tinted(
    element("section", { class: "result" }, winners, element("h2", {}, title), element("pre", {}, lines.join("\n"))),
    { pale },
  );
}
