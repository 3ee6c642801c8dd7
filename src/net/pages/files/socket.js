// The line to the server. It says hello, matches answers to requests, and comes back when it is cut.

import { language, say } from "./words.js";

const PROTOCOL = 1;
const ANSWERS = ["done", "refused", "opened", "tables", "device", "replay", "form", "code"];
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 10_000;
/** A phone that wakes may hold a socket that died long ago, and only silence shows it. */
const TIME_TO_ANSWER = 15_000;
const TIME_TO_ANSWER_ON_WAKING = 2000;
const MOST_TICKETS = 64;
/** Less than a server lets a socket idle. */
const TIME_BETWEEN_PROBES = 30_000;

/**
 * What `ask` throws.
 * Its reason is the server's, or "away" if the answer never came, and then the request may have counted.
 */
export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor({ reason, text }) {
    super(text);
    this.reason = reason;
  }
}

/**
 * @typedef {object} Listeners
 * @property {() => unknown} [onOpen] Each time that the server has been greeted: the moment to `sit` again.
 * @property {(kind: string, body: any) => void} [onNews] Any message that is no answer, such as "welcome" or "seating".
 * @property {() => void} [onAway] Each time that the line is lost or cannot be made. It is tried again.
 * @property {(refused: Refused) => void} [onGoodbye] It is not tried again.
 */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{ resolve: (body: any) => void, reject: (refusal: Refusal) => void }[]} */
  #waiting = [];
  #listeners;
  #pause = FIRST_PAUSE;
  #timer = 0;
  #isClosed = false;
  isOpen = false;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    this.#connect();
  }

  /**
   * Gives the body of the answer, or throws a `Refusal`.
   * @param {string | object} request As in `"resign"` or `{ peek: [ticket] }`.
   * @returns {Promise<any>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) return reject(away());
      if (this.#waiting.push({ resolve, reject }) === 1) this.#setTheTimer();
      this.#socket.send(JSON.stringify(request));
    });
  }

  /** @param {Ticket[]} tickets @returns {Promise<(Summary | null)[]>} */
  async peek(tickets) {
    const summaries = [];
    for (let at = 0; at < tickets.length; at += MOST_TICKETS) {
      summaries.push(...(await this.ask({ peek: tickets.slice(at, at + MOST_TICKETS) })));
    }
    return summaries;
  }

  close() {
    this.#isClosed = true;
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(addressOfTheSocket()));
    this.#timer = setTimeout(() => this.#lose(), TIME_TO_ANSWER);
    socket.onopen = () => this.ask({ hello: { protocol: PROTOCOL, language } }).then(() => this.#open(), () => {});
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
  }

  async #open() {
    this.isOpen = true;
    try {
      await this.#listeners.onOpen?.();
      this.#pause = FIRST_PAUSE;
    } catch (error) {
      if (!isAway(error)) throw error;
    }
  }

  /** @param {string | object} reply */
  #hear(reply) {
    const [kind, body] = typeof reply === "string" ? [reply] : Object.entries(reply)[0];
    const asker = ANSWERS.includes(kind) ? this.#waiting.shift() : undefined;
    this.#setTheTimer();
    if (kind === "refused") asker?.reject(new Refusal(body));
    else if (asker) asker.resolve(body);
    else if (kind !== "goodbye") this.#listeners.onNews?.(kind, body);
    // A browser slows the timers of a hidden tab, so that its probes may come too late.
    else if (body.reason === "idle") this.#connect();
    else {
      this.close();
      this.#listeners.onGoodbye?.(body);
    }
  }

  #setTheTimer() {
    clearTimeout(this.#timer);
    this.#timer = this.#waiting.length
      ? setTimeout(() => this.#lose(), TIME_TO_ANSWER)
      : setTimeout(() => this.#probe(), TIME_BETWEEN_PROBES);
  }

  #wake() {
    const wasOpen = this.isOpen;
    this.#probe();
    if (!wasOpen) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), TIME_TO_ANSWER_ON_WAKING);
  }

  #probe() {
    if (this.isOpen) this.ask({ peek: [] }).catch(() => {});
    else if (!this.#socket && !this.#isClosed) this.#connect();
  }

  #lose() {
    this.#drop();
    // At random, so that a restarted server does not get everyone at once.
    this.#timer = setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    this.#listeners.onAway?.();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.isOpen = false;
    for (const { reject } of this.#waiting.splice(0)) reject(away());
  }
}

export function addressOfTheSocket() {
  return new URL("socket", location.href).href.replace(/^http/, "ws");
}

function away() {
  return new Refusal({ reason: "away", text: say("site-server-away") });
}

/** @param {unknown} error */
export function isAway(error) {
  return error instanceof Refusal && error.reason === "away";
}

/** A refusal's words. Any other error is a fault of the page, and is thrown on. @param {unknown} error */
export function textOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
