// Seeded chance, and time that passes as fast as it can be simulated.

/** Mulberry32. */
export function diceOf(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    between: (low, high) => low + below(high - low + 1),
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    bytes: (size) => Uint8Array.from({ length: size }, () => below(256)),
  };
}

export class Time {
  now = 0;
  /** By the millisecond at which they ring. */
  #alarms = new Map();

  after(ms, ring) {
    const at = this.now + Math.max(1, Math.ceil(ms));
    if (this.#alarms.has(at)) this.#alarms.get(at).push(ring);
    else this.#alarms.set(at, [ring]);
  }

  /** It stops early, and gives true, once `isDone` does. */
  async pass(ms, isDone = () => false) {
    for (const until = this.now + ms; this.now < until; ) {
      const due = this.#alarms.get(++this.now);
      if (!due) continue;
      this.#alarms.delete(this.now);
      for (const ring of due) ring();
      // Every promise that can be settled without time passing is settled here.
      await new Promise(setImmediate);
      if (isDone()) return true;
    }
    return false;
  }
}
