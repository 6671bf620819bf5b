// Puzzles: your own mistakes until you get them right, by turns with fresh positions.
// For one habit: your own positions of that kind, mixed with ones where the opposite is right.

import { KINDS } from "../constants.js";
import { ask } from "../core/api.js";
import { redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { rateMissedGames } from "../core/rating.js";
import { frame, panel } from "../parts/frame.js";
import { namesIn, puzzleView } from "../parts/puzzle.js";
import { areUsual, rulesSummary } from "../parts/rules.js";
import { games } from "../storage/history.js";
import { examplesOf, noteAnswer, practice, waitingPuzzles } from "../storage/puzzles.js";
import { say } from "../words.js";

/**
 * @typedef {import("../core/habits.js").Kind} Kind
 * @typedef {import("../storage/puzzles.js").KeptPuzzle} KeptPuzzle
 */

const words = say.puzzles;
const MOST_CAUGHT_UP = 5;
const OPPOSITE_SHARE = 0.4;

export const prepare = () => Promise.all([games.load(), practice.load()]);

/** @type {(named?: string) => import("../core/app.js").Screen} */
export function open(named) {
  const habit = /** @type {Kind | undefined} */ (KINDS.find((kind) => kind === named));
  const own = habit ? examplesOf(habit) : [];
  /** @type {KeptPuzzle | null} */
  let puzzle = null;
  /** @type {import("../types.js").RatedMove | null} */
  let chosen = null;
  let [isOwn, isOpposite, run] = [false, false, 0];
  let failure = "";

  function nextOwn() {
    // After a miss comes a fresh one, so that the answer isn't just remembered.
    if (!habit) return isOwn && !chosen?.asGood ? null : (waitingPuzzles()[0] ?? null);
    // Neither the first, nor too regular to be guessed.
    isOpposite = run > 2 || (run > 0 && Math.random() < OPPOSITE_SHARE);
    run = isOpposite ? 0 : run + 1;
    return (!isOpposite && own.shift()) || null;
  }

  async function next() {
    puzzle = nextOwn();
    [isOwn, chosen, failure] = [Boolean(puzzle), null, ""];
    redraw();
    const complain = (/** @type {string} */ why) => {
      failure = why;
    };
    const seed = Math.floor(Math.random() * 2 ** 32);
    puzzle ??= await ask({ type: "puzzle", seed, habit, isOpposite }, { complain });
    redraw();
  }

  /** @param {import("../types.js").RatedMove} move */
  async function choose(move) {
    if (isOwn && puzzle && !habit) await noteAnswer(puzzle, move.asGood);
    chosen = move;
    redraw();
  }

  function content() {
    if (!puzzle) return panel(words.fresh, h("p", { role: "status" }, failure || words.finding));
    const { position, seat, rules } = puzzle;
    const played = isOwn ? position.played : undefined;
    return panel(
      isOwn ? words.own : words.fresh,
      h(
        "p",
        {},
        words.lap(position),
        isOwn && !habit && [" ", words.waiting({ count: waitingPuzzles().length })],
      ),
      !areUsual(rules) && rulesSummary(rules, []),
      puzzleView({ position, seat, names: namesIn(puzzle), chosen, choose, played }),
    );
  }

  if (habit) next();
  else rateMissedGames(MOST_CAUGHT_UP).then(next);
  return {
    view: () =>
      frame(
        {
          title: habit ? say.habits.practice({ habit }) : words.title,
          back: habit && ["/progress", say.coach.backToList],
          bar: (chosen || failure) && h("button.button.go", { onclick: next }, words.next),
        },
        content(),
      ),
  };
}
