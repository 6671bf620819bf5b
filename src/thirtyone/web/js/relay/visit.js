// At the leader: one line from a guest, joined to a session in the worker.

import { changesBetween } from "./changes.js";
import { PAGE, subscribe, willTopicOf } from "./relays.js";
import { Stream } from "./stream.js";

/**
 * @typedef {object} Surroundings
 * @property {import("./gate.js").Gate} gate
 * @property {(ear: import("../core/connection.js").Ear) => import("../standalone/python.js").Channel} admit
 * @property {import("./stream.js").Ends["publish"]} publish
 * @property {() => void} doubt The guest is silent, which may be the relays' fault.
 * @property {() => void} changed
 */

const MOST_BYTES = 8192;
const MOST_TRIES = 8;
/** In the leader's ticks. A guest's heartbeat comes well within it, unless its page is hidden. */
const QUIET_TICKS = 10;

export class Visit {
  isOver = false;
  /** @type {import("../types.js").Snapshot | null} */
  snapshot = null;
  /** @type {import("../standalone/python.js").Channel | undefined} */
  #channel;
  /** @type {string[]} */
  #held = [];
  isEnding = false;
  #quiet = 0;
  #secret;
  #guestsWill;
  #around;

  /**
   * @param {{ guest: import("./gate.js").Guest, line: string, secret: string | null, page: string }} caller
   * @param {CryptoKey[]} keys
   * @param {import("./sealing.js").Bytes} welcome
   * @param {Surroundings} around
   */
  constructor({ guest, line, secret, page }, [hearing, sending], welcome, around) {
    this.guest = guest;
    this.welcome = welcome;
    this.#secret = secret;
    this.#around = around;
    this.#guestsWill = subscribe({ topics: [willTopicOf(page)], hear: () => this.probe() });
    this.stream = new Stream(line, {
      sending,
      hearing,
      mostBytes: MOST_BYTES,
      publish: around.publish,
      hear: (text) => this.#hear(text),
      unanswered: (tries) => (tries > MOST_TRIES ? this.close() : around.doubt()),
    });
  }

  tick() {
    if (++this.#quiet % QUIET_TICKS) return;
    if (this.#channel && !this.isEnding) this.probe();
    else this.close();
  }

  /** A guest who gives no ack for this has gone. */
  probe() {
    if (this.#channel && !this.stream.isWaiting) this.#send({ type: "pong" });
  }

  /** Whether the guest may stay. A new link is given to those with a seat, and shuts out the rest. */
  checkLink() {
    const { secret } = this.#around.gate;
    if (!this.snapshot || this.#secret === secret) return true;
    if (this.snapshot.you.seatIds.length) {
      this.#secret = secret;
      this.#send({ type: "link", secret });
    } else this.dismiss("relay.replaced");
    return !this.isEnding;
  }

  /** Tell the page why it is no longer at the table, so that it doesn't call again. */
  dismiss(/** @type {string} */ code) {
    this.#send({ type: "refused", why: { code, values: {} }, final: true });
    this.#end();
  }

  close() {
    this.isOver = true;
    this.#channel?.close();
    this.stream.close();
    this.#guestsWill.end();
    this.#around.changed();
  }

  /** The session opens only now, since a hello alone might be an old one, played again. */
  #hear(/** @type {string} */ text) {
    this.#quiet = 0;
    if (!text) return this.close();
    if (this.isEnding) return;
    if (!this.#around.gate.maySend(this.guest)) return this.#end();
    // With an old link, nothing follows the greeting until the table has shown a seat.
    const isUnproven = this.#channel && !this.snapshot && this.#secret !== this.#around.gate.secret;
    if (isUnproven) return void this.#held.push(text);
    this.#channel ??= this.#around.admit({
      opened() {},
      hear: (reply) => this.#pass(reply),
      lost: () => this.#end(),
    });
    this.#channel.pass(text);
  }

  #pass(/** @type {any} */ reply) {
    if (reply.type !== "table") return this.#send(reply);
    const before = this.snapshot;
    // Always with the same keys, or all of it would count as changed.
    this.snapshot = { ...reply, reveal: reply.reveal ?? null };
    this.#around.gate.noteSeat(this.guest.key, reply.you.seatIds.length > 0);
    if (this.checkLink())
      this.#send({
        changes: changesBetween(before, this.snapshot) ?? {},
        page: before ? undefined : PAGE,
      });
    if (!before) this.#around.changed();
    for (const text of this.#held.splice(0)) this.#hear(text);
  }

  /** The line stays for a while, so that its last words can be sent again. */
  #end() {
    this.#channel?.close();
    if (!this.isEnding) this.stream.send("");
    this.isEnding = true;
  }

  #send(/** @type {object} */ message) {
    if (!this.isEnding) this.stream.send(JSON.stringify(message));
  }
}
