// Settings that belong to this device, whatever is being played.

import { redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { say } from "../words.js";
import { choice, iconButton, toggle } from "./controls.js";

/** @param {Partial<typeof prefs>} changes */
export function choose(changes) {
  remember(changes);
  redraw();
}

export const deviceSettings = () => [
  h("h3", {}, say.menu.thisDevice),
  toggle(say.menu.fourColour, prefs.fourColour, (fourColour) => choose({ fourColour })),
  toggle(say.menu.bus, prefs.bus, (bus) => choose({ bus })),
];

export const muteButton = () =>
  iconButton(
    prefs.muted ? "muted" : "sound",
    say.menu.mute,
    () => choose({ muted: !prefs.muted }),
    {
      "aria-pressed": prefs.muted,
    },
  );

/**
 * @param {string} pace
 * @param {(pace: string) => void} change
 */
export const paceChoice = (pace, change) =>
  choice(say.menu.pace, Object.entries(say.menu.paces), pace, change);
