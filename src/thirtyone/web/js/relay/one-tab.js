// A browser takes part in a table from one tab at a time: the one that shows it, or else the one that
// was looked at last.

/** @type {(signal: AbortSignal) => Promise<unknown> | undefined} */
const untilAborted = (signal) =>
  signal.aborted ? undefined : new Promise((done) => signal.addEventListener("abort", done));

export class OneTab {
  /** Another tab has taken the table from this one. */
  isElsewhere = false;
  #isHeld = false;
  #isClosed = false;
  #turn = new AbortController();
  /** @type {AbortController | null} */
  #sight = null;
  #name;
  #hold;

  /**
   * @param {string} code
   * @param {(until: AbortSignal) => void} hold This tab has the table.
   */
  constructor(code, hold) {
    this.#name = `thirtyone ${code}`;
    this.#hold = hold;
  }

  /** A tab that is out of sight may be asleep, so one in sight takes over, unless another shows the table. */
  async reconsider(/** @type {boolean} */ isShown) {
    this.markSight(isShown);
    if (this.#isHeld) return;
    const { held = [] } = await navigator.locks.query();
    const isShownElsewhere = held.some(({ name }) => name === this.#sightLock);
    if (!this.#isHeld && !this.#isClosed)
      this.claim(!document.hidden && (isShown || !isShownElsewhere));
  }

  /** Other tabs can see this lock, and a tab lets go of it before it falls asleep. */
  markSight(/** @type {boolean} */ isShown) {
    this.#sight?.abort();
    this.#sight = isShown && !document.hidden ? new AbortController() : null;
    const signal = this.#sight?.signal;
    if (signal)
      navigator.locks.request(this.#sightLock, { mode: "shared" }, () => untilAborted(signal));
  }

  /** The tab that the table was taken from waits to have it back. */
  claim(/** @type {boolean} */ steal) {
    this.#turn.abort();
    [this.#turn, this.#isHeld] = [new AbortController(), false];
    const { signal } = this.#turn;
    const hold = () => {
      if (signal.aborted) return;
      [this.#isHeld, this.isElsewhere] = [true, false];
      this.#hold(signal);
      return untilAborted(signal);
    };
    navigator.locks.request(this.#name, steal ? { steal } : { signal }, hold).catch(() => {
      if (signal.aborted) return;
      this.isElsewhere = true;
      this.claim(false);
    });
  }

  close() {
    this.#isClosed = true;
    this.#turn.abort();
  }

  get #sightLock() {
    return `${this.#name}-shown`;
  }
}
