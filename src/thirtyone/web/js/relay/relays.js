// The MQTT brokers, all used at once. Nothing that comes from them is trusted.
// A page has one connection to each, whatever the number of its tables.

import { loadLibrary } from "../core/modules.js";
import { nudge } from "./packets.js";
import { hexOf, random } from "./sealing.js";
import { RELAYS } from "./setup.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {object} Subscriber
 * @property {string[]} topics
 * @property {(packet: Bytes, via: number) => void} hear
 * @property {() => void} [joined] One more relay is carrying its packets.
 * @property {() => void} [changed] All have been down for a moment, or one is back.
 * @property {() => void} [woke] This page was asleep.
 */

const [ECHO_MS, DOWN_MS, TICK_MS, SLEEP_MS] = [3000, 2500, 250, 2500];
const OPTIONS = {
  // Its other timers need a worker from a blob, which the site's policy forbids.
  timerVariant: "native",
  keepalive: 60,
  reconnectPeriod: 2000,
  reconnectOnConnackError: true,
  connectTimeout: 6000,
  resubscribe: false,
  queueQoSZero: false,
};

/** This page's name at the relays. A connection has only one will, so its topic is the page's own. */
export const PAGE = hexOf(random(8));
export const willTopicOf = (/** @type {string} */ page) => `31/gone/${page}`;
const ECHO_TOPIC = `31/echo-${PAGE}`;

/** It is large, and only a shared table needs it. */
const loadMqtt = () => loadLibrary("mqtt").then((module) => module.default);

/** @type {Relays | null} */
let inUse = null;

/** The connections open for the first subscriber, and close after the last. */
export function subscribe(/** @type {Subscriber} */ subscriber) {
  inUse ??= new Relays();
  const relays = inUse;
  relays.add(subscriber);
  return { relays, end: () => relays.remove(subscriber) };
}

class Relays {
  isDown = false;
  /** @type {{ client: any, isUp: boolean, echo: number }[]} */
  #links = [];
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
  #downSince = performance.now();
  #tickedAt = Date.now();
  #ticking = setInterval(() => this.#tick(), TICK_MS);
  #ended = new AbortController();

  constructor() {
    const options = { signal: this.#ended.signal };
    document.addEventListener("visibilitychange", () => this.#tick() || this.check(), options);
    addEventListener("online", () => this.#renewAll(), options);
    addEventListener("offline", () => this.check(), options);
    this.#renewAll();
  }

  add(/** @type {Subscriber} */ subscriber) {
    this.#subscribers.add(subscriber);
    const joined = (/** @type {unknown} */ error) =>
      !error && this.#subscribers.has(subscriber) && subscriber.joined?.();
    for (const { client } of this.#links)
      if (client.connected) client.subscribe(subscriber.topics, joined);
  }

  remove(/** @type {Subscriber} */ subscriber) {
    if (!this.#subscribers.delete(subscriber)) return;
    if (!this.#subscribers.size) return this.#close();
    const wanted = this.#topics();
    const spare = subscriber.topics.filter((topic) => !wanted.includes(topic));
    for (const { client } of this.#links)
      if (client.connected && spare.length) client.unsubscribe(spare);
  }

  /** On that relay if it is up, and else on all. @type {(topic: string, packet: Bytes, via?: number) => void} */
  publish(topic, packet, via = -1) {
    for (const { client, isUp } of this.#links[via]?.isUp ? [this.#links[via]] : this.#links)
      if (isUp) client.publish(topic, packet);
  }

  /** A socket may say that it is open and be dead. One that carries nothing back is replaced. */
  check() {
    this.#links.forEach((link, place) => {
      if (!link.isUp || link.echo) return;
      link.client.publish(ECHO_TOPIC, "");
      link.echo = setTimeout(() => this.#renew(place), ECHO_MS);
    });
  }

  #topics() {
    return [...new Set([ECHO_TOPIC, ...[...this.#subscribers].flatMap(({ topics }) => topics)])];
  }

  #tell(/** @type {"joined" | "changed" | "woke"} */ event) {
    for (const subscriber of [...this.#subscribers]) subscriber[event]?.();
  }

  #close() {
    inUse = null;
    this.#ended.abort();
    clearInterval(this.#ticking);
    for (const link of this.#links) end(link);
  }

  /** Whether the page has just woken. A hidden page's timers are slowed, so it can't tell. */
  #tick() {
    if (document.hidden && !this.#downSince) return false;
    const hasSlept = !document.hidden && Date.now() - this.#tickedAt > SLEEP_MS;
    if (!document.hidden) this.#tickedAt = Date.now();
    if (hasSlept) {
      this.#tell("woke");
      this.#renewAll();
    } else if (!this.isDown && this.#downSince && performance.now() > this.#downSince + DOWN_MS) {
      this.isDown = true;
      this.#tell("changed");
    }
    return hasSlept;
  }

  #renewAll() {
    this.#downSince = performance.now();
    for (const place of RELAYS.keys()) this.#renew(place);
  }

  async #renew(/** @type {number} */ place) {
    const mqtt = await loadMqtt().catch(() => null);
    if (this.#ended.signal.aborted) return;
    if (!mqtt) return void setTimeout(() => this.#renew(place), OPTIONS.reconnectPeriod);
    if (this.#links[place]) end(this.#links[place]);
    const { url, ...login } = RELAYS[place];
    const will = { topic: willTopicOf(PAGE), payload: nudge() };
    const client = mqtt.connect(url, { ...OPTIONS, ...login, will, clientId: hexOf(random(10)) });
    const link = { client, isUp: false, echo: 0 };
    this.#links[place] = link;
    const note = (/** @type {boolean} */ isUp) =>
      this.#links[place] === link && this.#note(link, isUp);
    client.on("connect", () =>
      client.subscribe(this.#topics(), (/** @type {unknown} */ error) => note(!error)),
    );
    client.on("close", () => note(false));
    client.on("error", () => {}); // It goes on trying by itself.
    client.on(
      "message",
      (/** @type {string} */ topic, /** @type {Bytes} */ packet, /** @type {any} */ { retain }) => {
        clearTimeout(link.echo);
        link.echo = 0;
        if (retain || !packet.length) return;
        // A plain view, since `slice` on the library's kind of bytes makes no copy.
        const bytes = new Uint8Array(packet.buffer, packet.byteOffset, packet.length);
        for (const { topics, hear } of [...this.#subscribers])
          if (topics.includes(topic)) hear(bytes, place);
      },
    );
    note(false);
  }

  /** @type {(link: { isUp: boolean }, isUp: boolean) => void} */
  #note(link, isUp) {
    if (this.#ended.signal.aborted) return;
    link.isUp = isUp;
    if (this.#links.some((each) => each.isUp)) this.#downSince = 0;
    else this.#downSince ||= performance.now();
    if (!isUp) return;
    const wasDown = this.isDown;
    this.isDown = false;
    if (wasDown) this.#tell("changed");
    this.#tell("joined");
  }
}

function end(/** @type {{ client: any, echo: number }} */ { client, echo }) {
  clearTimeout(echo);
  client.end(true);
}
