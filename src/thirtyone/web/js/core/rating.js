// The coach goes through each game that is over for you, for its error rate and its puzzles.

import { fetchRecord, fetchReview } from "./api.js";
import { allGames, codeOf, noteGame, numberOf } from "./games.js";
import { keepPuzzles } from "./mistakes.js";

/** @typedef {import("./prefs.js").PlayedGame} PlayedGame */

const PUZZLES_A_GAME = 3;
const MOST_AT_A_VISIT = 5;
const FOR_GOOD = ["noSuchTable", "gameGone", "nothingToReview", "tooLargeToReview"];

/** @type {Map<string, Promise<void>>} By id. */
const underWay = new Map();

const needsRating = (/** @type {PlayedGame} */ { outcome, errorRate, unratable }) =>
  (outcome === "won" || outcome === "lost") && errorRate === undefined && !unratable;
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

/** A rating is missed if the page is closed, or its server is away, as the game ends. */
export async function rateMissedGames() {
  const missed = allGames().filter(needsRating).slice(-MOST_AT_A_VISIT);
  for (const { id } of missed.reverse()) await rateGame(id);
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
  const review = record && (await fetchReview(record, quietly));
  // Another tab may have been quicker.
  if (!review || !isDue(game.id)) return;
  const [{ seat, errorRate, mistakes, decisions }] = review.players;
  const { names, rules } = review;
  keepPuzzles(
    mistakes.slice(0, PUZZLES_A_GAME).map((position) => ({ position, names, seat, rules })),
  );
  noteGame(game.id, { errorRate, decisions, mistakes: mistakes.length });
}
