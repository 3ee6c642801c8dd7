// What a seat can ask of a server besides a move. A room has only the rematch, since its game is on the television.

import { notifyButton } from "./alerts.js";
import { paintCode } from "./codes.js";
import { element, fill } from "./elements.js";
import { loadGames } from "./games.js";
import { closeTheDialog, showDialog } from "./hand-dialogs.js";
import { goTo } from "./tickets.js";
import { say } from "./words.js";

export class Menu {
  button = element("button", {
    class: "menu",
    "aria-label": say("phone-menu"),
    hidden: true,
    onclick: () => this.#open(),
  });
  /** For under the thumb, when there is no move to confirm. */
  offers = element("div", { class: "offers" });
  #link;
  #ask;
  #cartridge = "";
  #hasAFullTable = false;
  /** @type {Sheet | undefined} */
  #sheet;

  /** @param {string} link @param {(request: string | object) => Promise<{ answer?: any }>} ask */
  constructor(link, ask) {
    this.#link = link;
    this.#ask = ask;
  }

  /** @param {string} cartridge @param {boolean} isARoom */
  async begin(cartridge, isARoom) {
    [this.#cartridge, this.button.hidden] = [cartridge, isARoom];
    this.#hasAFullTable = !isARoom && (await loadGames()).hasAFullTable;
  }

  /** @param {Sheet} sheet */
  follow(sheet) {
    this.#sheet = sheet;
    if (!sheet.news) return;
    const { sitter, result } = sheet;
    if (this.button.hidden) return fill(this.offers, result && sitter && this.#rematch(sitter));
    const takeBack =
      sitter?.has_a_stand_in && !sitter.has_resigned && this.#item("phone-take-back", { "stand-in": false }, "primary");
    fill(this.offers, ...(result ? [this.#replay(), sitter && this.#rematch(sitter)] : [takeBack]));
  }

  #open() {
    if (!this.#sheet) return;
    const { title, sitter, result } = this.#sheet;
    const isPlaying = sitter && !sitter.has_resigned && !result;
    const body = [
      this.#hasAFullTable && element("button", { onclick: () => goTo("table", this.#link) }, say("phone-full-table")),
      sitter && notifyButton(),
      isPlaying &&
        this.#item(sitter.has_a_stand_in ? "phone-take-back" : "phone-stand-in", {
          "stand-in": !sitter.has_a_stand_in,
        }),
      sitter && element("button", { onclick: () => this.#addADevice() }, say("phone-add-a-device")),
      result && sitter && this.#rematch(sitter),
      result && this.#replay(),
      isPlaying && element("button", { onclick: () => this.#resign() }, say("phone-resign")),
      !sitter && element("p", {}, say("phone-watching")),
    ];
    showDialog({ kind: "list", title, body });
  }

  /** @param {string} name @param {string | object} request @param {string} [kind] */
  #item(name, request, kind) {
    return element("button", { class: kind, onclick: () => (closeTheDialog(), this.#ask(request)) }, say(name));
  }

  /** @param {Sitter} sitter */
  #rematch({ wants_a_rematch }) {
    if (wants_a_rematch) return element("button", { disabled: true }, say("phone-rematch-asked"));
    return this.#item("phone-rematch", "rematch", "primary");
  }

  #resign() {
    const body = [element("p", {}, say("phone-resign-about"))];
    showDialog({ title: say("phone-resign"), body, buttons: [this.#item("phone-resign", "resign", "primary")] });
  }

  #replay() {
    const onclick = async () => {
      closeTheDialog();
      const { answer } = await this.#ask("replay");
      if (!answer) return;
      const href = URL.createObjectURL(new Blob([answer], { type: "application/octet-stream" }));
      element("a", { href, download: `${this.#cartridge}.play` }).click();
    };
    return element("button", { onclick }, say("phone-replay"));
  }

  async #addADevice() {
    closeTheDialog();
    const { answer: secret } = await this.#ask("add-device");
    if (!secret) return;
    const [url, title] = [new URL(`t#${secret}`, location.href).href, say("phone-add-a-device")];
    const { answer: rows } = await this.#ask({ code: url });
    const code = element("canvas", { role: "img", "aria-label": title });
    if (rows) paintCode(code, rows);
    const field = element("input", { readonly: true, value: url, "aria-label": title });
    field.addEventListener("focus", () => field.select());
    showDialog({ kind: "list", title, body: [element("p", {}, say("phone-add-a-device-about")), rows && code, field] });
  }
}
