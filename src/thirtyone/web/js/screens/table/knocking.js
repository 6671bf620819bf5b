// A child who knocks on a hopeless hand is asked first.

import { closeSheet, closing, isSheetOpen, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { announce } from "../../core/speech.js";
import { card, icon } from "../../parts/art.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;

/** @param {Store} store */
export function knock(store) {
  const { hand, doubtsKnock } = store.you;
  if (!doubtsKnock || !hand || store.lesson) return store.play("knock");
  const question = words.smallHand(hand);
  const knockAnyway = closing(() => store.play("knock"));
  openSheet(words.reallyKnock, () => [
    h(
      "div.doubted",
      {},
      hand.cards.map((name) => card(name, { dim: !hand.counting.includes(name) })),
    ),
    h("p", {}, question),
    h("button.button.go", { onclick: closeSheet, autofocus: true }, icon("undo"), words.playOn),
    h("button.button.danger", { onclick: knockAnyway }, icon("knock"), words.knockAnyway),
  ]);
  store.doubted = store.table.version;
  // Even the question would tell the room that her hand is poor.
  announce(question, { aloud: store.isHandPublic ? `${question} ${words.whichButton}` : "" });
}

/** The question goes with its turn, so that its answer can't be played in another. */
export function dropLateDoubt(/** @type {Store} */ store) {
  const isLate = store.doubted !== null && store.doubted !== store.table.version;
  if (isLate || !isSheetOpen()) store.doubted = null;
  if (isLate) closeSheet();
}
