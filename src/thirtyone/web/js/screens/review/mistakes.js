// The mistakes, costliest first. Each can be tried again before its answer is shown.

import { closeSheet, openSheet, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { card, chip } from "../../parts/art.js";
import { nameTag } from "../../parts/names.js";
import { risks } from "../../parts/risks.js";
import { standing } from "../../parts/standing.js";
import { say, signed, tell, woven } from "../../words.js";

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
        h("p", {}, tell(mistake.played_name)),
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
  // The coach's own order would give the answer away.
  const order = ["draw", "take", "knock", ...mistake.hand.map((name) => `discard ${name}`)];
  const choices = [...mistake.moves].sort((a, b) => order.indexOf(a.move) - order.indexOf(b.move));
  const seeTurn = () => {
    stepper.goTo(mistake.round - 1, mistake.turn + 1);
    closeSheet();
    document.querySelector(".retold")?.scrollIntoView({ block: "center" });
  };
  const question = () =>
    choices.map((move) => {
      const onclick = () => {
        chosen = move;
        redraw();
      };
      return h("button.button", { onclick }, tell(move.name));
    });
  const answer = () => [
    h("p", {}, tell(mistake.reason)),
    risks(mistake.moves, mistake.played, chosen?.move),
    h("button.link", { onclick: seeTurn, autofocus: true }, words.seeRound),
  ];
  openSheet(words.when(mistake), () => [
    position(mistake, own, names),
    h(
      "h3",
      { "aria-live": "polite" },
      chosen ? (chosen.as_good ? words.right : words.wrong) : words.whatNow,
    ),
    chosen ? answer() : h("div.guesses", {}, question()),
  ]);
}

/**
 * Only what the player could see at the time.
 * @param {Mistake} mistake
 * @param {number} own
 * @param {string[]} names
 */
const position = ({ pennies, known, knocker, hand, upcard }, own, names) => [
  h(
    "ul.onlookers",
    {},
    names.map(
      (name, seat) =>
        pennies[seat] !== null &&
        h(
          "li",
          {},
          nameTag(name, names),
          standing(pennies[seat], pennies[seat], "few"),
          seat === knocker && h("b.knocker", {}, say.table.knocked),
          seat !== own &&
            known[seat].length > 0 &&
            woven(words.hasTaken, { cards: known[seat].map((taken) => chip(taken)) }),
        ),
    ),
  ),
  h(
    "div.position",
    {},
    h(
      "figure",
      {},
      h(
        "div",
        {},
        hand.map((name) => card(name)),
      ),
      h("figcaption", {}, say.table.hand),
    ),
    hand.length === 3 && upcard && h("figure", {}, card(upcard), h("figcaption", {}, words.upcard)),
  ),
];
