// At the leader: one guest's line, and the sessions of the table service that it carries.

import { changesBetween } from "./changes.js";
import { willTopicOf } from "./relays.js";
import { TokenBucket } from "./token-bucket.js";

/**
 * @typedef {object} Desk What a visit needs of its leader.
 * @property {(ear: import("./surroundings.js").Ear, id: string) => import("./surroundings.js").Channel | null} open
 * @property {(visit: Visit, message: any) => void} hear A message that belongs to no session.
 * @property {(visit: Visit) => boolean} maySend
 * @property {() => void} changed
 */

const [PROBE_MS, GONE_MS, UNPROVEN_MS] = [15_000, 8000, 10_000];
const [MOST_SESSIONS, MOST_BACKLOG, LONGEST_REQUEST] = [8, 8_000_000, 8192];

export class Visit {
  /** Only the caller can seal a message, but anyone can play a hello again. */
  isProven = false;
  /** It has said what it holds, and that has been merged. */
  isIntroduced = false;
  canLead = false;
  /** @type {{ term: number, signature: string } | null} */
  vote = null;
  /** @type {{ parts: import("./surroundings.js").Parts, whole: import("./surroundings.js").Position } | null} Its replica, as last sent. */
  holds = null;
  /** @type {Map<number, { channel: import("./surroundings.js").Channel, snapshot?: object }>} */
  #sessions = new Map();
  #lastSession = 0;
  /** @type {(position: unknown) => void} */
  #takePosition = () => {};
  #messages;
  #stopHearingWill;
  #desk;

  /**
   * @param {import("./gate.js").Caller} caller
   * @param {CryptoKey[]} keys
   * @param {import("./phone.js").Phone} phone
   * @param {Desk} desk
   */
  constructor(caller, [hearing, sending], { post, given }, desk) {
    this.caller = caller;
    this.#desk = desk;
    this.#messages = new TokenBucket(given.clock, 250, 50);
    this.line = post.openLine({
      name: caller.name,
      sending,
      hearing,
      isLeaders: true,
      hear: (message) => this.#hear(message),
    });
    this.#stopHearingWill = given.relays.subscribe({
      topics: [willTopicOf(caller.page)],
      hear: () => this.isProven && this.line.probe(),
    });
  }

  /** Whether its page is at the table, and not only asking a question. */
  get isAtTable() {
    return [...this.#sessions.values()].some(({ snapshot }) => snapshot);
  }

  tick() {
    const { waitedMs, silentMs, backlog, isClosed } = this.line;
    if (
      isClosed ||
      waitedMs > GONE_MS ||
      backlog > MOST_BACKLOG ||
      (!this.isProven && silentMs > UNPROVEN_MS)
    )
      this.drop();
    else if (silentMs > PROBE_MS) this.line.probe();
  }

  /** If the guest never answers, nor does this. @returns {Promise<any>} */
  askForPosition() {
    this.line.send({ wantsPosition: true });
    return new Promise((take) => {
      this.#takePosition = take;
    });
  }

  /** Say why, and close. @param {"moved" | "replaced" | "closed"} why */
  dismiss(why) {
    this.line.send({ goodbye: why });
    this.line.finish();
    this.#end();
  }

  drop() {
    this.line.isClosed = true;
    this.#end();
  }

  /** The guest's page opens them again by itself. */
  closeSessions() {
    for (const session of [...this.#sessions.keys()]) this.#closeSession(session);
  }

  #end() {
    for (const { channel } of this.#sessions.values()) channel.close();
    this.#sessions.clear();
    this.#stopHearingWill();
    this.#desk.changed();
  }

  #hear(/** @type {any} */ message) {
    if (!this.#messages.spend() || !this.#desk.maySend(this)) return this.dismiss("closed");
    this.isProven = true;
    if (message.position) this.#takePosition(message.position);
    else if (message.goodbye) {
      this.line.finish();
      this.#end();
    } else if (!Number.isSafeInteger(message.session)) this.#desk.hear(this, message);
    else if (typeof message.text !== "string" || message.text.length > LONGEST_REQUEST)
      this.#closeSession(message.session);
    else
      (this.#sessions.get(message.session)?.channel ?? this.#openSession(message.session))?.pass(
        message.text,
      );
  }

  #openSession(/** @type {number} */ session) {
    // A message that was on its way when its session closed must not open it again.
    if (session <= this.#lastSession) return null;
    this.#lastSession = session;
    const ear = {
      opened() {},
      hear: (/** @type {any} */ reply) => this.#pass(session, reply),
      lost: () => this.#closeSession(session),
    };
    const channel =
      this.#sessions.size < MOST_SESSIONS ? this.#desk.open(ear, this.caller.id) : null;
    if (channel) this.#sessions.set(session, { channel });
    else this.line.send({ session });
    return channel;
  }

  #closeSession(/** @type {number} */ session) {
    const open = this.#sessions.get(session);
    if (!open) return;
    this.#sessions.delete(session);
    open.channel.close();
    this.line.send({ session });
    this.#desk.changed();
  }

  /** A snapshot travels as its changes. @type {(session: number, reply: any) => void} */
  #pass(session, reply) {
    const open = this.#sessions.get(session);
    if (!open) return;
    if (reply.type !== "table") return this.line.send({ session, reply });
    const before = open.snapshot;
    // Always with the same keys, or all of it would count as changed.
    open.snapshot = { ...reply, reveal: reply.reveal ?? null };
    this.line.send({ session, changes: changesBetween(before, open.snapshot) ?? {} });
    if (!before) this.#desk.changed();
  }
}
