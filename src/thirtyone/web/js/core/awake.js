// Keeps the screen on during a game, where the browser allows it.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  const isDue = isWanted && !document.hidden;
  lock = isDue ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
