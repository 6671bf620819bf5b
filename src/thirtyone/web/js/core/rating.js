// The coach goes through each game that is over for you, once, and what it finds is kept.

import {
  allGames,
  codeOf,
  gameChange,
  games,
  isDecided,
  noteGame,
  numberOf,
} from "../storage/history.js";
import { commit } from "../storage/mirror.js";
import { judgedChange } from "../storage/puzzles.js";
import { askAbout, fetchRecord } from "./api.js";
import { RECENT_GAMES } from "./habits.js";

/** @typedef {import("../storage/history.js").PlayedGame} PlayedGame */

const FOR_GOOD = ["noSuchTable", "gameGone", "nothingToReview", "tooLargeToReview"];

/** @type {Map<string, Promise<void>>} By id. */
const underWay = new Map();

const needsRating = (/** @type {PlayedGame | undefined} */ game) =>
  isDecided(game) && !game?.judged && !game?.unratable;
const isDue = (/** @type {string} */ id) => needsRating(games.get(id));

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
export async function rateMissedGames(most = RECENT_GAMES) {
  for (const { id } of allGames().filter(isDecided).slice(-most).filter(needsRating).reverse())
    await rateGame(id);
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
  await commit(judgedChange(judged), gameChange(game.id, { judged: judged.judgement }));
}
