// Runs the console when it has something to do, and lets it sleep when it has not.

import { showFailure } from "#cover";

/** A rest that is shorter than this many milliseconds ends at the next frame. */
const FRAME = 17;

export class Loop {
  /** @type {((page: wasm_bindgen.Page, wishes: Wishes) => void)[]} Called after any input, and at every frame. */
  followers = [];
  /** @type {((page: wasm_bindgen.Page) => boolean | void)[]} Called at every frame. True asks for the next. */
  pollers = [];
  /** @type {((page: wasm_bindgen.Page) => boolean | void)[]} The same, once the followers have been. */
  presenters = [];

  /** @type {wasm_bindgen.Page | undefined} Gone once it has failed. */
  #page;
  #frame = 0;
  #timer = 0;
  /** A message is the one way to give way to the browser without waiting for a timer. */
  #jobs = new MessageChannel();
  #hasAskedForJobs = false;

  /** @param {wasm_bindgen.Page} page */
  constructor(page) {
    this.#page = page;
    this.#jobs.port1.onmessage = () => this.#work();
  }

  get hasFailed() {
    return !this.#page;
  }

  /**
   * Gives the console some input. Its wishes are met at once, since a browser grants some only during a press.
   * @param {(page: wasm_bindgen.Page) => void} input
   */
  give(input) {
    this.#guard((page) => {
      page.step();
      input(page);
      this.#follow(page);
    });
    this.wake();
  }

  wake() {
    clearTimeout(this.#timer);
    if (document.hidden || this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.drawAFrame();
    });
  }

  drawAFrame() {
    this.#guard((page) => {
      page.step();
      const polled = this.pollers.map((poll) => poll(page));
      this.#follow(page);
      const presented = this.presenters.map((present) => present(page));
      const rest = page.rest() ?? Infinity;
      if (rest < FRAME || [...polled, ...presented].includes(true)) {
        this.wake();
      } else if (rest < Infinity && !document.hidden) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.wake(), rest - FRAME / 2);
      }
    });
  }

  /** @param {wasm_bindgen.Page} page */
  #follow(page) {
    page.step();
    const wishes = JSON.parse(page.wishes());
    this.followers.forEach((follow) => follow(page, wishes));
    this.#askForJobs();
  }

  #askForJobs() {
    if (!this.#hasAskedForJobs && !document.hidden) {
      this.#hasAskedForJobs = true;
      this.#jobs.port2.postMessage(null);
    }
  }

  #work() {
    this.#hasAskedForJobs = false;
    this.#guard((page) => {
      if (page.work()) {
        this.#askForJobs();
        this.wake();
      }
    });
  }

  /**
   * After a panic the console's memory cannot be trusted, so it must never run, or save, again.
   * @param {(page: wasm_bindgen.Page) => void} action
   */
  #guard(action) {
    try {
      if (this.#page) action(this.#page);
    } catch (error) {
      this.#page = undefined;
      showFailure("stopped", error);
    }
  }
}
