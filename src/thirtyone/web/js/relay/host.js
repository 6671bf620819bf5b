// This page as the table: it answers guests' hellos, and keeps their lines.

import { prefs } from "../core/prefs.js";
import { Gate } from "./gate.js";
import {
  addressOf,
  KINDS,
  keysOfLine,
  lineOf,
  nudge,
  topicOf,
  WIRE,
  writeWelcome,
} from "./packets.js";
import { Relays } from "./relays.js";
import { hexOf, random, SIZES } from "./sealing.js";
import { Visit } from "./visit.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {{ changed: () => void, outdated: () => void }} Events
 */

const TICK_MS = 4000;
const [LINES_A_GUEST, LINES_WITH_NO_SEAT] = [4, 40];

export class Host {
  /** @type {Relays | undefined} */
  #relays;
  /** @type {Map<string, Visit>} By line. */
  #visits = new Map();
  #ticking = setInterval(() => this.#tick(), TICK_MS);
  #isClosed = false;
  #answering = Promise.resolve();
  #code;
  #gate;
  #python;
  #events;

  /**
   * @param {string} code
   * @param {import("../standalone/python.js").Python} python
   * @param {Events} events
   */
  constructor(code, python, events) {
    this.#code = code;
    this.#python = python;
    this.#events = events;
    this.#gate = new Gate(code);
    topicOf(prefs.shared[code].hostKey).then((table) => this.#isClosed || this.#listen(table));
  }

  get isCutOff() {
    return Boolean(this.#relays?.isDown);
  }

  get hasGuests() {
    return [...this.#visits.values()].some(({ snapshot }) => snapshot);
  }

  checkLinks() {
    for (const visit of this.#visits.values()) visit.checkLink();
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#ticking);
    this.#interrupt(true);
    this.#relays?.close();
  }

  #listen(/** @type {string} */ table) {
    this.#relays = new Relays({
      table,
      topics: ["host"],
      lastWords: ["all", nudge()],
      hear: (packet, via) => this.#hear(packet, via),
      joined: () => {
        this.#relays?.publish("all", nudge());
        for (const { stream } of this.#visits.values()) stream.resend();
      },
      changed: () => this.#interrupt(this.isCutOff),
      woke: () => this.#interrupt(false),
    });
  }

  /** The table holds nothing against a guest who could not reach it. */
  #interrupt(/** @type {boolean} */ areGuestsLost) {
    if (areGuestsLost) for (const visit of this.#visits.values()) visit.close();
    this.#python.call("interrupt", this.#code);
    this.#events.changed();
  }

  #tick() {
    const visits = [...this.#visits.values()];
    // A host that has gone deaf has nothing to answer, so nothing else would tell it.
    if (visits.length) this.#relays?.check();
    for (const visit of visits) visit.tick();
    if (this.isCutOff) this.#python.call("interrupt", this.#code);
  }

  /** @type {(packet: Bytes, via: number) => Promise<void>} */
  async #hear(packet, via) {
    if (packet[0] === KINDS.hello) {
      const caller = await this.#gate.read(packet);
      // One at a time, or a hello and its repeat might each be given a line.
      if (caller)
        this.#answering = this.#answering.then(() => this.#answer(caller)).catch(reportError);
    } else if (packet[0] === KINDS.nudge) {
      const address = hexOf(packet.subarray(1, 5));
      for (const visit of this.#visits.values())
        if (addressOf(visit.guest.key) === address) visit.probe();
    } else this.#visits.get(lineOf(packet))?.stream.receive(packet, via);
  }

  /** @param {NonNullable<Awaited<ReturnType<Gate["read"]>>>} caller */
  async #answer({ guest, hello: { line, wire }, secret }) {
    /** @type {(packet: Bytes, via?: number) => void} */
    const publish = (packet, via) => this.#relays?.publish(addressOf(guest.key), packet, via);
    const known = this.#visits.get(line);
    if (known) return known.guest.key === guest.key ? publish(known.welcome) : undefined;
    const [admission, nonce] = [this.#admission(guest.key, secret, wire), random(SIZES.nonce)];
    const welcome = await writeWelcome(guest.agreed, line, nonce, admission);
    const keys = await keysOfLine(guest.agreed, line, nonce);
    if (admission === "editions") this.#events.outdated();
    if (admission === "welcome" && !this.#isClosed) {
      this.#visitsOf(guest.key).at(-LINES_A_GUEST)?.close();
      const visit = new Visit({ guest, line, secret }, keys, welcome, {
        gate: this.#gate,
        admit: (ear) => this.#python.admit(ear, guest.key.slice(2, 34), this.#code),
        publish,
        doubt: () => this.#relays?.check(),
        changed: () => {
          if (visit.isOver) this.#visits.delete(line);
          this.#events.changed();
        },
      });
      this.#visits.set(line, visit);
    }
    publish(welcome);
  }

  #visitsOf(/** @type {string} */ key) {
    return [...this.#visits.values()].filter(({ guest }) => guest.key === key);
  }

  /** @type {(key: string, secret: string | null, wire: string) => import("./packets.js").Admission} */
  #admission(key, secret, wire) {
    const isSeated = this.#gate.isSeated(key);
    const watchers = [...this.#visits.values()].filter(
      ({ guest }) => !this.#gate.isSeated(guest.key),
    );
    if (!secret && !isSeated) return "replaced";
    if (wire !== WIRE) return "editions";
    return isSeated || watchers.length < LINES_WITH_NO_SEAT ? "welcome" : "crowded";
  }
}
