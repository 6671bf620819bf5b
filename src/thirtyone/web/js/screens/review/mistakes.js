// The mistakes, costliest first. Each can be tried again before its answer is shown.

import { closeSheet, openSheet, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { puzzleView } from "../../parts/puzzle.js";
import { say, signed, tell } from "../../words.js";

/**
 * @typedef {import("../../types.js").Mistake} Mistake
 * @typedef {import("../../types.js").PlayerReviewed} Player
 * @typedef {import("./stepper.js").Stepper} Stepper
 */

const words = say.coach;
const MOST_LISTED = 8;

/**
 * @param {Player} player
 * @param {string[]} names
 * @param {Stepper} stepper
 */
export function mistakesView(player, names, stepper) {
  if (!player.mistakes.length) return h("p", {}, words.noMistakes({ count: player.decisions }));
  const row = (/** @type {Mistake} */ mistake) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", {}, words.when(mistake)),
        h("p", {}, tell(mistake.playedName)),
        h("small", {}, words.cost({ cost: signed(-mistake.cost) })),
      ),
      h(
        "button.button",
        { onclick: () => tryAgain(mistake, player.seat, names, stepper) },
        words.tryAgain,
      ),
    );
  return h("ol.mistakes", {}, player.mistakes.slice(0, MOST_LISTED).map(row));
}

/**
 * @param {Mistake} mistake
 * @param {number} own
 * @param {string[]} names
 * @param {Stepper} stepper
 */
function tryAgain(mistake, own, names, stepper) {
  /** @type {import("../../types.js").RatedMove | null} */
  let chosen = null;
  const seeTurn = () => {
    stepper.goTo(mistake.round - 1, mistake.turn + 1);
    closeSheet();
    document.querySelector(".retold")?.scrollIntoView({ block: "center" });
  };
  const choose = (/** @type {typeof chosen} */ move) => {
    chosen = move;
    redraw();
  };
  openSheet(words.when(mistake), () => [
    puzzleView({ position: mistake, seat: own, names, chosen, choose, played: mistake.played }),
    chosen && h("button.link", { onclick: seeTurn, autofocus: true }, words.seeRound),
  ]);
}
