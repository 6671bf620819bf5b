// Settings that belong to this device, whatever is being played.

import { openSheet, redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { isLesson, prefs, remember } from "../core/prefs.js";
import { canSpeak, hush, speak } from "../core/speech.js";
import { say } from "../words.js";
import { choice, iconButton, toggle } from "./controls.js";
import { languageField } from "./language.js";

const PACES = /** @type {const} */ (["slow", "normal", "fast"]);

/** @param {Partial<typeof prefs>} changes */
export function choose(changes) {
  remember(changes);
  redraw();
}

export const deviceSettings = (hasCards = true) => [
  h("h3", {}, say.menu.thisDevice),
  hasCards && toggle(say.menu.fourColour, prefs.fourColour, (fourColour) => choose({ fourColour })),
  hasCards && toggle(say.menu.sum, prefs.sum, (sum) => choose({ sum })),
  hasCards && toggle(say.menu.asksFirst, prefs.asksFirst, (asksFirst) => choose({ asksFirst })),
  canSpeak &&
    !isLesson() &&
    toggle(say.menu.speech, prefs.speech, (speech) => {
      choose({ speech });
      speak(say.menu.speechOn, true);
    }),
  toggle(say.menu.bus, prefs.bus, (bus) => choose({ bus })),
];

export const muteButton = () =>
  iconButton(
    prefs.muted ? "muted" : "sound",
    say.menu.mute,
    () => {
      hush();
      choose({ muted: !prefs.muted });
    },
    {
      "aria-pressed": prefs.muted,
    },
  );

/**
 * @param {typeof prefs.pace} pace
 * @param {(pace: typeof prefs.pace) => void} change
 */
export const paceChoice = (pace, change) =>
  choice(
    say.menu.pace,
    PACES.map((each) => [each, say.menu.paces({ pace: each })]),
    pace,
    change,
  );

export const menuButton = (hasCards = true) =>
  iconButton("menu", say.menu.title, () =>
    openSheet(say.menu.title, () => [languageField(), deviceSettings(hasCards)].flat()),
  );
