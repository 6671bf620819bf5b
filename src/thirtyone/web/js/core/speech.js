// Reads the game aloud, where the browser has a voice.

import { prefs } from "./prefs.js";

export const canSpeak = "speechSynthesis" in window;

/**
 * @param {string} text
 * @param {boolean} isUrgent It cuts in. Anything else is dropped while the voice is busy, so
 *   that the voice never falls behind the game.
 */
export function speak(text, isUrgent) {
  if (!canSpeak || !prefs.speech || prefs.muted || !text) return;
  if (isUrgent) speechSynthesis.cancel();
  else if (speechSynthesis.speaking) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}
