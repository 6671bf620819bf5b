// One phone's publishes for one table. All that is due, for however many phones, goes out as one
// packet of frames. A frame is either part of a line, or a letter.
//
// A letter is for phones that have no line yet. It is sealed under a key that comes from the link,
// so it is hidden from the relays, but proves nothing about its writer.

import { bytesOf, fourBytes, hexOf, joined, numberAt, parsed } from "./bytes.js";
import { Line } from "./line.js";

/**
 * @typedef {import("./surroundings.js").Bytes} Bytes
 * @typedef {{ kind: string } & Record<string, any>} Letter
 * @typedef {Required<Pick<import("./relays.js").Subscriber, "joined" | "changed" | "woke" | "tick">> & { letter: (letter: Letter) => Promise<void> }} Reader
 */

/** A packet's first byte. With the form of a letter, it can never change: it is how two versions learn that they differ. */
const PACKET = 6;
const FRAMES = { letter: 1, line: 2 };
const [NONCE_BYTES, NAME_BYTES, MOST_LETTER_BYTES, MOST_FRAMES] = [12, 8, 40_000, 200];
/** The service tells its pages of a move one after another. This is long enough to catch them all. */
const GATHERING_MS = 12;
const LETTERS_REMEMBERED = 500;

/** The start of a table's topics. It tells nothing of the link. @type {(crypto: import("./surroundings.js").Cryptography, founderKey: string) => Promise<string>} */
export const topicOf = async (crypto, founderKey) =>
  `31/${(await crypto.digestOf(founderKey)).slice(0, 16)}`;

export class Post {
  /** @type {Map<string, Line>} By name. */
  #lines = new Map();
  /** @type {{ letter: Letter, isToAll: boolean }[]} */
  #letters = [];
  /** @type {Set<string>} The nonces of letters that were written or read here. */
  #known = new Set();
  /** @type {number | null} */
  #dueAt = null;
  #isFlushing = false;
  #isBeatDue = false;
  #isLeading = false;
  /** @type {(() => void) | null} */
  #stopHearingGuests = null;
  #stopHearingAll;
  #given;
  #address;
  #reader;

  /**
   * @param {import("./surroundings.js").Surroundings} given
   * @param {{ topic: string, key: CryptoKey }} address
   * @param {Reader} reader
   */
  constructor(given, address, reader) {
    this.#given = given;
    this.#address = address;
    this.#reader = reader;
    this.#stopHearingAll = given.relays.subscribe({
      ...reader,
      topics: [`${address.topic}/all`],
      hear: (packet) => this.#hear(packet),
      tick: () => this.#tick(),
    });
  }

  /** Only a leader hears what guests publish. */
  setLeading(/** @type {boolean} */ isLeading) {
    this.#isLeading = isLeading;
    if (!isLeading) return;
    this.#stopHearingGuests ??= this.#given.relays.subscribe({
      topics: [`${this.#address.topic}/host`],
      hear: (packet) => this.#hear(packet),
    });
  }

  write(/** @type {Letter} */ letter) {
    this.#letters.push({ letter, isToAll: this.#isLeading });
    this.#wake();
  }

  openLine(/** @type {import("./line.js").Ends} */ ends) {
    const line = new Line(ends, this.#given, (delay) => this.#wake(delay));
    this.#lines.set(ends.name, line);
    return line;
  }

  beat() {
    this.#isBeatDue = true;
    this.#wake();
  }

  /** What is due goes out first. */
  async close() {
    this.#reader = { letter: async () => {}, joined() {}, changed() {}, woke() {}, tick() {} };
    await this.#publish();
    this.#lines.clear();
    this.#stopHearingGuests?.();
    this.#stopHearingAll();
  }

  #tick() {
    for (const [name, line] of this.#lines) {
      line.tick();
      if (line.isClosed) this.#lines.delete(name);
    }
    if (!this.#isLeading && ![...this.#lines.values()].some(({ ends }) => ends.isLeaders)) {
      this.#stopHearingGuests?.();
      this.#stopHearingGuests = null;
    }
    this.#reader.tick();
  }

  #wake(delay = 0) {
    const { clock } = this.#given;
    const wait = Math.max(delay, GATHERING_MS);
    const dueAt = clock.now() + wait;
    if (this.#isFlushing || (this.#dueAt !== null && this.#dueAt <= dueAt)) return;
    this.#dueAt = dueAt;
    clock.after(wait, () => this.#dueAt === dueAt && this.#flush());
  }

  /** Whatever comes due while it waits for its turn goes in the same packet. */
  async #flush() {
    [this.#isFlushing, this.#dueAt] = [true, null];
    await this.#given.relays.turnToPublish();
    this.#isFlushing = false;
    await this.#publish();
  }

  async #publish() {
    const letters = this.#letters.splice(0);
    const frames = letters.map(({ letter }) => this.#sealed(letter));
    let isToAll = letters.some((each) => each.isToAll);
    for (const line of this.#lines.values()) {
      const { name, isLeaders } = line.ends;
      const frame = line.frame(this.#isBeatDue && isLeaders);
      if (frame) frames.push(frame.then((body) => joined([FRAMES.line], bytesOf(name), body)));
      isToAll ||= Boolean(frame) && isLeaders;
    }
    this.#isBeatDue = false;
    if (!frames.length) return;
    const sized = (await Promise.all(frames)).flatMap((frame) => [fourBytes(frame.length), frame]);
    this.#given.relays.publish(
      `${this.#address.topic}/${isToAll ? "all" : "host"}`,
      joined([PACKET], ...sized),
    );
    // A phone hears its own packets to all, so their return shows that its sockets work.
    if (isToAll) this.#given.relays.expect();
  }

  async #sealed(/** @type {Letter} */ letter) {
    const { crypto, version } = this.#given;
    const nonce = crypto.random(NONCE_BYTES);
    this.#remember(hexOf(nonce));
    const sealed = await crypto.seal(
      this.#address.key,
      nonce,
      JSON.stringify({ ...letter, version }),
    );
    return joined([FRAMES.letter], nonce, sealed);
  }

  #remember(/** @type {string} */ nonce) {
    this.#known.add(nonce);
    if (this.#known.size > LETTERS_REMEMBERED) this.#known.delete([...this.#known][0]);
  }

  #hear(/** @type {Bytes} */ packet) {
    if (packet[0] !== PACKET) return;
    for (let [at, count] = [1, 0]; at + 4 < packet.length && count < MOST_FRAMES; count++) {
      const frame = packet.subarray(at + 4, at + 4 + numberAt(packet, at));
      at += 4 + frame.length;
      if (frame[0] === FRAMES.letter) this.#read(frame);
      else
        this.#lines
          .get(hexOf(frame.subarray(1, 1 + NAME_BYTES)))
          ?.receive(frame.subarray(1 + NAME_BYTES));
    }
  }

  async #read(/** @type {Bytes} */ frame) {
    const nonce = frame.slice(1, 1 + NONCE_BYTES);
    const name = hexOf(nonce);
    if (this.#known.has(name) || frame.length > MOST_LETTER_BYTES) return;
    const letter = parsed(
      await this.#given.crypto.unseal(this.#address.key, nonce, frame.subarray(1 + NONCE_BYTES)),
    );
    // It comes by every relay, and a spoilt copy must not keep the real one out.
    if (!letter || this.#known.has(name)) return;
    this.#remember(name);
    // Anyone who ever had a link can write a letter, so one that makes no sense is only dropped.
    await this.#reader.letter(letter).catch(() => {});
  }
}
