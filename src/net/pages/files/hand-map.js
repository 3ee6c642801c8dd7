// The board. It is shown whole, unless its cells must be tapped and would be too small for that.

import { element } from "./elements.js";
import { arm, picture, reconcile } from "./hand-tiles.js";
import { say } from "./words.js";

const FINGERTIP = 44;
const LARGEST_CELL = 64;
/** Of the window's height, upright and sideways. */
const [SHARE_UPRIGHT, SHARE_SIDEWAYS] = [0.38, 0.7];

export class BoardMap {
  #art = element("div", { "aria-hidden": "true" });
  #targets = element("div");
  #cover = element("button", {
    class: "cover",
    "aria-label": say("phone-enlarge-the-map"),
    onclick: () => this.#enlarge(true),
  });
  #board = element("div", { class: "board" }, this.#art, this.#targets, this.#cover);
  #window = element("div", { class: "window" }, this.#board);
  #shrink = element("button", { onclick: () => this.#enlarge(false) }, say("phone-whole-map"));
  pane = element("section", { class: "map", "aria-label": say("phone-map"), hidden: true }, this.#window, this.#shrink);
  #size = [1, 1];
  #isEnlarged = false;
  #needsATap = false;

  constructor() {
    addEventListener("resize", () => this.#fit());
  }

  /** @param {Board | null} map @param {Choice} choice @param {(choice: Choice) => unknown} choose */
  show(map, choice, choose) {
    this.pane.hidden = !map;
    if (!map) return;
    const { cells, cell_height } = map;
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map(({ at }) => at[axis])));
    this.#size = [left - 1, top - cell_height].map(
      (start, axis) => Math.max(...cells.map(({ at }) => at[axis])) - start,
    );
    this.#board.style.setProperty("--cell-height", String(cell_height));
    this.pane.classList.toggle("narrow", this.#size[0] <= this.#size[1]);
    this.#board.classList.toggle("of-hexagons", cell_height > 1.1);

    /** @param {HTMLElement} part @param {number[]} at */
    const placed = (part, [x, y]) => (Object.assign(part.style, { left: `${x - left}em`, top: `${y - top}em` }), part);
    reconcile(this.#art, cells, (it) => [it.at, left, top, it.picture], (it) => placed(picture(...it.picture), it.at));
    const spots = cells.flatMap(({ at, spot }) => (spot ? { at, ...spot } : []));
    reconcile(
      this.#targets,
      spots,
      (it) => [it.at, left, top],
      (it) => placed(element("button"), it.at),
    ).forEach((button, at) => {
      arm(button, spots[at], choice, choose);
      button.setAttribute(
        "aria-label",
        `${spots[at].cell
          .split(".")
          .slice(1)
          .map((it) => Number(it) + 1)
          .join(", ")}: ${spots[at].about}`,
      );
    });
    this.#needsATap = spots.some(({ state }) => state === "open");
    this.#fit();
  }

  /** @param {boolean} isEnlarged */
  #enlarge(isEnlarged) {
    this.#isEnlarged = isEnlarged;
    this.#fit();
  }

  #fit() {
    const [width, height] = this.#size;
    const room = innerHeight * (innerWidth > innerHeight ? SHARE_SIDEWAYS : SHARE_UPRIGHT);
    const whole = Math.floor(Math.min(this.#window.clientWidth / width, room / height, LARGEST_CELL));
    const cell = this.#needsATap || this.#isEnlarged ? Math.max(whole, FINGERTIP) : whole;
    Object.assign(this.#board.style, { fontSize: `${cell}px`, width: `${width}em`, height: `${height}em` });
    this.#targets.hidden = cell < FINGERTIP;
    this.#cover.hidden = cell >= FINGERTIP;
    this.#shrink.hidden = cell === whole || this.#needsATap;
  }
}
