// Puzzles: your own mistakes until you get them right, by turns with fresh positions.

import { ask } from "../core/api.js";
import { redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { nextPuzzle, noteAnswer } from "../core/mistakes.js";
import { prefs, USUAL_RULES } from "../core/prefs.js";
import { rateMissedGames } from "../core/rating.js";
import { frame, panel } from "../parts/frame.js";
import { puzzleView } from "../parts/puzzle.js";
import { areUsual, rulesSummary } from "../parts/rules.js";
import { say } from "../words.js";

const words = say.puzzles;

/** @returns {import("../core/app.js").Screen} */
export function open() {
  /** @type {import("../core/prefs.js").KeptPuzzle | null} */
  let puzzle = null;
  /** @type {import("../types.js").RatedMove | null} */
  let chosen = null;
  let isOwn = false;
  let failure = "";

  async function next() {
    // After a miss comes a fresh one, so that the answer isn't just remembered.
    isOwn = prefs.puzzles.length > 0 && !(isOwn && !chosen?.asGood);
    [puzzle, chosen, failure] = [isOwn ? nextPuzzle() : null, null, ""];
    redraw();
    const complain = (/** @type {string} */ why) => {
      failure = why;
    };
    puzzle ??= await ask(
      { type: "puzzle", seed: Math.floor(Math.random() * 2 ** 32) },
      { complain },
    );
    redraw();
  }

  /** @param {import("../types.js").RatedMove} move */
  function choose(move) {
    chosen = move;
    if (isOwn && puzzle) noteAnswer(puzzle, move.asGood);
    redraw();
  }

  function content() {
    if (!puzzle) return panel(words.fresh, h("p", { role: "status" }, failure || words.finding));
    const { position, seat } = puzzle;
    const rules = { ...USUAL_RULES, ...puzzle.rules };
    const names = puzzle.names.map((name, at) => (at === seat ? say.you : name));
    return panel(
      isOwn ? words.own : words.fresh,
      h(
        "p",
        {},
        words.lap(position),
        isOwn && [" ", words.waiting({ count: prefs.puzzles.length })],
      ),
      !areUsual(rules) && rulesSummary(rules, []),
      puzzleView({
        position,
        seat,
        names,
        chosen,
        choose,
        played: isOwn ? position.played : undefined,
      }),
    );
  }

  rateMissedGames().then(next);
  return {
    view: () =>
      frame(
        {
          title: words.title,
          bar: (chosen || failure) && h("button.button.go", { onclick: next }, words.next),
        },
        content(),
      ),
  };
}
