// Your own mistakes, kept as puzzles until they are put right.

import { prefs, remember } from "./prefs.js";

/** @typedef {import("./prefs.js").KeptPuzzle} KeptPuzzle */

const MOST_PUZZLES = 60;

/** The same in any browser and any release. It is stored, so it can't change. */
const markOf = (/** @type {KeptPuzzle} */ { position: { round, lap, hand, upcard } }) =>
  [round, lap, upcard, ...hand].join(" ");

/**
 * Each waits once, at the back, unless it was ever solved.
 * @param {KeptPuzzle[]} added
 * @param {string[]} newlySolved
 */
export function keepPuzzles(added, newlySolved = []) {
  const solved = new Set([...prefs.solved, ...newlySolved]);
  const all = new Map([...prefs.puzzles, ...added].map((puzzle) => [markOf(puzzle), puzzle]));
  for (const mark of solved) all.delete(mark);
  remember({ puzzles: [...all.values()].slice(-MOST_PUZZLES), solved: [...solved] });
}

/** @type {(puzzle: KeptPuzzle, isRight: boolean) => void} */
export function noteAnswer(puzzle, isRight) {
  remember({ puzzles: prefs.puzzles.filter((other) => markOf(other) !== markOf(puzzle)) });
  keepPuzzles([puzzle], isRight ? [markOf(puzzle)] : []);
}
