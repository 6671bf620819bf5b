// Sealed messages between two phones that arrive once each and in order, over relays that drop,
// double and shuffle. Each frame carries all that has no ack yet, so any one of them is enough.

import { fourBytes, joined, numberAt, parsed } from "./bytes.js";

/**
 * @typedef {import("./surroundings.js").Bytes} Bytes
 * @typedef {object} Ends
 * @property {string} name Eight random bytes, by which the other end knows its frames.
 * @property {CryptoKey} sending
 * @property {CryptoKey} hearing
 * @property {boolean} isLeaders Whether this is the leader's end.
 * @property {(message: any) => void} hear
 */

const [ACK_MS, LINGER_MS] = [200, 3000];
const RESEND_MS = { first: 900, longest: 4000 };
/** In characters: what one frame carries, and the longest message, which may hold a game's record. */
const [MOST_IN_A_FRAME, MOST_IN_A_MESSAGE] = [12_000, 1_000_000];

/** All in ASCII, so that it can be cut anywhere. */
const asText = (/** @type {unknown} */ message) =>
  `${JSON.stringify(message).replace(/[\u007f-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** A frame's number is its nonce, and no number is used twice. */
const nonceOf = (/** @type {number} */ number) => joined(new Uint8Array(8), fourBytes(number));

export class Line {
  isClosed = false;
  /** What has been sent and has no ack, and how much came before it. */
  #unacked = "";
  #acked = 0;
  /** The start of a message whose end is still to come, and how much has been heard in all. */
  #partial = "";
  #heard = 0;
  #frames = { sent: 0, heard: 0 };
  #tries = 0;
  #sentAt = 0;
  #isDue = false;
  /** @type {number | null} */
  #waitingSince = null;
  /** @type {number | null} */
  #closeBy = null;
  #given;
  #wake;

  /**
   * @param {Ends} ends
   * @param {import("./surroundings.js").Surroundings} given
   * @param {(delay?: number) => void} wake Asks for `frame` to be called.
   */
  constructor(ends, given, wake) {
    this.ends = ends;
    this.#given = given;
    this.#wake = wake;
    this.heardAt = given.clock.now();
  }

  /** How long an ack has been awaited. */
  get waitedMs() {
    return this.#waitingSince === null ? 0 : this.#now - this.#waitingSince;
  }

  get silentMs() {
    return this.#now - this.heardAt;
  }

  get isOpen() {
    return !this.isClosed && this.#closeBy === null;
  }

  get backlog() {
    return this.#unacked.length;
  }

  send(/** @type {unknown} */ message) {
    if (!this.isOpen) return;
    this.#unacked += asText(message);
    this.#waitingSince ??= this.#now;
    // For an end that has stopped answering, news is held until the next resend.
    if (this.#tries < 2) this.#makeDue();
  }

  /** Have the other end show that it is there. */
  probe() {
    if (!this.#unacked) this.send(null);
  }

  /** Close it once its last words have arrived, or have had their chance. */
  finish() {
    this.#closeBy ??= this.#now + LINGER_MS;
  }

  tick() {
    if (this.#closeBy !== null && (this.#now > this.#closeBy || !(this.#unacked || this.#isDue)))
      this.isClosed = true;
    const patience = Math.min(RESEND_MS.first * 1.5 ** this.#tries, RESEND_MS.longest);
    if (!this.#unacked || this.#isDue || this.#now < this.#sentAt + patience) return;
    this.#tries++;
    this.#makeDue();
  }

  /** What is due to be published. In a beat, every line says at least that it is alive. */
  frame(isBeat = false) {
    if (this.isClosed || !(this.#isDue || isBeat)) return null;
    const text = this.#isDue ? this.#unacked.slice(0, MOST_IN_A_FRAME) : "";
    if (text) this.#sentAt = this.#now;
    this.#isDue = false;
    const number = ++this.#frames.sent;
    // The full stop keeps the text's end apart from the padding.
    const sealing = this.#given.crypto.seal(
      this.ends.sending,
      nonceOf(number),
      `${this.#heard} ${this.#acked} ${text}.`,
    );
    return sealing.then((sealed) => joined(fourBytes(number), sealed));
  }

  /** A frame that is older than the latest has nothing to add, and is dropped unopened. */
  async receive(/** @type {Bytes} */ frame) {
    const number = numberAt(frame, 0);
    if (number <= this.#frames.heard || frame.length > 2 * MOST_IN_A_FRAME) return;
    const opened = await this.#given.crypto.unseal(
      this.ends.hearing,
      nonceOf(number),
      frame.subarray(4),
    );
    const found = opened?.match(/^(\d+) (\d+) (.*)\.$/s);
    if (!found || this.isClosed || number <= this.#frames.heard) return;
    [this.#frames.heard, this.heardAt] = [number, this.#now];
    this.#noteAck(Number(found[1]));
    if (found[3]) this.#noteText(Number(found[2]), found[3]);
  }

  get #now() {
    return this.#given.clock.now();
  }

  #makeDue(/** @type {number} */ delay = 0) {
    this.#isDue = true;
    this.#wake(delay);
  }

  #noteAck(/** @type {number} */ upTo) {
    const count = upTo - this.#acked;
    if (count <= 0 || count > this.#unacked.length) return;
    const wasHeld = this.#tries >= 2 || this.#unacked.length > MOST_IN_A_FRAME;
    [this.#unacked, this.#acked, this.#tries] = [this.#unacked.slice(count), upTo, 0];
    this.#waitingSince = this.#unacked ? this.#now : null;
    if (this.#unacked && wasHeld) this.#makeDue();
  }

  /** @type {(at: number, text: string) => void} */
  #noteText(at, text) {
    if (at > this.#heard) return;
    const fresh = text.slice(this.#heard - at);
    this.#heard += fresh.length;
    // The ack waits a moment, so that it can ride with the answer.
    this.#makeDue(ACK_MS);
    const texts = fresh.split("\n");
    texts[0] = this.#partial + texts[0];
    this.#partial = texts.pop() ?? "";
    if (this.#partial.length > MOST_IN_A_MESSAGE) this.isClosed = true;
    for (const message of texts.map(parsed)) if (message && this.isOpen) this.ends.hear(message);
  }
}
