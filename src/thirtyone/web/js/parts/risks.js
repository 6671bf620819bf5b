// Each move's chance of winning the game, which decides, with its risk beside it. The best is first.

import { h } from "../core/dom.js";
import { percent, say } from "../words.js";
import { chip } from "./art.js";

/**
 * @param {import("../types.js").RatedMove[]} moves
 * @param {string} [played] A move to mark as the one made in the game.
 * @param {string} [chosen] And one as chosen just now.
 */
export const risks = (moves, played, chosen) =>
  h(
    "div.risks",
    {},
    h("small", {}, say.coach.legend()),
    h(
      "ul",
      {},
      moves.map(({ move, win, risk, asGood }) => {
        const [action, card] = move.split(" ");
        return h(
          "li",
          { class: { good: asGood } },
          h("span", {}, card ? chip(card) : say.move({ action }), " ", h("b", {}, percent(win, 1))),
          h("span", {}, `(${percent(risk)})`),
          move === played && h("small", {}, say.coach.inTheGame),
          move === chosen && h("small", {}, say.coach.justNow),
        );
      }),
    ),
  );
