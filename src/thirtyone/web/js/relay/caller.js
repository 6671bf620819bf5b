// At a guest: opens lines to one table's leader.

import { changeKeys, keysOf } from "../storage/keys.js";
import {
  addressOf,
  isPageName,
  KINDS,
  keysOfLine,
  LINE_BYTES,
  lineOf,
  linkMark,
  readWelcome,
  topicOf,
  writeHello,
} from "./packets.js";
import { PAGE, subscribe, willTopicOf } from "./relays.js";
import { agree, hexOf, macKey, newIdentity, random } from "./sealing.js";
import { WIRE } from "./setup.js";
import { Stream } from "./stream.js";
import { tokenBucket } from "./token-bucket.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {object} Call
 * @property {(admission: string) => void} answered
 * @property {(text: string) => void} hear An empty text is the leader's goodbye.
 * @property {() => void} nudged The leader may have come or gone.
 * @property {() => void} changed The relays are down, or back.
 * @typedef {{ call: Call, stream?: Stream, isAnswered?: boolean, repeating?: number }} Line
 */

/** A game's record is the longest message. */
const MOST_BYTES = 1_000_000;
const [REPEAT_MS, LINGER_MS] = [2000, 10_000];
/** @type {Map<string, Caller>} By code. */
const callers = new Map();

export const callerOf = (/** @type {string} */ code) => callers.get(code) ?? new Caller(code);

class Caller {
  /** @type {ReturnType<typeof subscribe> | undefined} */
  #subscription;
  /** @type {ReturnType<typeof subscribe> | undefined} */
  #leadersWill;
  #leadersTopic = "";
  /** @type {Map<string, Line>} */
  #lines = new Map();
  #mayHeedNudge = tokenBucket(4, 0.5);
  #time = 0;
  #lingering = 0;
  #code;
  /** Null if the link's key is no key. */
  #ready;

  constructor(/** @type {string} */ code) {
    callers.set(code, this);
    this.#code = code;
    this.#ready = this.#prepare();
    this.#lingering = setTimeout(() => this.#end(), LINGER_MS);
  }

  get isCutOff() {
    return Boolean(this.#relays?.isDown);
  }

  get #relays() {
    return this.#subscription?.relays;
  }

  /** Have the relays say so at once if the leader's page vanishes. */
  followLeader(/** @type {string} */ page) {
    if (!isPageName(page)) return;
    const before = this.#leadersWill;
    this.#leadersWill = subscribe({ topics: [willTopicOf(page)], hear: () => this.#heedNudge() });
    before?.end();
  }

  open(/** @type {Call} */ call) {
    const name = hexOf(random(LINE_BYTES));
    /** @type {Line} */
    const line = { call, repeating: setInterval(() => this.#callAgain(name), REPEAT_MS) };
    this.#lines.set(name, line);
    clearTimeout(this.#lingering);
    this.#sayHello(name);
    return {
      send: (/** @type {object} */ message) => line.stream?.send(JSON.stringify(message)),
      /** A lost line gets no goodbye, which a leader who wakes would take for leaving. */
      close: (isLost = false) => {
        if (!this.#lines.delete(name)) return;
        clearInterval(line.repeating);
        if (isLost) this.#relays?.check();
        else line.stream?.send("");
        line.stream?.close();
        if (!this.#lines.size) this.#lingering = setTimeout(() => this.#end(), LINGER_MS);
      },
    };
  }

  async #prepare() {
    const { founderKey, own: known } = keysOf(this.#code);
    const fresh = known ?? (await newIdentity());
    if (!(await agree(fresh, founderKey).catch(() => null))) return null;
    // Another tab may have been quicker. The keys are on the disk before they can be given a seat.
    if (!known) await changeKeys(this.#code, ({ own = fresh }) => ({ own }));
    const { own = fresh } = keysOf(this.#code);
    const [agreed, table] = await Promise.all([agree(own, founderKey), topicOf(founderKey)]);
    this.#leadersTopic = `${table}/host`;
    this.#subscription = subscribe({
      topics: [`${table}/${addressOf(own.publicKey)}`, `${table}/all`],
      hear: (packet, via) => this.#hear(packet, via, agreed),
      joined: () => {
        for (const [name, { stream }] of this.#lines)
          stream ? stream.resend() : this.#sayHello(name);
      },
      changed: () => {
        for (const { call } of this.#lines.values()) call.changed();
      },
    });
    return { own, agreed };
  }

  /** The silence may be a relay's, and not the leader's. */
  #callAgain(/** @type {string} */ line) {
    this.#relays?.check();
    this.#sayHello(line);
  }

  async #sayHello(/** @type {string} */ line) {
    const ready = await this.#ready;
    const waiting = this.#lines.get(line);
    if (!waiting || waiting.isAnswered) return;
    if (!ready) return waiting.call.answered("broken");
    const { secret } = keysOf(this.#code);
    this.#time = Math.max(Date.now(), this.#time + 1);
    const hello = { line, time: this.#time, wire: WIRE, link: linkMark(secret), page: PAGE };
    const packet = await writeHello(ready.own.publicKey, ready.agreed, await macKey(secret), hello);
    this.#relays?.publish(this.#leadersTopic, packet);
  }

  /** @type {(packet: Bytes, via: number, agreed: CryptoKey) => Promise<void>} */
  async #hear(packet, via, agreed) {
    if (packet[0] === KINDS.nudge) return this.#heedNudge();
    const name = lineOf(packet);
    const line = this.#lines.get(name);
    if (packet[0] !== KINDS.welcome) return line?.stream?.receive(packet, via);
    if (!line || line.isAnswered) return;
    const { nonce, admission } = await readWelcome(packet, agreed);
    if (!admission) return;
    const [sending, hearing] = await keysOfLine(agreed, name, nonce);
    if (line.isAnswered || !this.#lines.has(name)) return;
    line.isAnswered = true;
    clearInterval(line.repeating);
    /** @type {import("./stream.js").Ends["publish"]} */
    const publish = (sealed, by) => this.#relays?.publish(this.#leadersTopic, sealed, by);
    const ends = { sending, hearing, mostBytes: MOST_BYTES, publish, hear: line.call.hear };
    line.stream = new Stream(name, { ...ends, unanswered: () => this.#relays?.check() });
    line.call.answered(admission);
  }

  #heedNudge() {
    if (!this.#mayHeedNudge()) return;
    for (const [name, line] of [...this.#lines])
      line.isAnswered ? line.call.nudged() : this.#sayHello(name);
  }

  #end() {
    callers.delete(this.#code);
    this.#leadersWill?.end();
    this.#subscription?.end();
  }
}
