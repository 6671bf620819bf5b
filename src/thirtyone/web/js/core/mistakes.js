// Your own mistakes, kept as puzzles until they are put right.

import { prefs, remember } from "./prefs.js";

/** @typedef {import("./prefs.js").KeptPuzzle} KeptPuzzle */

const [MOST_PUZZLES, EXAMPLES_A_KIND] = [60, 6];
/** Stored puzzles spell two names as the first releases did. */
const STORED = { asGood: "as_good", playedName: "played_name" };
const SHOWN = Object.fromEntries(Object.entries(STORED).map(([shown, stored]) => [stored, shown]));

/** @type {(puzzle: KeptPuzzle, names: Record<string, string>) => KeptPuzzle} */
function respelled(puzzle, names) {
  /** @type {(part: object) => any} */
  const renamed = (part) =>
    Object.fromEntries(Object.entries(part).map(([name, value]) => [names[name] ?? name, value]));
  const { position } = puzzle;
  return { ...puzzle, position: { ...renamed(position), moves: position.moves.map(renamed) } };
}

export const nextPuzzle = () => respelled(prefs.puzzles[0], SHOWN);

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
  const puzzles = [...all.values()].slice(-MOST_PUZZLES).map((each) => respelled(each, STORED));
  remember({ puzzles, solved: [...solved] });
}

/** @type {(puzzle: KeptPuzzle, isRight: boolean) => void} */
export function noteAnswer(puzzle, isRight) {
  remember({ puzzles: prefs.puzzles.filter((other) => markOf(other) !== markOf(puzzle)) });
  keepPuzzles([puzzle], isRight ? [markOf(puzzle)] : []);
}

export const examplesOf = (/** @type {string} */ kind) => [...(prefs.examples[kind] ?? [])];

/** @param {Record<string, KeptPuzzle | KeptPuzzle[]>} found */
export function keepExamples(found) {
  const kinds = Object.entries(found).map(([kind, some]) => {
    const all = new Map([some, examplesOf(kind)].flat().map((each) => [markOf(each), each]));
    return [kind, [...all.values()].slice(0, EXAMPLES_A_KIND)];
  });
  remember({ examples: { ...prefs.examples, ...Object.fromEntries(kinds) } });
}
