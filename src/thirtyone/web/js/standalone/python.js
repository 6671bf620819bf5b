// The page's end of the worker that runs Python: its channels, its progress, and its failure.

import { redraw } from "../core/app.js";

/**
 * @typedef {import("../core/connection.js").Ear} Ear
 * @typedef {"unsupported" | "download" | "stopped"} Failure
 * @typedef {import("../core/connection.js").Line & { pass: (text: string) => void }} Channel
 * @typedef {{ channel?: number, text?: string, share?: number, ready?: true, failure?: Failure }} Post
 */

/** Counted in ticks of a visible page, since a hidden one may be frozen for any time. */
const SECONDS_OF_SILENCE = { starting: 40, running: 12 };

export class Python {
  /** How much has been downloaded, from 0 to 1. */
  share = 0;
  isReady = false;
  /** @type {Failure | null} */
  failure = null;
  #announceStart = () => {};
  /** @type {Promise<void>} */
  started = new Promise((resolve) => {
    this.#announceStart = resolve;
  });
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { ear: Ear, isAwaited: boolean, isGuest: boolean }>} */
  #channels = new Map();
  #opened = 0;
  #silence = 0;
  #watch = 0;

  /** Whether a player is being kept waiting for the start. */
  get isAwaited() {
    return [...this.#channels.values()].some(({ isAwaited }) => isAwaited);
  }

  get hasGuests() {
    return [...this.#channels.values()].some(({ isGuest }) => isGuest);
  }

  start() {
    if (this.#worker || this.failure) return;
    if (typeof WebAssembly !== "object") return this.#fail("unsupported");
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(this.share ? "stopped" : "download");
    };
    this.#watch = setInterval(() => document.hidden || this.#check(), 1000);
  }

  /**
   * The line is open at once, since the worker keeps what it is sent until Python is ready.
   * @type {(ear: Ear, isAwaited: boolean, isGuest?: boolean) => Channel}
   */
  open(ear, isAwaited, isGuest = false) {
    this.start();
    const channel = ++this.#opened;
    this.#channels.set(channel, { ear, isAwaited, isGuest });
    queueMicrotask(() => {
      if (this.#channels.has(channel)) (this.failure ? ear.lost : ear.opened)();
      if (!this.isReady) redraw();
    });
    return {
      send: (request) => this.call("ask", channel, JSON.stringify(request)),
      pass: (text) => this.call("pass_on", channel, text),
      close: () => {
        if (this.#channels.delete(channel)) this.call("close", channel);
      },
    };
  }

  /**
   * A channel to a shared table, for the browser with that key, whose messages are passed on.
   * @type {(door: "admit" | "keep", ear: Ear, key: string, code: string, isGuest?: boolean) => Channel}
   */
  openAs(door, ear, key, code, isGuest = false) {
    const channel = this.open(ear, false, isGuest);
    this.call(door, this.#opened, key, code);
    return channel;
  }

  /** Keep the player waiting until it has started. Whether it has. @returns {Promise<boolean>} */
  awaitStart() {
    return new Promise((resolve) => {
      const finish = () => {
        channel.close();
        resolve(!this.failure);
      };
      const channel = this.open({ opened() {}, hear() {}, lost: finish }, true);
      this.started.then(finish);
    });
  }

  /** A method of `thirtyone.standalone.door.Door`. @type {(method: string, ...values: (string | number)[]) => void} */
  call(method, ...values) {
    this.#worker?.postMessage({ method, values });
  }

  #hear(/** @type {Post} */ { channel, text, share, ready, failure }) {
    this.#silence = 0;
    if (failure) return this.#fail(failure);
    if (channel) {
      const ear = this.#channels.get(channel)?.ear;
      return text ? ear?.hear(JSON.parse(text)) : ear?.lost();
    }
    if (ready) this.#announceStart();
    this.isReady ||= Boolean(ready);
    this.share = share ?? this.share;
    if (ready || share) redraw();
  }

  /** A worker that the system has killed sends no word of it. */
  #check() {
    if (++this.#silence > SECONDS_OF_SILENCE[this.isReady ? "running" : "starting"])
      this.#fail(this.share < 1 ? "download" : "stopped");
    else if (this.isReady && this.#silence > 2) this.#worker?.postMessage({});
  }

  #fail(/** @type {Failure} */ failure) {
    this.failure ??= failure;
    clearInterval(this.#watch);
    this.#worker?.terminate();
    for (const { ear } of [...this.#channels.values()]) ear.lost();
    redraw();
  }
}

export const python = new Python();
