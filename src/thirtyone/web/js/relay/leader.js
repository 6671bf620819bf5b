// This page as the leader of one table: it answers guests' hellos, and keeps their lines.

import { updateNow } from "../standalone/offline.js";
import { python } from "../standalone/python.js";
import { keysOf } from "../storage/keys.js";
import { Gate } from "./gate.js";
import {
  addressOf,
  isPageName,
  KINDS,
  keysOfLine,
  lineOf,
  nudge,
  topicOf,
  writeWelcome,
} from "./packets.js";
import { subscribe } from "./relays.js";
import { random, SIZES } from "./sealing.js";
import { WIRE } from "./setup.js";
import { Visit } from "./visit.js";

/** @typedef {import("./sealing.js").Bytes} Bytes */

const TICK_MS = 4000;
const [LINES_A_GUEST, LINES_WITH_NO_SEAT] = [4, 40];

export class Leader {
  /** @type {ReturnType<typeof subscribe> | undefined} */
  #subscription;
  #table = "";
  /** @type {Map<string, Visit>} By line. */
  #visits = new Map();
  #ticking = setInterval(() => this.#tick(), TICK_MS);
  #isClosed = false;
  #answering = Promise.resolve();
  #code;
  #gate;
  #changed;

  /**
   * @param {string} code
   * @param {() => void} changed A guest has come or gone, or the relays have.
   */
  constructor(code, changed) {
    this.#code = code;
    this.#changed = changed;
    this.#gate = new Gate(code);
    topicOf(keysOf(code).founderKey).then((table) => this.#isClosed || this.#listen(table));
  }

  get #relays() {
    return this.#subscription?.relays;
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
    this.#nudgeAll();
    this.#subscription?.end();
  }

  #listen(/** @type {string} */ table) {
    this.#table = table;
    this.#subscription = subscribe({
      topics: [`${table}/host`],
      hear: (packet, via) => this.#hear(packet, via),
      joined: () => {
        this.#nudgeAll();
        for (const { stream } of this.#visits.values()) stream.resend();
      },
      changed: () => this.#interrupt(this.isCutOff),
      woke: () => this.#interrupt(false),
    });
  }

  #nudgeAll() {
    this.#relays?.publish(`${this.#table}/all`, nudge());
  }

  /** The table holds nothing against a guest who could not reach it. */
  #interrupt(/** @type {boolean} */ areGuestsLost) {
    if (areGuestsLost) for (const visit of this.#visits.values()) visit.close();
    python.call("interrupt", this.#code);
    this.#changed();
  }

  #tick() {
    const visits = [...this.#visits.values()];
    // A leader that has gone deaf has nothing to answer, so nothing else would tell it.
    if (visits.length) this.#relays?.check();
    for (const visit of visits) visit.tick();
    if (this.isCutOff) python.call("interrupt", this.#code);
  }

  /** @type {(packet: Bytes, via: number) => Promise<void>} */
  async #hear(packet, via) {
    if (packet[0] === KINDS.hello) {
      const caller = await this.#gate.read(packet);
      // One at a time, or a hello and its repeat might each be given a line.
      if (caller)
        this.#answering = this.#answering.then(() => this.#answer(caller)).catch(reportError);
    } else this.#visits.get(lineOf(packet))?.stream.receive(packet, via);
  }

  /** @param {NonNullable<Awaited<ReturnType<Gate["read"]>>>} caller */
  async #answer({ guest, hello: { line, wire, page }, secret }) {
    /** @type {(packet: Bytes, via?: number) => void} */
    const publish = (packet, via) =>
      this.#relays?.publish(`${this.#table}/${addressOf(guest.key)}`, packet, via);
    const known = this.#visits.get(line);
    if (known) return known.guest.key === guest.key ? publish(known.welcome) : undefined;
    const [admission, nonce] = [this.#admission(guest.key, secret, wire), random(SIZES.nonce)];
    const welcome = await writeWelcome(guest.agreed, line, nonce, admission);
    const keys = await keysOfLine(guest.agreed, line, nonce);
    if (admission === "editions") updateNow();
    if (admission === "welcome" && !this.#isClosed) {
      // A line that only asks a question puts no page out.
      this.#visitsOf(guest.key)
        .filter(({ snapshot }) => !snapshot)
        .at(-LINES_A_GUEST)
        ?.close();
      const visit = new Visit(
        { guest, line, secret, page: isPageName(page) ? String(page) : line },
        keys,
        welcome,
        {
          gate: this.#gate,
          admit: (ear) => python.admit(ear, guest.key.slice(2, 34), this.#code),
          publish,
          doubt: () => this.#relays?.check(),
          changed: () => {
            if (visit.isOver) this.#visits.delete(line);
            const pages = this.#visitsOf(guest.key).filter(({ snapshot }) => snapshot);
            pages.at(-LINES_A_GUEST - 1)?.dismiss("refused.openedElsewhere");
            this.#changed();
          },
        },
      );
      this.#visits.set(line, visit);
    }
    publish(welcome);
  }

  #visitsOf(/** @type {string} */ key) {
    return [...this.#visits.values()].filter(
      ({ guest, isEnding }) => guest.key === key && !isEnding,
    );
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
