// A hopeless knock or a ruinous discard is asked about first. The question never leaves this page.

import { closeSheet, closing, isSheetOpen, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { announce } from "../../core/speech.js";
import { card, icon } from "../../parts/art.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;

/** @type {(store: Store, move: string) => void} */
export function playOrAsk(store, move) {
  const { hand, slips } = store.you;
  const left = slips?.[move];
  const thrown = move.split(" ")[1];
  // The room hears the voice. If it spoke only of a poor hand, it would tell them of that hand.
  const isAlwaysAsked = !thrown && prefs.speech && !prefs.muted && !store.isHandPublic;
  if (!hand || store.lesson || !prefs.asksFirst || (left === undefined && !isAlwaysAsked))
    return store.play(move);
  const title = thrown ? words.reallyDiscard({ card: thrown }) : words.reallyKnock;
  const why = thrown
    ? words.ruinous({ score: hand.score, left })
    : left !== undefined && words.smallHand(hand);
  const isDim = (/** @type {string} */ name) =>
    thrown ? name !== thrown : !hand.counting.includes(name);
  openSheet(title, () => [
    h(
      "div.doubted",
      {},
      store.slots.map((name) => card(name, { dim: isDim(name) })),
    ),
    why && h("p", {}, why),
    h("button.button.go", { onclick: closeSheet, autofocus: true }, icon("undo"), words.playOn),
    h(
      "button.button.danger",
      { onclick: closing(() => store.play(move)) },
      icon(thrown ? "up" : "knock"),
      thrown ? words.discardAnyway : words.knockAnyway,
    ),
  ]);
  store.doubted = store.table.version;
  const buttons = words.whichButton({ isKnock: !thrown });
  announce(why || title, {
    aloud: store.isHandPublic ? `${why} ${buttons}` : thrown ? "" : `${title} ${buttons}`,
  });
}

/** The question goes with its turn, so that its answer can't be played in another. */
export function dropLateDoubt(/** @type {Store} */ store) {
  const isLate = store.doubted !== null && store.doubted !== store.table.version;
  if (isLate || !isSheetOpen()) store.doubted = null;
  if (isLate) closeSheet();
}
