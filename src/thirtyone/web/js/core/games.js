// Every game that was played in this browser.

import { prefs, remember, rememberGames } from "./prefs.js";

/** @typedef {import("./prefs.js").PlayedGame} PlayedGame */

/** Nobody can end a lobby, so one that was left for a day is taken to be given up. */
const LOBBY_MS = 24 * 3600_000;

export const codeOf = (/** @type {PlayedGame} */ { id }) => id.split("/")[0];
export const numberOf = (/** @type {PlayedGame} */ { id }) => Number(id.split("/")[1]);

/**
 * Oldest first. Release 1.0 kept results and unfinished tables in lists of their own.
 * @param {Pick<typeof prefs, "games" | "results" | "unfinished">} kept
 * @returns {PlayedGame[]}
 */
export function allGames({ games, results, unfinished } = prefs) {
  /** @type {PlayedGame[]} */
  const earlier = [
    ...results.map(({ won, ...rest }) => ({
      ...rest,
      outcome: /** @type {PlayedGame["outcome"]} */ (won ? "won" : "lost"),
    })),
    ...unfinished.map((code) => ({ id: `${code}/0` })),
  ];
  const ids = new Set(games.map(({ id }) => id));
  return [...earlier.filter(({ id }) => !ids.has(id)), ...games];
}

/** @type {(id: string, changes: Partial<PlayedGame>) => void} */
export function noteGame(id, changes) {
  const known = allGames().find((game) => game.id === id);
  const game = { id, ...known, ...changes };
  if (JSON.stringify(game) !== JSON.stringify(known)) rememberGames([game]);
}

/** The code of the latest table with a game or a lobby to go back to. */
export function tableToResume() {
  const game = allGames().findLast(({ outcome }) => !outcome);
  const { code, at } = prefs.lobby;
  if (code && at > Math.max(game?.at ?? 0, Date.now() - LOBBY_MS)) return code;
  return game && codeOf(game);
}

export const lessonInProgress = () => prefs.lesson || undefined;

/** Nothing at this table can be gone on with. */
export const closeGames = (/** @type {string} */ code) => noteInPlay(code, "");

/**
 * @param {string} code
 * @param {string} inPlay All that is open at this table: a game's id, "lobby", "lesson" or nothing.
 */
export function noteInPlay(code, inPlay) {
  if (inPlay === "lobby") remember({ lobby: { code, at: Date.now() } });
  else if (prefs.lobby.code === code) remember({ lobby: { code: "", at: 0 } });
  if (inPlay === "lesson") remember({ lesson: code });
  else if (prefs.lesson === code) remember({ lesson: "" });
  if (prefs.unfinished.includes(code))
    remember({ unfinished: prefs.unfinished.filter((other) => other !== code) });
  for (const game of prefs.games) {
    if (codeOf(game) === code && game.id !== inPlay && !game.outcome)
      noteGame(game.id, { outcome: "over" });
  }
}
