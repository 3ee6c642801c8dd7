// A picture of the whole glass, as this seat sees it. One is asked for only while it is in sight and out of date.

import { element } from "./elements.js";
import { showDialog } from "./hand-dialogs.js";
import { say } from "./words.js";

/** In widths of the screen. */
const ZOOMS = [1, 2, 3, 4];

const waiting = () => element("span", { class: "waiting" }, say("phone-drawing"));

export class Glass {
  #socket;
  #small = element("img", { alt: say("phone-table") });
  #large = element("img", { alt: say("phone-table") });
  #frame = element("button", { class: "frame", onclick: () => this.#enlarge() }, this.#small, waiting());
  #open = element("button", { onclick: () => this.#enlarge() }, say("phone-show-the-table"));
  #failure = element("p", { class: "warning" });
  pane = element("section", { class: "whole-table" }, this.#frame, this.#open, this.#failure);
  #isInSight = false;
  /** What the table is like now, and what it was like when the last picture was asked for. */
  #latest = "";
  #asked = "";
  #isBeingDrawn = false;

  /** @param {import("./socket.js").Socket} socket */
  constructor(socket) {
    this.#socket = socket;
    new IntersectionObserver((entries) => {
      this.#isInSight = entries.some((entry) => entry.isIntersecting);
      this.#refresh();
    }).observe(this.#frame);
    document.addEventListener("visibilitychange", () => this.#refresh());
  }

  /** On each connection, since a picture is lost with the last. @param {boolean} isARoom */
  begin(isARoom) {
    [this.#frame.hidden, this.#open.hidden] = [isARoom, !isARoom];
    [this.#latest, this.#asked, this.#isBeingDrawn] = ["", "", false];
  }

  /** @param {Sheet} sheet */
  follow({ step, seats }) {
    this.#latest = JSON.stringify([step, seats.map(({ name, note }) => [name, note])]);
    this.#refresh();
  }

  /** @param {string | null} address */
  show(address) {
    if (address) this.#small.src = this.#large.src = address;
    this.#failure.textContent = address ? "" : say("phone-no-picture");
    this.#isBeingDrawn = false;
    this.#refresh();
  }

  #refresh() {
    const isStale = this.#isBeingDrawn || this.#asked !== this.#latest;
    for (const image of [this.#small, this.#large]) image.classList.toggle("stale", isStale);
    const isWanted = !document.hidden && (this.#isInSight || this.#large.isConnected);
    if (!isWanted || this.#isBeingDrawn || this.#asked === this.#latest) return;
    [this.#asked, this.#isBeingDrawn] = [this.#latest, true];
    this.#socket.ask("glass").catch(() => ([this.#asked, this.#isBeingDrawn] = ["", false]));
  }

  #enlarge() {
    const window = element("div", { class: "window", tabindex: 0 }, this.#large, waiting());
    let level = 0;
    /** What is in the middle stays there. @param {number} step */
    const zoom = (step) => {
      const across = (window.scrollLeft + window.clientWidth / 2) / window.scrollWidth;
      const down = (window.scrollTop + window.clientHeight / 2) / window.scrollHeight;
      level += step;
      this.#large.style.width = `${100 * ZOOMS[level]}%`;
      window.scrollTo(
        across * window.scrollWidth - window.clientWidth / 2,
        down * window.scrollHeight - window.clientHeight / 2,
      );
      [less.disabled, more.disabled] = [level === 0, level === ZOOMS.length - 1];
    };
    const less = element("button", { "aria-label": say("phone-zoom-out"), onclick: () => zoom(-1) }, "−");
    const more = element("button", { "aria-label": say("phone-zoom-in"), onclick: () => zoom(1) }, "+");
    showDialog({ kind: "enlarged", title: say("phone-table"), body: [window], buttons: [less, more] });
    zoom(innerWidth > innerHeight ? 0 : 1);
    this.#refresh();
  }
}
