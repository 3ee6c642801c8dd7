// The hand page's seat. It knows no rule: it draws each sheet that it is sent, and sends back what is tapped.

import { showTurns } from "./alerts.js";
import { Glass } from "./hand-glass.js";
import { Menu } from "./hand-menu.js";
import { Screen } from "./hand-screen.js";
import { Socket, isAway, textOf } from "./socket.js";
import { ticketFor } from "./tickets.js";
import { say } from "./words.js";

/** How far back the log goes after a lost connection. */
const STEPS_TO_RECALL = 40;
const BUZZ = [120, 80, 120];

class Hand {
  #ticket;
  #socket;
  #screen;
  #glass;
  #menu;
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {Move | undefined} It has been confirmed, and is sent until it is answered. */
  #move;
  #isARoom = false;
  #unanswered = 0;

  /** @param {Ticket} ticket */
  constructor(ticket) {
    this.#ticket = ticket;
    this.#socket = new Socket({
      onOpen: () => this.#sit(),
      onNews: (kind, body) => this.#hear(kind, body),
      onAway: () => this.#screen.showTrouble(say(this.#isARoom ? "phone-room-away" : "site-server-away")),
      onGoodbye: ({ text }) => this.#end(text),
    });
    this.#glass = new Glass(this.#socket);
    this.#menu = new Menu(ticket.link, (request) => this.#ask(request));
    const choose = (/** @type {Choice} */ choice) => this.#ask({ choose: choice });
    this.#screen = new Screen({
      choose,
      confirm: (move) => this.#play(move),
      glass: this.#glass.pane,
      menu: this.#menu,
    });
  }

  async #sit() {
    const before = this.#sheet;
    // Only a page that is opened afresh takes the seat back from a bot.
    const after = before ? Math.max(0, before.step - STEPS_TO_RECALL) : null;
    try {
      await Promise.all([
        this.#socket.ask("handset"),
        this.#socket.ask({ sit: { ticket: this.#ticket, name: null, after } }),
      ]);
    } catch (error) {
      if (isAway(error)) throw error;
      return this.#end(textOf(error));
    }
    this.#screen.showTrouble("");
    // A room has no sheet to send until its television has dealt.
    if (this.#isARoom && this.#sheet === before) {
      this.#sheet = this.#move = undefined;
      this.#screen.wait(say("phones-seated"));
    } else if (this.#move) await this.#play(this.#move);
    else if (before?.back && before.step === this.#sheet?.step) await this.#ask({ choose: before.choice });
  }

  /** @param {string} kind @param {any} body */
  #hear(kind, body) {
    if (kind === "sheet") this.#show(body);
    if (kind === "glass") this.#glass.show(body);
    if (kind !== "welcome") return;
    /** @type {Welcome} */
    const { cartridge, is_a_room = false } = body;
    this.#isARoom = is_a_room;
    this.#screen.begin(cartridge);
    this.#glass.begin(is_a_room);
    this.#menu.begin(cartridge, is_a_room);
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    // A browser refuses until the page has been touched.
    if (sheet.is_deciding && !this.#sheet?.is_deciding && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(BUZZ);
    this.#sheet = sheet;
    showTurns(sheet.title, sheet.is_deciding ? [{ link: this.#ticket.link, game: sheet.title }] : []);
    this.#menu.follow(sheet);
    this.#screen.show(sheet);
    this.#glass.follow(sheet);
  }

  /** @param {Move} move */
  async #play(move) {
    this.#move = move;
    this.#screen.showSending(true);
    if ((await this.#ask({ move })).isLost) return;
    this.#move = undefined;
    this.#screen.showSending(false);
  }

  /**
   * A refusal is shown. Nothing can be confirmed meanwhile, since what is in focus may be about to change.
   * @param {string | object} request @returns {Promise<{ answer?: any, isLost?: boolean }>}
   */
  async #ask(request) {
    this.#screen.showRefusal("");
    this.#screen.showBusy(++this.#unanswered > 0);
    try {
      return { answer: await this.#socket.ask(request) };
    } catch (error) {
      if (!isAway(error)) this.#screen.showRefusal(textOf(error));
      return { isLost: isAway(error) };
    } finally {
      this.#screen.showBusy(--this.#unanswered > 0);
    }
  }

  /** @param {string} text */
  #end(text) {
    this.#socket.close();
    showTurns(this.#sheet?.title ?? "Glasshouse", []);
    this.#screen.end(text);
  }
}

const ticket = ticketFor("hand");
if (ticket) new Hand(ticket);
