// The animation queue. Every snapshot is shown, in order, each after the one before it is told.

import { redraw } from "../../core/app.js";
import { present } from "./presenting.js";

/** @typedef {import("../../core/way.js").Heard} Snapshot */

export class Queue {
  /** @type {Snapshot[]} */
  #waiting = [];
  #isRunning = false;
  #isHurried = false;
  #isStopped = false;
  #wake = () => {};
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Snapshot} snapshot */
  async push(snapshot) {
    // News of the same moment, such as who is ready, need not wait for an animation to end.
    if (!this.#waiting.length && snapshot.table.version === this.#store.snapshot?.table.version) {
      this.#store.show(snapshot);
      return redraw();
    }
    this.#waiting.push(snapshot);
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#waiting.length && !this.#isStopped) {
        this.#isHurried = false;
        await present(this.#store, /** @type {Snapshot} */ (this.#waiting.shift()), this);
      }
    } finally {
      this.#isRunning = false;
    }
  }

  get backlog() {
    return this.#waiting.length;
  }

  /** Cut short the pauses of what is being shown. */
  hurry() {
    this.#isHurried = true;
    this.#wake();
  }

  stop() {
    this.#isStopped = true;
    this.hurry();
  }

  /** @param {number} ms */
  pause(ms) {
    if (this.#isHurried || document.hidden) return;
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms);
    });
  }
}
