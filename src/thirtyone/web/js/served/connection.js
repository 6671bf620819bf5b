// The one socket to a table. It mends itself, and sends an unanswered move again.

import { prefs } from "../core/prefs.js";
import { EDITION } from "./http.js";

const HEARTBEAT_MS = 4000;
const ANSWER_MS = 4000;
const WAKING_ANSWER_MS = 1200;
const LONGEST_WAIT_MS = 3000;

/**
 * @typedef {import("../types.js").AtTable} AtTable
 * @typedef {import("../core/way.js").Message} Message
 * @typedef {import("../core/way.js").Listener} Listener
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {import("../types.js").PlayRequest | null} */
  #unanswered = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #heartbeat = setInterval(() => this.#probe(ANSWER_MS), HEARTBEAT_MS);
  #ended = new AbortController();
  #code;
  #listener;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    const options = { signal: this.#ended.signal };
    document.addEventListener("visibilitychange", () => this.#wake(), options);
    addEventListener("online", () => this.#wake(), options);
    this.#connect();
  }

  /**
   * @param {AtTable} action
   * @returns {boolean} Whether it has been sent, or will be.
   */
  send(action) {
    if (action.type === "play") {
      if (this.#unanswered?.version === action.version) return true;
      this.#unanswered = action;
    }
    return this.#transmit(action) || action.type === "play";
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/t/${this.#code}/socket`);
    this.#socket = socket;
    this.#expectAnswer(2 * ANSWER_MS);
    socket.onopen = () => {
      this.#transmit({ type: "greeting", token: prefs.token, edition: EDITION });
      if (this.#unanswered) this.#transmit(this.#unanswered);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  /** @param {Message | import("../types.js").ServerReply} message */
  #receive(message) {
    if (message.type === "outdated") {
      this.close();
      return location.reload();
    }
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "table") {
      message.heardAt = Date.now();
      this.#failures = 0;
      this.#listener.online(true);
      if (message.table.version !== this.#unanswered?.version) this.#unanswered = null;
    } else if (message.type === "refused") this.#unanswered = null;
    if (message.type === "refused" && message.final) this.close();
    if (message.type !== "pong") this.#listener.message(message);
  }

  #lost() {
    this.#drop();
    this.#listener.online(false);
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  /** After a sleep, a socket may say that it is open and be dead. */
  #wake() {
    if (document.hidden) return;
    this.#failures = 0;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#probe(WAKING_ANSWER_MS, true);
    else this.#connect();
  }

  /** @param {number} patience */
  #probe(patience, isUrgent = false) {
    if ((isUrgent || !this.#deadline) && this.#transmit({ type: "ping" }))
      this.#expectAnswer(patience);
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lost(), patience);
  }

  /** @param {AtTable | import("../types.js").SocketRequest} message */
  #transmit(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
