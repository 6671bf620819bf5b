// Your own mistakes, kept as puzzles until they are put right, and as examples of your habits.

import { commit, Mirror } from "./mirror.js";

/**
 * @typedef {Omit<import("../types.js").Posed, "type"> & { at?: number }} KeptPuzzle
 * @typedef {object} Practice
 * @property {KeptPuzzle[]} waiting Still to be put right, the next first.
 * @property {string[]} solved The marks of those that were, so that no saved file brings them back.
 * @property {Record<string, KeptPuzzle[]>} examples Of each habit's kind, the latest first.
 */

const [MOST_PUZZLES, EXAMPLES_A_KIND] = [60, 6];
export const PRACTICE_KEY = "own";
/** @type {Practice} */
export const NO_PRACTICE = { waiting: [], solved: [], examples: {} };

/** @type {Mirror<Practice>} A screen that reads it must `load` it first. */
export const practice = new Mirror("practice");

const kept = () => practice.get(PRACTICE_KEY) ?? NO_PRACTICE;
export const waitingPuzzles = () => kept().waiting;
export const examplesOf = (/** @type {string} */ kind) => [...(kept().examples[kind] ?? [])];

/** The same in any browser and any release. It is stored, so it can't change. */
const markOf = (/** @type {KeptPuzzle} */ { position: { round, lap, hand, upcard } }) =>
  [round, lap, upcard, ...hand].join(" ");

/** Each once. Of two that are as old as each other, the one that is given first comes first. */
function latestFirst(/** @type {KeptPuzzle[]} */ puzzles) {
  const marks = puzzles.map(markOf);
  return puzzles
    .filter((_, place) => marks.indexOf(marks[place]) === place)
    .sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
}

/** Where there is no room for all, the latest stay. @type {(here: Practice, added: Practice) => Practice} */
export function mergedPractice(here, added) {
  const solved = new Set([...here.solved, ...added.solved]);
  const unsolved = [...here.waiting, ...added.waiting].filter((each) => !solved.has(markOf(each)));
  const staying = new Set(latestFirst(unsolved).slice(0, MOST_PUZZLES));
  const examples = Object.entries(added.examples).map(([kind, some]) => [
    kind,
    latestFirst([...(here.examples[kind] ?? []), ...some]).slice(0, EXAMPLES_A_KIND),
  ]);
  return {
    waiting: unsolved.filter((each) => staying.has(each)),
    solved: [...solved],
    examples: { ...here.examples, ...Object.fromEntries(examples) },
  };
}

/** Keep what the coach has found in a game. */
export function judgedChange(/** @type {import("../types.js").Judged} */ { puzzles, examples }) {
  const dated = (/** @type {KeptPuzzle} */ puzzle) => ({ ...puzzle, at: Date.now() });
  const byKind = Object.entries(examples).map(([kind, example]) => [kind, [dated(example)]]);
  const added = { waiting: puzzles.map(dated), solved: [], examples: Object.fromEntries(byKind) };
  return practice.change(PRACTICE_KEY, (here = NO_PRACTICE) => mergedPractice(here, added));
}

/** One that was missed waits again, at the back. @type {(puzzle: KeptPuzzle, isRight: boolean) => Promise<void>} */
export const noteAnswer = (puzzle, isRight) =>
  commit(
    practice.change(PRACTICE_KEY, (here = NO_PRACTICE) =>
      mergedPractice(
        { ...here, waiting: here.waiting.filter((other) => markOf(other) !== markOf(puzzle)) },
        { waiting: [puzzle], solved: isRight ? [markOf(puzzle)] : [], examples: {} },
      ),
    ),
  );
