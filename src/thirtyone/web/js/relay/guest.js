// A stay at a table that is on a friend's phone.

import { showLink } from "../core/address.js";
import { redraw } from "../core/app.js";
import { Connection } from "../core/connection.js";
import { updateNow } from "../standalone/offline.js";
import { callerOf } from "./caller.js";
import { askLeader, openLine } from "./line.js";
import { copyGamesOf, guestRecord } from "./records.js";
import { canShare } from "./setup.js";
import { invitationView, troubleWords } from "./views.js";

/** @typedef {import("./views.js").Cause} Cause */

const TIMING = { beat: 15_000, answer: 4000, waking: 2500 };
const FIRST_PATIENCE_MS = 2000;

export const callEarly = (/** @type {string} */ code) => canShare && callerOf(code);

/** @type {(question: Extract<import("../types.js").Question, { code: string }>) => Promise<import("../types.js").ServiceReply | null>} */
export const askAsGuest = (question) =>
  question.type === "record" ? guestRecord(question.code, question.game) : askLeader(question);

export class GuestStay {
  /** @type {Cause | null} */
  #cause = null;
  #isHeard = false;
  #code;
  #connection;

  /**
   * @param {string} code
   * @param {import("../core/way.js").Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    /** @type {import("./line.js").Watcher} */
    const watcher = {
      nudged: () => this.#connection.wake(),
      changed: () => this.#note(this.#cause),
      turnedAway: (why) => {
        if (why === "builds") updateNow();
        this.#note(why);
      },
    };
    this.#connection = new Connection(
      { greeting: {}, timing: TIMING, open: (ear) => openLine(code, ear, watcher) },
      {
        message(message) {
          if (message.type === "table") copyGamesOf(message.table);
          listener.message(message);
        },
        online: (isOnline) => {
          if (!isOnline || this.#cause) this.#note(isOnline ? null : (this.#cause ?? "leader"));
          this.#isHeard ||= isOnline;
          listener.online(isOnline);
        },
      },
    );
    setTimeout(() => this.#isHeard || this.#note(this.#cause ?? "leader"), FIRST_PATIENCE_MS);
  }

  send(/** @type {import("../types.js").AtTable} */ action) {
    return this.#connection.send(action);
  }

  close() {
    this.#connection.close();
    copyGamesOf(null);
  }

  canInvite() {
    return canShare;
  }

  invitation() {
    return invitationView(this.#code);
  }

  trouble() {
    if (!canShare || this.#connection.isClosed) return null;
    const cause = callerOf(this.#code).isCutOff ? "relays" : this.#cause;
    return cause && { text: troubleWords(this.#code, cause), keepsMoves: true, takesNames: true };
  }

  news() {
    return null;
  }

  #note(/** @type {Cause | null} */ cause) {
    this.#cause = cause;
    if (this.#connection.isClosed) return;
    showLink();
    redraw();
  }
}
