// The coach goes through each game that is over for you, once, and what it finds is kept.

import { askAbout, fetchRecord } from "./api.js";
import { allGames, codeOf, noteGame, numberOf } from "./games.js";
import { RECENT_GAMES } from "./habits.js";
import { keepExamples, keepPuzzles } from "./mistakes.js";

/** @typedef {import("./prefs.js").PlayedGame} PlayedGame */

const FOR_GOOD = ["noSuchTable", "gameGone", "nothingToReview", "tooLargeToReview"];

/** @type {Map<string, Promise<void>>} By id. */
const underWay = new Map();

const isFinished = (/** @type {PlayedGame} */ { outcome }) =>
  outcome === "won" || outcome === "lost";
const needsRating = (/** @type {PlayedGame} */ game) =>
  isFinished(game) && !game.judged && !game.unratable;
const isDue = (/** @type {string} */ id) =>
  allGames().some((game) => game.id === id && needsRating(game));

/** Nobody asked for this, so if it fails the game just has no rating yet. */
export function rateGame(/** @type {string} */ id) {
  if (isDue(id) && !underWay.has(id))
    underWay.set(
      id,
      rate({ id }).finally(() => underWay.delete(id)),
    );
  return underWay.get(id);
}

/**
 * A rating is missed if the page is closed, or its server is away, as the game ends.
 * @param {() => void} progress Called after each.
 */
export async function rateMissedGames(progress = () => {}, most = RECENT_GAMES) {
  for (const { id } of allGames().filter(isFinished).slice(-most).filter(needsRating).reverse()) {
    await rateGame(id);
    progress();
  }
}

async function rate(/** @type {PlayedGame} */ game) {
  /** @type {import("./api.js").Options} */
  const quietly = {
    complain(_, code) {
      if (FOR_GOOD.some((name) => code === `refused.${name}`))
        noteGame(game.id, { unratable: true });
    },
  };
  const record = await fetchRecord(codeOf(game), numberOf(game), quietly);
  const judged = record && (await askAbout(record, { type: "judge" }, quietly));
  // Another tab may have been quicker.
  if (!judged || !isDue(game.id)) return;
  keepPuzzles(judged.puzzles);
  keepExamples(judged.examples);
  noteGame(game.id, { judged: judged.judgement });
}
