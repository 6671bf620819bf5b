// A stay at a table that is only in this browser. One for friends is shared as soon as it is shown.

import { Connection } from "../core/connection.js";
import { loadModule } from "../core/modules.js";
import { canShare } from "../relay/setup.js";
import { python } from "./python.js";

/** @typedef {import("../core/way.js").Stay} Stay */

export class OwnStay {
  /** @type {Stay | null} It takes over once it has been shown the table. */
  #shared = null;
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
          this.#share(code, listener).catch(() => {
            isToBeShared = true;
          });
        },
      },
    );
  }

  send(/** @type {import("../types.js").AtTable} */ action) {
    return (this.#shared ?? this.#connection).send(action);
  }

  close() {
    this.#left.abort();
    this.#connection.close();
  }

  canInvite() {
    return Boolean(this.#shared);
  }

  invitation() {
    return this.#shared?.invitation();
  }

  link() {
    return this.#shared?.link() ?? null;
  }

  aboutLink() {
    return this.#shared?.aboutLink?.();
  }

  trouble() {
    return this.#shared?.trouble() ?? null;
  }

  news() {
    return this.#shared?.news() ?? null;
  }

  /** @type {(code: string, listener: import("../core/way.js").Listener) => Promise<void>} */
  async #share(code, listener) {
    const { share, SharedStay } = await loadModule(() => import("../relay/index.js"));
    await share(code);
    if (this.#left.signal.aborted) return;
    const message = (/** @type {import("../core/way.js").Message} */ heard) => {
      this.#shared = shared;
      this.#connection.close();
      listener.message(heard);
    };
    const shared = new SharedStay(
      code,
      { ...listener, message },
      { isAside: false, isAwaited: false },
    );
    this.#left.signal.addEventListener("abort", () => shared.close());
  }
}
