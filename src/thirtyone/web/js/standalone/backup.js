// Everything that this browser keeps, to a file and back. It needs no Python.

import { allGames } from "../core/games.js";
import { keepExamples, keepPuzzles } from "../core/mistakes.js";
import { prefs, remember, rememberGames } from "../core/prefs.js";
import { causeOf, merge, readEverything } from "./database.js";
import { forgetLastView } from "./last-view.js";
import { contentsOf, textOf } from "./saved-file.js";

export const MOST_MEGABYTES = 50;

/** Without what is true only of this browser. */
function portable(/** @type {typeof prefs} */ settings) {
  const { token, lobby, lesson, shared, knowsOfHomeScreen, ...rest } = settings;
  return rest;
}

export async function packEverything() {
  const text = textOf({ settings: portable(prefs), ...(await readEverything()) });
  return new Blob([text], { type: "application/json" });
}

/**
 * Add a file's games to those that are here, and take its settings. A fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<"loaded" | "parted" | "large" | "foreign" | "newer" | "damaged" | import("./database.js").Cause>}
 */
export async function loadEverything(file) {
  if (file.size > MOST_MEGABYTES * 1e6) return "large";
  const contents = contentsOf(await file.text().catch(() => ""));
  if (typeof contents === "string") return contents;
  const placed = await merge(contents).catch(causeOf);
  if (typeof placed === "string") return placed;
  const { games, results, unfinished, puzzles, solved, examples, score, ...choices } = portable(
    contents.settings,
  );
  forgetLastView();
  takeGames(allGames({ games, results, unfinished }), placed.fates);
  keepPuzzles(puzzles, solved);
  keepExamples(examples ?? {});
  remember({ ...choices, score: mergedScore(score) });
  return placed.hasParted ? "parted" : "loaded";
}

/** @type {(games: typeof prefs.games, fates: Map<string, import("./copies.js").Fate>) => void} */
function takeGames(games, fates) {
  const listed = new Map(allGames().map((game) => [game.id, game]));
  const merged = games.map((game) => {
    const { id, heldBy } = fates.get(game.id) ?? { id: game.id, heldBy: [game.id] };
    const [holder] = heldBy.flatMap((each) => listed.get(each) ?? []);
    if (!holder) return { ...listed.get(id), ...game, id, outcome: game.outcome };
    // A game that was given up there may still be going on here.
    return game.outcome === "over" && !holder.outcome ? holder : { ...game, ...holder };
  });
  rememberGames(merged);
}

/** The score that was here can be had back with Undo. */
function mergedScore(/** @type {typeof prefs.score} */ loaded) {
  const { earlier: _, ...here } = prefs.score;
  const isSame = textOf(here.standings) === textOf(loaded.standings);
  if (isSame || !loaded.standings.length) return prefs.score;
  return here.standings.length > 1 ? { ...loaded, earlier: here } : loaded;
}
