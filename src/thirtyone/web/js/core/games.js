// Every game that was played in this browser.

import { fetchRecord, fetchReview } from "./api.js";
import { prefs, remember } from "./prefs.js";

/** @typedef {import("./prefs.js").PlayedGame} PlayedGame */

const MOST_PUZZLES = 60;
const PUZZLES_A_GAME = 3;

export const codeOf = (/** @type {PlayedGame} */ { id }) => id.split("/")[0];
export const numberOf = (/** @type {PlayedGame} */ { id }) => Number(id.split("/")[1]);

/**
 * Oldest first. Release 1.0 kept results and unfinished tables in lists of their own.
 * @returns {PlayedGame[]}
 */
export function allGames() {
  /** @type {PlayedGame[]} */
  const earlier = [
    ...prefs.results.map(({ won, ...rest }) => ({
      ...rest,
      outcome: /** @type {PlayedGame["outcome"]} */ (won ? "won" : "lost"),
    })),
    ...prefs.unfinished.map((code) => ({ id: `${code}/0` })),
  ];
  const ids = new Set(prefs.games.map(({ id }) => id));
  return [...earlier.filter(({ id }) => !ids.has(id)), ...prefs.games];
}

/** @type {(id: string, changes: Partial<PlayedGame>) => void} */
export function noteGame(id, changes) {
  const known = allGames().find((game) => game.id === id);
  const game = { id, ...known, ...changes };
  if (JSON.stringify(game) === JSON.stringify(known)) return;
  const others = prefs.games.filter((other) => other.id !== id);
  const isListed = others.length < prefs.games.length;
  remember({
    games: isListed ? prefs.games.map((each) => (each.id === id ? game : each)) : [...others, game],
  });
}

/** A table's games that can't be gone on with, which is all but the one in play. */
export function closeGames(/** @type {string} */ code, inPlay = "") {
  if (prefs.unfinished.includes(code))
    remember({ unfinished: prefs.unfinished.filter((other) => other !== code) });
  for (const game of prefs.games) {
    if (codeOf(game) === code && game.id !== inPlay && !game.outcome)
      noteGame(game.id, { outcome: "over" });
  }
}

/**
 * Have the coach go through a game that is over for you, and keep its mistakes as puzzles.
 * Nobody asked for this, so if it fails the game just has no rating yet.
 * @param {PlayedGame} game
 */
export async function rateGame(game) {
  const quietly = { complain() {} };
  const record = await fetchRecord(codeOf(game), numberOf(game), quietly);
  const review = record && (await fetchReview(record, quietly));
  const isRated = allGames().some(({ id, errorRate }) => id === game.id && errorRate !== undefined);
  if (!review || isRated) return;
  const [{ seat, error_rate, mistakes, decisions }] = review.players;
  const { names, rules } = review;
  noteGame(game.id, { errorRate: error_rate, decisions, mistakes: mistakes.length });
  const puzzles = mistakes
    .slice(0, PUZZLES_A_GAME)
    .map((position) => ({ position, names, seat, rules }));
  remember({ puzzles: [...prefs.puzzles, ...puzzles].slice(-MOST_PUZZLES) });
}
