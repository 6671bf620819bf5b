// A stay at a table that runs in this browser. One for friends is also shared, through the relays.

import { redraw } from "../core/app.js";
import { Connection } from "../core/connection.js";
import { loadModule } from "../core/modules.js";
import { canShare } from "../relay/setup.js";
import { python } from "./python.js";

export class OwnStay {
  /** @type {import("../relay/leading.js").Lead | undefined} */
  #lead;
  #left = new AbortController();
  #connection;

  /**
   * @param {string} code
   * @param {import("../core/way.js").Listener} listener
   * @param {{ isAside: boolean, isAwaited: boolean }} manner
   */
  constructor(code, listener, { isAside, isAwaited }) {
    let isToBeShared = canShare && !isAside;
    /** A failure of Python has a notice of its own, and no line would mend it. */
    const open = (/** @type {import("../core/connection.js").Ear} */ ear) =>
      python.open({ ...ear, lost: () => python.failure || ear.lost() }, isAwaited);
    this.#connection = new Connection(
      { greeting: { code, isAside }, open },
      {
        ...listener,
        message: (message) => {
          listener.message(message);
          if (!isToBeShared || message.type !== "table" || message.table.isAlone) return;
          isToBeShared = false;
          this.#share(code).catch(() => {
            isToBeShared = true;
          });
        },
      },
    );
  }

  send(/** @type {import("../types.js").AtTable} */ action) {
    return this.#connection.send(action);
  }

  close() {
    this.#left.abort();
    this.#connection.close();
  }

  canInvite() {
    return Boolean(this.#lead);
  }

  invitation() {
    return this.#lead?.invitation();
  }

  trouble() {
    return this.#lead?.trouble() ?? null;
  }

  news() {
    return null;
  }

  async #share(/** @type {string} */ code) {
    const { leadInSight } = await loadModule(() => import("../relay/leading.js"));
    this.#lead = await leadInSight(code, this.#left.signal);
    redraw();
  }
}
