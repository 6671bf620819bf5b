// Sealed messages that arrive once each and in order, over relays that drop, double and shuffle.

import { KINDS, LINE_BYTES } from "./packets.js";
import { bytesOf, joined, padded, SIZES, seal, unseal } from "./sealing.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {object} Ends
 * @property {CryptoKey} sending
 * @property {CryptoKey} hearing
 * @property {number} mostBytes Of a packet that is heard.
 * @property {(packet: Bytes, via?: number) => void} publish On that relay, or on all.
 * @property {(text: string) => void} hear An empty text is the other end's goodbye.
 * @property {(tries: number) => void} unanswered
 */

const [ACK_MS, RESEND_MS] = [250, 1000];
const WINDOW = 256;
/** After a loss, so many messages go by every relay, and not only by the quickest. */
const CAREFUL_MESSAGES = 50;
const HEAD_BYTES = 1 + LINE_BYTES + 4;

/** The head is the nonce. So a kind and a number always seal the same text, and can't be changed. */
const nonceOf = (/** @type {Bytes} */ head) =>
  joined([head[0]], head.subarray(HEAD_BYTES - SIZES.nonce + 1, HEAD_BYTES));

export class Stream {
  #sent = 0;
  #heard = 0;
  /** @type {Map<number, Promise<Bytes>>} */
  #unacked = new Map();
  /** @type {Map<number, string>} */
  #early = new Map();
  /** @type {number | undefined} The relay that was first with the other end's latest packet. */
  #quickest;
  #careful = 0;
  #tries = 0;
  #resending = 0;
  #acking = 0;
  #isClosed = false;
  #line;
  #ends;

  /**
   * @param {string} line
   * @param {Ends} ends
   */
  constructor(line, ends) {
    this.#line = bytesOf(line);
    this.#ends = ends;
  }

  get isWaiting() {
    return this.#unacked.size > 0;
  }

  /** @param {string} text */
  send(text) {
    if (this.#isClosed) return;
    if (this.#unacked.size >= WINDOW) return this.#ends.unanswered(Infinity);
    const packet = this.#sealed(KINDS.message, ++this.#sent, padded(text));
    this.#unacked.set(this.#sent, packet);
    const via = this.#careful-- > 0 ? undefined : this.#quickest;
    packet.then((sealed) => this.#ends.publish(sealed, via));
    this.#resending ||= setTimeout(() => this.#tryAgain(), RESEND_MS);
  }

  resend() {
    for (const packet of this.#unacked.values()) packet.then(this.#ends.publish);
  }

  /** Whatever is known to be of no use is dropped unopened. @type {(packet: Bytes, via: number) => Promise<void>} */
  async receive(packet, via) {
    if (packet.length < HEAD_BYTES || packet.length > this.#ends.mostBytes) return;
    const number = new DataView(packet.slice(HEAD_BYTES - 4, HEAD_BYTES).buffer).getUint32(0);
    const isAck = packet[0] === KINDS.ack;
    if (!isAck && number <= this.#heard) return this.#sendAck(true);
    const isNews = isAck
      ? this.#unacked.has(number)
      : number <= this.#heard + WINDOW && !this.#early.has(number);
    if (!isNews) return;
    const text = await unseal(this.#ends.hearing, nonceOf(packet), packet.subarray(HEAD_BYTES));
    if (text === null || this.#isClosed) return;
    if (isAck ? this.#unacked.has(number) : number > this.#heard) this.#quickest = via;
    if (isAck) this.#noteAck(number);
    else if (number > this.#heard) this.#noteMessage(number, text);
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#resending);
    clearTimeout(this.#acking);
  }

  /** @type {(number: number, text: string) => void} */
  #noteMessage(number, text) {
    this.#early.set(number, text);
    this.#sendAck();
    while (this.#early.has(this.#heard + 1) && !this.#isClosed) {
      const next = String(this.#early.get(++this.#heard));
      this.#early.delete(this.#heard);
      this.#ends.hear(next);
    }
  }

  #noteAck(/** @type {number} */ upTo) {
    for (const number of this.#unacked.keys()) if (number <= upTo) this.#unacked.delete(number);
    clearTimeout(this.#resending);
    this.#resending = this.isWaiting ? setTimeout(() => this.#tryAgain(), RESEND_MS) : 0;
    this.#tries = 0;
  }

  /** One ack covers all that came before it. */
  #sendAck(isRepeat = false) {
    if (this.#isClosed) return;
    if (isRepeat) this.#quickest = undefined;
    this.#acking ||= setTimeout(() => {
      this.#acking = 0;
      this.#sealed(KINDS.ack, this.#heard, joined()).then((sealed) =>
        this.#ends.publish(sealed, this.#quickest),
      );
    }, ACK_MS);
  }

  /** Tries are counted, and not seconds, since this page may have been asleep. */
  #tryAgain() {
    this.#resending = setTimeout(() => this.#tryAgain(), RESEND_MS);
    this.#careful = CAREFUL_MESSAGES;
    this.resend();
    this.#ends.unanswered(++this.#tries);
  }

  /** @type {(kind: number, number: number, plain: Bytes) => Promise<Bytes>} */
  async #sealed(kind, number, plain) {
    const head = joined([kind], this.#line, [0, 0, 0, 0]);
    new DataView(head.buffer).setUint32(HEAD_BYTES - 4, number);
    return joined(head, await seal(this.#ends.sending, nonceOf(head), plain));
  }
}
