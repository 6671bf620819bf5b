// What cost the most: single moves, each to be tried again, and the whole loss by kind.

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
  const { mistakes, inaccuracies, kinds, decisions } = player;
  /** @type {(mistake: Mistake, costWords: typeof words.cost) => import("../../core/dom.js").View} */
  const row = (mistake, costWords) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", {}, words.when(mistake)),
        h("p", {}, tell(mistake.playedName)),
        h("small", {}, costWords({ cost: signed(-mistake.cost) })),
        mistake.beyondGuide && h("p.beyond", {}, tell(mistake.beyondGuide)),
      ),
      h(
        "button.button",
        { onclick: () => tryAgain(mistake, player.seat, names, stepper) },
        words.tryAgain,
      ),
    );
  const rows = [
    ...mistakes.slice(0, MOST_LISTED).map((each) => row(each, words.cost)),
    ...inaccuracies.map((each) => row(each, words.likely)),
  ];
  const worst = kinds[0]?.kind;
  const withNoMistake = worst
    ? words.smallLosses({ kind: words.kind({ kind: worst }) })
    : words.noMistakes({ count: decisions });
  return [
    !mistakes.length && h("p", {}, withNoMistake),
    rows.length > 0 && h("ol.mistakes", {}, rows),
    kinds.length > 0 && kindsView(player),
  ];
}

function kindsView(/** @type {Player} */ { kinds, cost }) {
  /** @type {(label: string, cost: number) => import("../../core/dom.js").View} */
  const row = (label, cost) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, signed(-cost, 1)));
  return h(
    "table.losses",
    {},
    h("caption", {}, words.kinds),
    h(
      "tbody",
      {},
      kinds.map((each) => row(words.kind(each), each.cost)),
    ),
    h("tfoot", {}, row(words.inAll, cost)),
  );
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
