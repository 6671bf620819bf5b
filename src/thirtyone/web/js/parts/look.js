// Choosing an animal, and marking a player as a child.

import { FACES } from "../constants.js";
import { openSheetOver } from "../core/app.js";
import { h, times } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { canSpeak } from "../core/speech.js";
import { say } from "../words.js";
import { face } from "./art.js";
import { toggle } from "./controls.js";
import { choose } from "./device.js";

/**
 * @typedef {object} Wearer
 * @property {string | null} name Null is the reader.
 * @property {string} [caption] Stands beside the animal, in place of the name.
 * @property {{ face: number, isChild: boolean }} look
 * @property {number[]} taken The other people's faces.
 * @property {(changes: Partial<Wearer["look"]>) => void} change
 */

const words = say.look;

/** @type {(wanted: number | null | undefined, taken: number[]) => number} */
export const freeFace = (wanted, taken) =>
  [wanted ?? 0, ...times(FACES, (n) => n)].find((n) => !taken.includes(n)) ?? taken.length % FACES;

const childSwitch = (/** @type {Wearer} */ { name, look, change }) =>
  toggle(words.child, look.isChild, (isChild) => change({ isChild }), {
    "aria-label": name && words.isChild({ name }),
  });

/** @param {() => Wearer} wearer */
function chooseLook(wearer) {
  const done = openSheetOver(words.title({ name: wearer().name }), () => {
    const { look, taken, change } = wearer();
    const animal = (/** @type {number} */ number) =>
      h(
        "button",
        {
          "aria-label": words.animal({ face: number }),
          "aria-pressed": number === look.face,
          disabled: taken.length < FACES && taken.includes(number),
          onclick() {
            change({ face: number });
            done();
          },
        },
        face(number),
      );
    return [h("div.animals", {}, times(FACES, animal)), childSwitch(wearer())];
  });
}

/**
 * The sheet asks `wearer` afresh. A long list gives `now`, having worked all its rows out at once.
 * @type {(wearer: () => Wearer, now?: Wearer) => import("../core/dom.js").View}
 */
export function faceButton(wearer, now = wearer()) {
  const { name, look } = now;
  const label = `${words.title({ name })}: ${words.animal(look)}`;
  const onclick = () => chooseLook(wearer);
  return h("button.animal", { type: "button", "aria-label": label, onclick }, face(look.face));
}

/** @type {typeof faceButton} */
export function lookRow(wearer, now = wearer()) {
  const { name, caption } = now;
  const label =
    name && !caption ? h("bdi.name", {}, name) : h("span", {}, caption ?? words.title({ name }));
  return h("div.look", {}, faceButton(wearer, now), label, childSwitch(now));
}

/** This browser's own player, who has no seat yet. @type {(taken?: number[]) => Wearer} */
export const ownLook = (taken = []) => ({
  name: null,
  look: { ...prefs.look, face: freeFace(prefs.look.face, taken) },
  taken,
  change: (changes) => choose({ look: { ...prefs.look, ...changes } }),
});

/** What the mark brings that no other control on the screen shows. */
export const childHelp = () => h("p.aside", {}, words.help({ speech: canSpeak && prefs.speech }));
