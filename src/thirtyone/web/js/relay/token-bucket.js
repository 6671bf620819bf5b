/** So many at once, refilled at a steady rate. It gives a function that spends one, if it can. */
export function tokenBucket(/** @type {number} */ burst, /** @type {number} */ perSecond) {
  let [left, at] = [burst, performance.now()];
  return () => {
    const now = performance.now();
    [left, at] = [Math.min(burst, left + ((now - at) * perSecond) / 1000), now];
    const isAllowed = left >= 1;
    if (isAllowed) left -= 1;
    return isAllowed;
  };
}
