// Runs the console when it has something to do, and lets it sleep when it has not.

import { showFailure } from "#cover";

/** A rest that is shorter than this many milliseconds ends at the next frame. */
const FRAME = 17;
/** In milliseconds. Once a frame has had this much work, it begins no more, so that sound and input keep up. */
const BUDGET = 15;
/** Jobs wait for a frame that is within its budget, but for no more frames than this. */
const LONGEST_WAIT = 8;

export class Loop {
  /** @type {((page: wasm_bindgen.Page, wishes: Wishes) => void)[]} Called after any input, and at every frame. */
  followers = [];
  /** @type {((page: wasm_bindgen.Page) => boolean | void)[]} Called at every frame. True asks for the next. */
  pollers = [];
  /** @type {((page: wasm_bindgen.Page) => void)[]} Of drawing a picture. A slow device takes a frame for each. */
  stages = [];
  /** @type {((page: wasm_bindgen.Page) => boolean | void)[]} Like the pollers, but after the followers and stages. */
  presenters = [];

  /** @type {wasm_bindgen.Page | undefined} Gone once it has failed. */
  #page;
  #frame = 0;
  #timer = 0;
  /** A message is the one way to give way to the browser without waiting for a timer. */
  #jobs = new MessageChannel();
  #hasAskedForJobs = false;
  /** Of the last turn of the jobs since a frame, in milliseconds. */
  #turn = 0;
  /** How many frames in a row have kept the jobs waiting. */
  #fullFrames = 0;
  #nextStage = 0;
  #hasPutDrawingOff = false;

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

  drawAFrame(budget = BUDGET) {
    const deadline = performance.now() - this.#turn + budget;
    this.#turn = 0;
    this.#guard((page) => {
      page.step();
      const polled = this.pollers.map((poll) => poll(page));
      this.#follow(page);
      const isBehind = this.#draw(page, deadline);
      const presented = this.presenters.map((present) => present(page));
      this.#fullFrames = performance.now() > deadline ? (this.#fullFrames + 1) % LONGEST_WAIT : 0;
      const rest = page.rest() ?? Infinity;
      if (rest < FRAME || isBehind || this.#fullFrames > 0 || [...polled, ...presented].includes(true)) {
        this.wake();
      } else if (rest < Infinity && !document.hidden) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.wake(), rest - FRAME / 2);
      }
    });
  }

  /**
   * Does the stages that there is time for, and one at least in every other frame. True if the screen is still behind.
   * @param {wasm_bindgen.Page} page
   * @param {number} deadline
   */
  #draw(page, deadline) {
    const first = this.#nextStage;
    let next = first;
    while (next < this.stages.length && (performance.now() < deadline || (next === first && this.#hasPutDrawingOff))) {
      this.stages[next++](page);
    }
    [this.#hasPutDrawingOff, this.#nextStage] = [next === first, next % this.stages.length];
    return next - first < this.stages.length;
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
    if (this.#fullFrames > 0) return;
    const start = performance.now();
    this.#guard((page) => {
      if (page.work()) {
        this.#turn = performance.now() - start;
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
