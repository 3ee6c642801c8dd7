// What a server adds to the console's page: the seat, sockets, and a bar with the ways out.

import { notifyButton, showTurns } from "./alerts.js";
import { element } from "./elements.js";
import { addressOfTheSocket } from "./socket.js";
import { goTo, keepSeat, ticketFor } from "./tickets.js";
import { say } from "./words.js";

const ticket = ticketFor("table");
let [link, shown] = [ticket?.link ?? "", ""];

/** @type {ServedTable["seat"]} */
export const seat = ticket && { link: new URL(`t#${link}`, location.href).href, device: ticket.device };

/**
 * A label is left out of sight where the bar is narrow.
 * @template {HTMLElement} T
 * @param {T} button
 * @param {string} icon
 */
function withAnIcon(button, icon) {
  button.title = button.textContent;
  button.replaceChildren(element("img", { src: `files/${icon}.svg`, alt: "" }), element("span", {}, button.title));
  return Object.assign(button, { id: `bar-${icon}` });
}

document.body.append(
  element(
    "nav",
    {},
    withAnIcon(element("button", { onclick: () => location.assign(".") }, say("site-your-tables")), "tables"),
    withAnIcon(notifyButton(), "bell"),
    withAnIcon(element("button", { onclick: () => goTo("hand", link) }, say("site-hand")), "cards"),
  ),
);

/** @type {ServedTable["follow"]} */
export function follow(title, seat) {
  const now = JSON.stringify([title, seat]);
  if (now === shown) return;
  shown = now;
  if (seat && seat.ticket.link !== link) {
    // The player has gone to another table from the console's own shelf.
    link = keepSeat(seat.ticket.link, "table", seat.ticket).link;
    history.replaceState(history.state, "", `#${link}`);
  }
  showTurns(title, seat?.isYourTurn ? [{ link, game: seat.game }] : []);
}

/** @type {ServedTable["networkThat"]} */
export function networkThat(wake) {
  return { open: (url) => new Line(url, wake), fillAtRandom: (bytes) => void crypto.getRandomValues(bytes) };
}

/** A WebSocket that the console reads when it likes. */
class Line {
  /** @type {string | undefined} Why nothing more will come. */
  failure;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {string[]} */
  #heard = [];
  /** @type {string[]} */
  #unsent = [];

  /** @param {string} url @param {() => void} wake */
  constructor(url, wake) {
    if (url !== addressOfTheSocket()) {
      this.failure = say("site-only-this-server");
      return;
    }
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => this.#unsent.splice(0).forEach((text) => socket.send(text));
    socket.onmessage = ({ data }) => (this.#heard.push(String(data)), wake());
    socket.onclose = () => ((this.failure = say("site-line-closed")), wake());
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    else this.#unsent.push(text);
  }

  take() {
    return this.#heard.shift();
  }

  close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }
}
