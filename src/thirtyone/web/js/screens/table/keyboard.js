// Shortcut keys, and keeping the focus where the next move is.

import { isSheetOpen } from "../../core/app.js";
import { isFocusLost } from "../../core/dom.js";
import { find } from "./motion.js";
import { tellTable } from "./telling.js";

/** @type {Record<string, string>} */
const SHORTCUTS = {
  d: ".stock",
  t: ".upcard",
  k: ".knock",
  h: ".hint",
  1: '[data-slot="0"]',
  2: '[data-slot="1"]',
  3: '[data-slot="2"]',
  4: '[data-slot="3"]',
  // While the bots play, no button has the focus, and these hurry them as a tap would.
  " ": "main.play",
  enter: "main.play",
};

/**
 * @param {import("./store.js").Store} store
 * @param {KeyboardEvent} event
 */
export function pressShortcut(store, event) {
  const key = keyOf(event);
  const isPress = key === "enter" || key === " ";
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping || isSheetOpen())
    return;
  if (key === "escape") {
    store.advice = null;
    return store.lookBack(false);
  }
  if (key === "s" && store.snapshot) return tellTable(store);
  const control = SHORTCUTS[key] && find(SHORTCUTS[key]);
  const isOnButton = isPress && event.target instanceof HTMLButtonElement;
  if (control instanceof HTMLElement && !isOnButton) control.click();
}

/** The letter typed or, on a keyboard with another alphabet, the one at that place on ours. */
function keyOf(/** @type {KeyboardEvent} */ { key = "", code = "" }) {
  const place = code.match(/^(?:Key|Digit)(.)$/)?.[1];
  return (/^[a-z\d]$/i.test(key) ? key : (place ?? key)).toLowerCase();
}

/** When the focused button has gone or been disabled, the likeliest next one takes over. */
export function keepFocus() {
  const focused = document.activeElement;
  // The heading holds the focus only while there is nothing to do.
  if (isSheetOpen() || !(isFocusLost() || focused?.matches("h1"))) return;
  const next =
    (find(".prompt .lesson") && find(".suggested:enabled")) ??
    find(":is(.cloth, .hand) .tap:enabled") ??
    find(":is(.reveal, .finale, .cover) button.go:enabled:not([type=submit])") ??
    find(":is(.play, .reveal) h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  else if (focused instanceof HTMLElement && isFocusLost()) focused.blur();
}
