// The MQTT brokers, all used at once. Nothing that comes from them is trusted.

import { fileUrl } from "../core/address.js";
import { hexOf, random } from "./sealing.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {object} Use
 * @property {string} table The start of its topics.
 * @property {string[]} topics Those to hear.
 * @property {[topic: string, packet: Bytes]} lastWords What a relay publishes if this page vanishes.
 * @property {(packet: Bytes, via: number) => void} hear
 * @property {() => void} joined One more relay is carrying packets.
 * @property {() => void} changed All have been down for a moment, or one is back.
 * @property {() => void} [woke] This page was asleep.
 */

/** @type {{ url: string, username?: string, password?: string }[]} */
export const RELAYS = JSON.parse(document.documentElement.dataset.relays ?? "[]");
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

/** It is large, and only a shared table needs it. */
const loadMqtt = () => import(fileUrl("vendor/mqtt.js")).then((module) => module.default);

export class Relays {
  isDown = false;
  /** @type {{ client: any, isUp: boolean, echo: number }[]} */
  #links = [];
  #echoTopic = `echo-${hexOf(random(4))}`;
  #downSince = performance.now();
  #tickedAt = Date.now();
  #ticking = setInterval(() => this.#tick(), TICK_MS);
  #ended = new AbortController();
  #use;

  /** @param {Use} use */
  constructor(use) {
    this.#use = use;
    const options = { signal: this.#ended.signal };
    document.addEventListener("visibilitychange", () => this.#tick() || this.check(), options);
    addEventListener("online", () => this.#renewAll(), options);
    addEventListener("offline", () => this.check(), options);
    this.#renewAll();
  }

  /** On that relay if it is up, and else on all. @type {(topic: string, packet: Bytes, via?: number) => void} */
  publish(topic, packet, via = -1) {
    for (const { client, isUp } of this.#links[via]?.isUp ? [this.#links[via]] : this.#links)
      if (isUp) client.publish(`${this.#use.table}/${topic}`, packet);
  }

  /** A socket may say that it is open and be dead. One that carries nothing back is replaced. */
  check() {
    this.#links.forEach((link, place) => {
      if (!link.isUp || link.echo) return;
      link.client.publish(`${this.#use.table}/${this.#echoTopic}`, "");
      link.echo = setTimeout(() => this.#renew(place), ECHO_MS);
    });
  }

  close() {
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
      this.#use.woke?.();
      this.#renewAll();
    } else if (!this.isDown && this.#downSince && performance.now() > this.#downSince + DOWN_MS) {
      this.isDown = true;
      this.#use.changed();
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
    const { table, topics, lastWords } = this.#use;
    const will = { topic: `${table}/${lastWords[0]}`, payload: lastWords[1] };
    const client = mqtt.connect(url, { ...OPTIONS, ...login, will, clientId: hexOf(random(10)) });
    const link = { client, isUp: false, echo: 0 };
    this.#links[place] = link;
    const note = (/** @type {boolean} */ isUp) =>
      this.#links[place] === link && this.#note(link, isUp);
    const wanted = [...topics, this.#echoTopic].map((topic) => `${table}/${topic}`);
    client.on("connect", () =>
      client.subscribe(wanted, (/** @type {unknown} */ error) => note(!error)),
    );
    client.on("close", () => note(false));
    client.on("error", () => {}); // It goes on trying by itself.
    client.on(
      "message",
      (/** @type {string} */ _, /** @type {Bytes} */ packet, /** @type {any} */ { retain }) => {
        clearTimeout(link.echo);
        link.echo = 0;
        // A plain view, since `slice` on the library's kind of bytes makes no copy.
        if (!retain && packet.length)
          this.#use.hear(new Uint8Array(packet.buffer, packet.byteOffset, packet.length), place);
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
    if (wasDown) this.#use.changed();
    this.#use.joined();
  }
}

function end(/** @type {{ client: any, echo: number }} */ { client, echo }) {
  clearTimeout(echo);
  client.end(true);
}
