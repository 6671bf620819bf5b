// Shortcut keys, and keeping the focus where the next move is.

import { isSheetOpen } from "../../core/app.js";
import { find } from "./motion.js";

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

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  const key = event.key?.toLowerCase();
  const isPress = key === "enter" || key === " ";
  const isTyping = event.target instanceof HTMLInputElement;
  // A held Enter would otherwise draw, and then discard.
  if (event.repeat && isPress) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping || isSheetOpen())
    return;
  const control = SHORTCUTS[key] && find(SHORTCUTS[key]);
  const isOnButton = isPress && event.target instanceof HTMLButtonElement;
  if (control instanceof HTMLElement && !isOnButton) control.click();
}

/** When the focused button has gone or been disabled, the likeliest next one takes over. */
export function keepFocus() {
  const focused = document.activeElement;
  if (isSheetOpen() || (focused !== document.body && !focused?.matches(":disabled"))) return;
  const next =
    find(":is(.cloth, .hand) .tap:enabled") ??
    find(":is(.reveal, .finale, .cover) button.go:not([type=submit])");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  else if (focused instanceof HTMLElement) focused.blur();
}
