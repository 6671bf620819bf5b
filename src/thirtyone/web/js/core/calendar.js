// Days as this device's calendar has them, written as 2026-12-25.

export function dayOf(date = new Date(), daysEarlier = 0) {
  const then = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - daysEarlier);
  return new Date(then).toISOString().slice(0, 10);
}

/** Noon there. Without a time, it would be read as midnight in Greenwich. */
export const dateOf = (/** @type {string} */ day) => new Date(`${day}T12:00`);
