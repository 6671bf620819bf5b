// A stay at a table on the server, with what the server says of where it can be reached.

import { answerOf } from "../core/api.js";
import { redraw } from "../core/app.js";
import { Connection } from "../core/connection.js";
import { say } from "../words.js";
import { seatOffer, tunnelNotice } from "./far.js";
import { request } from "./http.js";
import { invitationView } from "./invitation.js";
import { socketTo } from "./socket.js";

/** @typedef {import("../types.js").Reach} Reach */

const WORRY_AFTER_MS = 20_000;
const REQUESTS = {
  reach: ["/api/server", "GET"],
  openToHome: ["/api/lan", "POST"],
  openTunnel: ["/api/tunnel", "POST"],
  closeTunnel: ["/api/tunnel", "DELETE"],
};

export class ServedStay {
  /** @type {import("../types.js").Snapshot | null} */
  snapshot = null;
  /** @type {Reach | null} */
  reach = null;
  /** @type {"interrupted" | "dropped" | null} Until it has been read. */
  tunnelTrouble = null;
  /** Has said that none of the empty seats is theirs. */
  isNewcomer = false;
  hasWaitedLong = false;
  #isOnline = true;
  #connection;

  /**
   * @param {string} code
   * @param {import("../core/way.js").Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.#connection = new Connection(socketTo(code), {
      online: (isOnline) => {
        if (isOnline && !this.#isOnline) this.learnReach("reach");
        this.#isOnline = isOnline;
        listener.online(isOnline);
      },
      message: (message) => {
        if (message.type === "reach") return this.#noteReach(message);
        if (message.type === "table") this.snapshot = message;
        listener.message(message);
      },
    });
    this.learnReach("reach");
  }

  send(/** @type {import("../types.js").AtTable} */ action) {
    return this.#connection.send(action);
  }

  close() {
    this.#connection.close();
  }

  canInvite() {
    return true;
  }

  invitation() {
    return invitationView(this);
  }

  link() {
    return this.reach?.sharedUrl ? `${this.reach.sharedUrl}/t/${this.code}` : null;
  }

  trouble() {
    if (this.#isOnline) return null;
    return { text: this.reach?.isFar ? say.far.cutOff : say.table.reconnecting, keepsMoves: true };
  }

  news() {
    return tunnelNotice(this) ?? seatOffer(this);
  }

  /** @param {Partial<ServedStay>} changes */
  change(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** @param {keyof typeof REQUESTS} question */
  async learnReach(question) {
    const [before, [path, method]] = [this.reach, REQUESTS[question]];
    const reach = await answerOf(request(path, { method }));
    // What the socket has brought in the meantime is newer.
    if (reach && this.reach === before) this.#noteReach(reach);
  }

  #noteReach(/** @type {Reach} */ reach) {
    const [before, status] = [this.reach?.tunnel, reach.tunnel?.status];
    // A server that has started again knows nothing of the tunnel that it had.
    const isDropped = status === "dropped" || (status === "unused" && before?.url);
    if (status !== before?.status)
      this.tunnelTrouble = isDropped ? "dropped" : status === "interrupted" ? status : null;
    this.change({ reach });
    if (reach.sharedUrl) setTimeout(() => this.change({ hasWaitedLong: true }), WORRY_AFTER_MS);
  }
}
