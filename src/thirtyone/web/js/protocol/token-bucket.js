/** So many at once, refilled at a steady rate. */
export class TokenBucket {
  #clock;
  #burst;
  #perMs;
  #left;
  #at;

  /**
   * @param {import("./surroundings.js").Clock} clock
   * @param {number} burst
   * @param {number} perSecond
   */
  constructor(clock, burst, perSecond) {
    this.#clock = clock;
    this.#burst = this.#left = burst;
    this.#perMs = perSecond / 1000;
    this.#at = clock.now();
  }

  /** Spend a token, if there is one. */
  spend() {
    this.#refill();
    const isAllowed = this.#left >= 1;
    if (isAllowed) this.#left -= 1;
    return isAllowed;
  }

  /** Take the next token, and give the milliseconds until it may be used. */
  reserve() {
    this.#refill();
    this.#left -= 1;
    return Math.max(0, -this.#left / this.#perMs);
  }

  #refill() {
    const now = this.#clock.now();
    this.#left = Math.min(this.#burst, this.#left + (now - this.#at) * this.#perMs);
    this.#at = now;
  }
}
