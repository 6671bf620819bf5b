// Keeps the screen on during a game, where the browser allows it.

/** Before iOS 18.4, an app on the home screen is granted the lock, and it does nothing. */
const isOldIosApp =
  "standalone" in navigator &&
  navigator.standalone &&
  / OS (1[0-7]_|18_[0-3])/.test(navigator.userAgent);
export const canStayAwake = "wakeLock" in navigator && !isOldIosApp;

let isWanted = false;
let wasRefused = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

let isNeeded = () => false;

/** On whatever screen. */
export function stayAwakeWhile(/** @type {() => boolean} */ need) {
  isNeeded = need;
}

/** @param {boolean} isInPlay */
export function keepAwake(isInPlay) {
  const wanted = isInPlay || isNeeded();
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  wasRefused = false;
  const isDue = isWanted && !document.hidden;
  lock = isDue ? navigator.wakeLock?.request("screen").catch(noteRefusal) : undefined;
}

function noteRefusal() {
  wasRefused = true;
  return null;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
// WebKit grants it only just after a tap or a key. A finger going down doesn't count as one.
for (const event of ["pointerup", "keydown"])
  addEventListener(event, () => wasRefused && renew(), { capture: true });
