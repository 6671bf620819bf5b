// Tells the game to a screen reader, and reads it aloud where the browser has a voice.

import { locale } from "../words.js";
import { isLesson, prefs } from "./prefs.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

export const canSpeak = "speechSynthesis" in window;

const utter = (/** @type {string} */ text) =>
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: locale }));

/** An iPhone lets a page speak only once it has done so in a tap. */
export const wakeVoice = () => canSpeak && utter(" ");

export const hush = () => canSpeak && speechSynthesis.cancel();

/**
 * @param {string} text
 * @param {boolean} isUrgent It cuts in or, in the lesson, waits its turn. Anything else is dropped
 *   while the voice is busy, so that the voice never falls behind the game.
 */
export function speak(text, isUrgent) {
  if (!canSpeak || !(prefs.speech || isLesson()) || prefs.muted || !text) return;
  if (!isUrgent && speechSynthesis.speaking) return;
  if (isUrgent && !isLesson()) hush();
  utter(text);
}

/** A hand that was read out must not stay in the page for the next person. */
export function forgetAnnouncements() {
  for (const log of [announcer, ...document.querySelectorAll(".announcer")]) log.replaceChildren();
}

/**
 * Tell a screen reader and, if it is turned on, the voice, which the whole room can hear.
 * @param {string} text
 */
export function announce(text, { aloud = text, isUrgent = true } = {}) {
  speak(aloud, isUrgent);
  // Behind an open sheet, all is hidden from a screen reader.
  const log = document.querySelector("dialog[open] .announcer") ?? announcer;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > 4) log.firstChild?.remove();
}
