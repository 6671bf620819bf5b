// Every game that was played in this browser.

import { commit, Mirror } from "./mirror.js";
import { listings } from "./tables.js";

/**
 * @typedef {object} PlayedGame
 * @property {string} id Its table's code and its number there, as "BCDFGH/2".
 * @property {"won" | "lost" | "over"} [outcome] From its record. None while it can be gone on with.
 * @property {string} [winner]
 * @property {number} [at] When it was first on the screen.
 * @property {number} [foundAt] Its place in the list, if it never was.
 * @property {number} [endedAt] When its outcome was first known here.
 * @property {string[]} [names] Of the others.
 * @property {number} [players]
 * @property {string} [level] If it was played alone, against bots of one level.
 * @property {string} [daily] Its date, if it was a daily deal.
 * @property {{ paid: boolean[], fairScore: number }} [recap] Of a daily deal, from its record and its date.
 * @property {string} [rung] If it was a game of the ladder.
 * @property {number} [seat] Yours, if you had just one.
 * @property {boolean} [isWhole] Another phone ran it, and the copy that is here goes to its end.
 * @property {boolean} [hinted]
 * @property {import("../types.js").Judgement} [judged]
 * @property {{ score: number, decisions: number, mistakes: number }} [givenScore] A daily score that `judged` wouldn't give.
 * @property {boolean} [unratable] The coach was asked, and will never have an answer.
 */

/** @type {Mirror<PlayedGame>} A screen that reads it must `load` it first. */
export const games = new Mirror("games");

export const codeOf = (/** @type {PlayedGame} */ { id }) => id.split("/")[0];
export const numberOf = (/** @type {PlayedGame} */ { id }) => Number(id.split("/")[1]);
export const isDecided = (/** @type {PlayedGame | undefined} */ game) =>
  game?.outcome === "won" || game?.outcome === "lost";

export const timeOf = (/** @type {PlayedGame} */ { at, foundAt }) => at ?? foundAt ?? 0;

let sorted = { revision: "", games: /** @type {PlayedGame[]} */ ([]) };

/** Oldest first. One that was left unfinished at a table that has been removed is over. */
export function allGames() {
  const revision = `${games.revision} ${listings.revision}`;
  if (revision !== sorted.revision) {
    /** @type {(game: PlayedGame) => PlayedGame} */
    const asItStands = (game) =>
      game.outcome || listings.get(codeOf(game)) ? game : { ...game, outcome: "over" };
    const all = games.all().map(asItStands);
    all.sort((one, other) => timeOf(one) - timeOf(other) || numberOf(one) - numberOf(other));
    sorted = { revision, games: all };
  }
  return /** @type {readonly PlayedGame[]} */ (sorted.games);
}

/** @type {(id: string, changes: Partial<PlayedGame>) => import("./mirror.js").Change} */
export const gameChange = (id, changes) =>
  games.change(id, (known) => ({ id, ...known, ...changes }));

/** @type {(id: string, changes: Partial<PlayedGame>) => Promise<void>} */
export const noteGame = (id, changes) => commit(gameChange(id, changes));

/**
 * List a game as its record has it.
 * @param {string} code
 * @param {import("../types.js").GamePlayed} played
 * @param {{ at: number } | { foundAt: number }} when It counts only if the game is new here.
 */
export function playedChange(code, played, when) {
  const { number, names, seats, outcome, winner, level, daily, rung } = played;
  const id = `${code}/${number}`;
  const isSeen = "at" in when;
  return games.change(id, (known = { id, ...when }) => ({
    ...known,
    names: names.filter((_, seat) => seats.length !== 1 || seat !== seats[0]),
    players: names.length,
    seat: seats.length === 1 ? seats[0] : known.seat,
    // A table that has moved on no longer knows these three.
    level: known.level ?? level ?? undefined,
    daily: known.daily ?? daily ?? undefined,
    rung: known.rung ?? rung ?? undefined,
    outcome: outcome ?? undefined,
    winner: winner ?? undefined,
    endedAt: known.endedAt ?? (outcome && isSeen ? Date.now() : undefined),
  }));
}
