// The MQTT brokers, all used at once. Nothing that comes from them is trusted.
// A page has one connection to each, whatever the number of its tables, and only while it has any.

import { TokenBucket } from "./token-bucket.js";

/**
 * @typedef {import("./surroundings.js").Bytes} Bytes
 * @typedef {object} Subscriber
 * @property {string[]} topics
 * @property {(packet: Bytes) => void} hear
 * @property {() => void} [joined] One more relay is carrying its packets.
 * @property {() => void} [changed] All have been down for a moment, or one is back.
 * @property {() => void} [woke] This page was asleep.
 * @property {() => void} [tick] Four times a second, unless the page is hidden.
 */

/**
 * @typedef {object} Link To one relay.
 * @property {any} client An MQTT.js client, or null while the next try is awaited.
 * @property {number | null} upSince
 * @property {number} failures In a row.
 * @property {number} triedAt
 * @property {number | null} expectedSince Something should have come by it since then.
 * @property {number} echoedAt
 */

const [TICK_MS, DOWN_MS, ECHO_MS, DEAF_MS, STEADY_MS] = [250, 2500, 1500, 4500, 10_000];
/** A hidden page's timers are slowed, so there only a longer gap shows a sleep. */
const SLEEP_MS = { inSight: 2500, returning: 8000, hidden: 70_000 };
/** Chromium delays all of a page's sockets once many have failed, so a relay that isn't needed waits long. */
const BACKOFF_MS = { first: 500, ifNeeded: 5000, ifSpare: 60_000 };
/** Some open brokers drop what passes five a second. This makes at most four in any second. */
const PUBLISHES = { burst: 2, perSecond: 2.8 };
const OPTIONS = {
  // Its other timers need a worker from a blob, which the site's policy forbids.
  timerVariant: "native",
  keepalive: 60,
  reconnectPeriod: 0,
  connectTimeout: 6000,
  queueQoSZero: false,
};
const WILL = Uint8Array.of(5);

/** A connection has only one will, so its topic is the page's own, and not a table's. */
export const willTopicOf = (/** @type {string} */ page) => `31/gone/${page}`;

export class Relays {
  isDown = false;
  /** @type {Link[]} */
  #links = [];
  /** @type {Set<Subscriber>} */
  #subscribers = new Set();
  /** @type {number | null} */
  #downSince = null;
  #alive = { now: 0, wall: 0, isHidden: false };
  #isTicking = false;
  #publishes;
  #given;

  /**
   * @param {object} given
   * @param {string} given.page This page's name at the relays, which is random.
   * @param {number} given.count How many relays there are.
   * @param {(place: number, options: object) => any} given.connect Null if it can't be tried yet.
   * @param {import("./surroundings.js").Clock} given.clock
   * @param {() => boolean} given.isHidden
   */
  constructor(given) {
    this.#given = given;
    this.page = given.page;
    this.#publishes = new TokenBucket(given.clock, PUBLISHES.burst, PUBLISHES.perSecond);
  }

  get isUp() {
    return this.#links.some(({ upSince }) => upSince !== null);
  }

  /** It gives a function that ends the subscription. */
  subscribe(/** @type {Subscriber} */ subscriber) {
    this.#subscribers.add(subscriber);
    for (const link of this.#links)
      if (link.client?.connected) this.#ask(link, subscriber.topics, [subscriber]);
    if (!this.#links.length) this.#start();
    return () => this.#unsubscribe(subscriber);
  }

  /** Resolves when this page may publish once more. */
  async turnToPublish() {
    const wait = this.#publishes.reserve();
    if (wait) await new Promise((go) => this.#given.clock.after(wait, () => go(null)));
  }

  /** On every relay that is up. @type {(topic: string, packet: Bytes) => void} */
  publish(topic, packet) {
    for (const { client, upSince } of this.#links)
      if (upSince !== null) client.publish(topic, packet);
  }

  /** Something is due to arrive. A socket may say that it is open and be deaf, and is then replaced. */
  expect() {
    for (const link of this.#links) if (link.upSince !== null) link.expectedSince ??= this.#now;
  }

  /** The network may have changed, so nothing that was learned of the relays still holds. */
  renew() {
    if (!this.#subscribers.size) return;
    for (const link of this.#links) this.#drop(link);
    this.#downSince = this.#now;
    this.#links = Array.from({ length: this.#given.count }, () => ({
      client: null,
      upSince: null,
      failures: 0,
      triedAt: 0,
      expectedSince: null,
      echoedAt: 0,
    }));
    for (const link of this.#links) this.#connect(link);
  }

  /** Whether the page has just woken. */
  noticeSleep() {
    const { clock, isHidden } = this.#given;
    const [before, now] = [
      this.#alive,
      { now: clock.now(), wall: clock.wall(), isHidden: isHidden() },
    ];
    this.#alive = now;
    const longest = SLEEP_MS[now.isHidden ? "hidden" : before.isHidden ? "returning" : "inSight"];
    if (!this.#links.length || Math.max(now.now - before.now, now.wall - before.wall) < longest)
      return false;
    this.#tell("woke");
    this.renew();
    return true;
  }

  get #now() {
    return this.#given.clock.now();
  }

  get #echoTopic() {
    return `31/echo-${this.page}`;
  }

  #topics() {
    return [
      ...new Set([this.#echoTopic, ...[...this.#subscribers].flatMap(({ topics }) => topics)]),
    ];
  }

  #tell(/** @type {"changed" | "woke" | "tick"} */ event) {
    for (const subscriber of [...this.#subscribers])
      if (this.#subscribers.has(subscriber)) subscriber[event]?.();
  }

  #start() {
    this.noticeSleep();
    this.renew();
    if (!this.#isTicking) this.#given.clock.after(TICK_MS, () => this.#tick());
    this.#isTicking = true;
  }

  #unsubscribe(/** @type {Subscriber} */ subscriber) {
    if (!this.#subscribers.delete(subscriber)) return;
    const wanted = this.#topics();
    const spare = subscriber.topics.filter((topic) => !wanted.includes(topic));
    for (const link of this.#links) {
      if (!this.#subscribers.size) this.#drop(link);
      else if (link.client?.connected && spare.length) link.client.unsubscribe(spare);
    }
    if (!this.#subscribers.size) [this.#links, this.isDown] = [[], false];
  }

  #tick() {
    this.#isTicking = this.#links.length > 0;
    if (!this.#isTicking) return;
    this.#given.clock.after(TICK_MS, () => this.#tick());
    if (this.noticeSleep()) return;
    for (const link of this.#links) this.#tend(link);
    if (!this.isDown && this.#downSince !== null && this.#now > this.#downSince + DOWN_MS) {
      this.isDown = true;
      this.#tell("changed");
    }
    this.#tell("tick");
  }

  #tend(/** @type {Link} */ link) {
    const now = this.#now;
    if (!link.client) {
      const longest = this.isUp ? BACKOFF_MS.ifSpare : BACKOFF_MS.ifNeeded;
      if (now >= link.triedAt + Math.min(BACKOFF_MS.first * 2 ** (link.failures - 1), longest))
        this.#connect(link);
    } else if (link.expectedSince === null) return;
    else if (now > link.expectedSince + DEAF_MS) this.#fail(link);
    else if (now > Math.max(link.expectedSince, link.echoedAt) + ECHO_MS) this.#echo();
  }

  async #echo() {
    const doubted = this.#links.filter(({ expectedSince }) => expectedSince !== null);
    for (const link of doubted) link.echoedAt = this.#now;
    await this.turnToPublish();
    for (const { client, upSince } of doubted)
      if (upSince !== null) client.publish(this.#echoTopic, "");
  }

  #connect(/** @type {Link} */ link) {
    const will = { topic: willTopicOf(this.page), payload: WILL };
    const client = this.#given.connect(this.#links.indexOf(link), { ...OPTIONS, will });
    [link.client, link.triedAt] = [client, this.#now];
    if (!client) return;
    /** @type {(event: string, heed: (...values: any[]) => void) => void} */
    const on = (event, heed) =>
      client.on(
        event,
        (/** @type {any[]} */ ...values) => link.client === client && heed(...values),
      );
    on("connect", () => this.#ask(link, this.#topics(), [...this.#subscribers]));
    on("close", () => this.#fail(link));
    on("error", () => this.#fail(link));
    on("message", (topic, packet, { retain }) => {
      if (this.noticeSleep()) return;
      link.expectedSince = null;
      if (retain || !packet.length) return;
      // A plain view, since `slice` on the library's kind of bytes makes no copy.
      const bytes = new Uint8Array(packet.buffer, packet.byteOffset, packet.length);
      for (const { topics, hear } of [...this.#subscribers])
        if (topics.includes(topic)) hear(bytes);
    });
  }

  /** A relay that refuses a subscription has failed like any other, and is tried again. @type {(link: Link, topics: string[], joining: Subscriber[]) => void} */
  #ask(link, topics, joining) {
    const { client } = link;
    client.subscribe(topics, (/** @type {unknown} */ error) => {
      if (link.client !== client) return;
      if (error) return this.#fail(link);
      link.upSince ??= this.#now;
      const wasDown = this.isDown;
      [this.isDown, this.#downSince] = [false, null];
      if (wasDown) this.#tell("changed");
      for (const subscriber of joining)
        if (this.#subscribers.has(subscriber)) subscriber.joined?.();
    });
  }

  #fail(/** @type {Link} */ link) {
    const wasSteady = link.upSince !== null && this.#now > link.upSince + STEADY_MS;
    [link.failures, link.triedAt] = [wasSteady ? 0 : link.failures + 1, this.#now];
    this.#drop(link);
    if (!this.isUp) this.#downSince ??= this.#now;
  }

  #drop(/** @type {Link} */ link) {
    const { client } = link;
    [link.client, link.upSince, link.expectedSince] = [null, null, null];
    client?.end(true);
  }
}
