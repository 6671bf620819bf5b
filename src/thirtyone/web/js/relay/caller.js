// At a guest: opens lines to one table's host.

import { noteShared } from "../core/invitations.js";
import { prefs } from "../core/prefs.js";
import { allowance } from "./allowance.js";
import {
  addressOf,
  KINDS,
  keysOfLine,
  LINE_BYTES,
  lineOf,
  linkMark,
  nudge,
  readWelcome,
  topicOf,
  WIRE,
  writeHello,
} from "./packets.js";
import { Relays } from "./relays.js";
import { agree, hexOf, newIdentity, random, ticketKey } from "./sealing.js";
import { Stream } from "./stream.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {object} Call
 * @property {(admission: string) => void} answered
 * @property {(text: string) => void} hear An empty text is the host's goodbye.
 * @property {() => void} nudged The host may have come or gone.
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
  /** @type {Relays | undefined} */
  relays;
  /** @type {Map<string, Line>} */
  #lines = new Map();
  #mayHeedNudge = allowance(4, 0.5);
  #time = 0;
  #lingering = 0;
  #code;
  /** Null if the link's key is no key. */
  #ready;

  constructor(/** @type {string} */ code) {
    callers.set(code, this);
    this.#code = code;
    this.#ready = this.#prepare();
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
      /** A lost line gets no goodbye, which a host who wakes would take for leaving. */
      close: (isLost = false) => {
        if (!this.#lines.delete(name)) return;
        clearInterval(line.repeating);
        if (isLost) this.relays?.check();
        else line.stream?.send("");
        line.stream?.close();
        if (!this.#lines.size) this.#lingering = setTimeout(() => this.#end(), LINGER_MS);
      },
    };
  }

  async #prepare() {
    const { hostKey, own = await newIdentity() } = prefs.shared[this.#code];
    const agreed = await agree(own, hostKey).catch(() => null);
    if (!agreed) return null;
    noteShared(this.#code, { own });
    const address = addressOf(own.publicKey);
    this.relays = new Relays({
      table: await topicOf(hostKey),
      topics: [address, "all"],
      lastWords: ["host", nudge(address)],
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

  /** The silence may be a relay's, and not the host's. */
  #callAgain(/** @type {string} */ line) {
    this.relays?.check();
    this.#sayHello(line);
  }

  async #sayHello(/** @type {string} */ line) {
    const ready = await this.#ready;
    const waiting = this.#lines.get(line);
    if (!waiting || waiting.isAnswered) return;
    if (!ready) return waiting.call.answered("broken");
    const { secret } = prefs.shared[this.#code];
    this.#time = Math.max(Date.now(), this.#time + 1);
    const hello = { line, time: this.#time, wire: WIRE, link: linkMark(secret) };
    const packet = await writeHello(
      ready.own.publicKey,
      ready.agreed,
      await ticketKey(secret),
      hello,
    );
    this.relays?.publish("host", packet);
  }

  /** @type {(packet: Bytes, via: number, agreed: CryptoKey) => Promise<void>} */
  async #hear(packet, via, agreed) {
    if (packet[0] === KINDS.nudge) {
      if (!this.#mayHeedNudge()) return;
      for (const [name, line] of [...this.#lines])
        line.isAnswered ? line.call.nudged() : this.#sayHello(name);
      return;
    }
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
    const publish = (sealed, by) => this.relays?.publish("host", sealed, by);
    const ends = { sending, hearing, mostBytes: MOST_BYTES, publish, hear: line.call.hear };
    line.stream = new Stream(name, { ...ends, unanswered: () => this.relays?.check() });
    line.call.answered(admission);
  }

  #end() {
    callers.delete(this.#code);
    this.relays?.close();
  }
}
