// A position to choose a move in, and then the coach's answer.

import { h } from "../core/dom.js";
import { say, tell, woven } from "../words.js";
import { card, chip } from "./art.js";
import { nameTag } from "./names.js";
import { risks } from "./risks.js";
import { standing } from "./standing.js";

/**
 * @typedef {import("../types.js").Mistake} Mistake
 * @typedef {import("../types.js").RatedMove} RatedMove
 */

const words = say.coach;

export const namesIn = (/** @type {{ names: string[], seat: number }} */ { names, seat }) =>
  names.map((name, at) => (at === seat ? say.you : name));

/**
 * @param {object} puzzle
 * @param {Mistake} puzzle.position
 * @param {number} puzzle.seat
 * @param {string[]} puzzle.names
 * @param {RatedMove | null} puzzle.chosen
 * @param {(move: RatedMove) => void} puzzle.choose
 * @param {string} [puzzle.played] The move that was made in the game.
 */
export function puzzleView({ position, seat, names, chosen, choose, played }) {
  // The coach's own order would give the answer away.
  const order = ["draw", "take", "knock", ...position.hand.map((name) => `discard ${name}`)];
  const choices = [...position.moves].sort((a, b) => order.indexOf(a.move) - order.indexOf(b.move));
  const guess = (/** @type {RatedMove} */ move) => {
    const onclick = () => {
      choose(move);
      document.querySelector(".risks")?.scrollIntoView({ block: "nearest" });
    };
    return h("button.button", { onclick }, tell(move.name));
  };
  return [
    ...positionView(position, seat, names),
    h(
      "h3",
      { "aria-live": "polite" },
      chosen ? (chosen.asGood ? words.right : words.wrong) : words.whatNow,
    ),
    chosen && h("p", {}, tell(position.reason)),
    chosen ? risks(position.moves, played, chosen.move) : h("div.guesses", {}, choices.map(guess)),
  ];
}

/**
 * Only what the player could see at the time.
 * @param {Pick<Mistake, "pennies" | "known" | "knocker" | "hand" | "upcard">} position
 * @param {number} own
 * @param {string[]} names
 */
export const positionView = ({ pennies, known, knocker, hand, upcard }, own, names) => [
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
