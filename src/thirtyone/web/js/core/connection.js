// A stay at a table, over any carrier. It mends itself, and sends an unanswered move again.

const LONGEST_WAIT_MS = 3000;

/**
 * @typedef {import("../types.js").AtTable} AtTable
 * @typedef {import("./way.js").Listener} Listener
 * @typedef {{ send: (message: object) => void, close: (isLost?: boolean) => void }} Line
 * @typedef {{ opened: () => void, hear: (message: any) => void, lost: () => void }} Ear Never called during `open`.
 */

/**
 * @typedef {object} Carrier
 * @property {(ear: Ear) => Line} open A line to a new session.
 * @property {Omit<import("../types.js").GreetingRequest, "type">} greeting
 * @property {{ beat: number, answer: number, waking: number }} [timing] In milliseconds, if a line can die unnoticed.
 */

export class Connection {
  /** @type {Line | undefined} */
  #line;
  #isOpen = false;
  /** @type {Extract<AtTable, { type: "play" | "next" | "join" }> | null} */
  #unanswered = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #dueAt = 0;
  #heartbeat;
  #ended = new AbortController();
  #carrier;
  #listener;

  /**
   * @param {Carrier} carrier
   * @param {Listener} listener
   */
  constructor(carrier, listener) {
    this.#carrier = carrier;
    this.#listener = listener;
    const { timing } = carrier;
    this.#heartbeat = timing && setInterval(() => this.#transmit({ type: "ping" }), timing.beat);
    const options = { signal: this.#ended.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), options);
    addEventListener("online", () => this.wake(), options);
    this.#connect();
  }

  /**
   * @param {AtTable} action
   * @returns {boolean} Whether it has been sent, or will be.
   */
  send(action) {
    const isKept = action.type === "play" || action.type === "next" || action.type === "join";
    if (isKept) this.#unanswered = action;
    return this.#transmit(action) || isKept;
  }

  get isClosed() {
    return this.#ended.signal.aborted;
  }

  /** After a sleep, a line may say that it is open and be dead. */
  wake() {
    if (!this.#carrier.timing || this.isClosed) return;
    this.#failures = 0;
    if (!this.#isOpen) return this.#connect();
    const { waking } = this.#carrier.timing;
    // Anyone can cause a waking, so it must never put off a deadline.
    if (!this.#deadline || performance.now() + waking < this.#dueAt) this.#expectAnswer(waking);
    this.#transmit({ type: "ping" });
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#drop(false);
  }

  #connect() {
    this.#drop(true);
    this.#expectAnswer(2 * (this.#carrier.timing?.answer ?? 0));
    this.#line = this.#carrier.open({
      opened: () => {
        this.#isOpen = true;
        this.#transmit({ type: "greeting", ...this.#carrier.greeting });
        if (this.#unanswered) this.#transmit(this.#unanswered);
      },
      hear: (message) => this.#receive(message),
      lost: () => this.#lost(),
    });
  }

  /** @param {import("./way.js").Message | import("../types.js").SessionReply} message */
  #receive(message) {
    if (message.type === "outdated") {
      this.close();
      return location.reload();
    }
    this.#expectAnswer(0);
    if (message.type === "table") {
      message.heardAt = Date.now();
      this.#failures = 0;
      this.#listener.online(true);
      const kept = this.#unanswered;
      const isAnswered =
        kept?.type === "join"
          ? message.you.seatIds.length
          : kept?.version !== message.table.version;
      if (isAnswered) this.#unanswered = null;
    } else if (message.type === "refused") this.#unanswered = null;
    if (message.type === "refused" && message.final) this.close();
    if (message.type !== "pong") this.#listener.message(message);
  }

  #lost() {
    this.#drop(true);
    this.#listener.online(false);
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  /** @param {number} patience With none, no answer is expected. */
  #expectAnswer(patience) {
    clearTimeout(this.#deadline);
    this.#dueAt = performance.now() + patience;
    this.#deadline = patience && setTimeout(() => this.#lost(), patience);
  }

  /** @param {AtTable | import("../types.js").SessionRequest} message */
  #transmit(message) {
    if (!this.#isOpen) return false;
    this.#line?.send(message);
    if (!this.#deadline) this.#expectAnswer(this.#carrier.timing?.answer ?? 0);
    return true;
  }

  #drop(/** @type {boolean} */ isLost) {
    clearTimeout(this.#retry);
    this.#expectAnswer(0);
    this.#line?.close(isLost);
    [this.#line, this.#isOpen] = [undefined, false];
  }
}

/**
 * One question, on a line of its own.
 * @param {Carrier["open"]} open
 * @param {import("../types.js").Question} question
 * @param {AbortSignal} [unwanted]
 * @returns {Promise<import("../types.js").ServiceReply | null>} Null if no answer will come.
 */
export function askOver(open, question, unwanted) {
  return new Promise((resolve) => {
    const finish = (answer = null) => {
      line.close();
      resolve(answer);
    };
    const line = open({ opened: () => line.send(question), hear: finish, lost: finish });
    unwanted?.addEventListener("abort", () => finish());
  });
}
