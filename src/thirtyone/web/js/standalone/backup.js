// Everything that this browser keeps, as one file. It needs no Python. docs/site.md has its format.

import { allGames, codeOf } from "../core/games.js";
import { prefs, remember } from "../core/prefs.js";
import { causeOf, merge, readEverything } from "./database.js";

const [FORMAT, VERSION] = ["Thirty-One games", 1];
export const MOST_MEGABYTES = 50;

/** FNV-1a. A file that passes is as we wrote it, so nothing in it needs checking. */
function checksum(/** @type {unknown} */ contents) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(contents)))
    sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

export async function packEverything() {
  const { token: _, ...settings } = prefs;
  const contents = { settings, ...(await readEverything()) };
  const file = { format: FORMAT, version: VERSION, checksum: checksum(contents), contents };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/**
 * Add a file's games to those that are here, and take its settings. A fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<"loaded" | "large" | "foreign" | "newer" | "damaged" | "full" | "blocked">}
 */
export async function loadEverything(file) {
  if (file.size > MOST_MEGABYTES * 1e6) return "large";
  const text = await file.text().catch(() => "");
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    return text.slice(0, 100).includes(FORMAT) ? "damaged" : "foreign";
  }
  if (saved?.format !== FORMAT) return "foreign";
  if (saved.version > VERSION) return "newer";
  if (saved.checksum !== checksum(saved.contents)) return "damaged";
  try {
    takeSettings(saved.contents.settings, await merge(saved.contents));
  } catch (error) {
    return causeOf(error);
  }
  return "loaded";
}

/** @type {(settings: typeof prefs, taken: Set<string>) => void} */
function takeSettings(settings, taken) {
  const games = new Map(allGames().map((game) => [game.id, game]));
  for (const game of settings.games)
    if (taken.has(codeOf(game)) || !games.has(game.id)) games.set(game.id, game);
  const puzzles = new Set([...prefs.puzzles, ...settings.puzzles].map((p) => JSON.stringify(p)));
  remember({
    ...settings,
    games: [...games.values()].sort((one, other) => (one.at ?? 0) - (other.at ?? 0)),
    puzzles: [...puzzles].map((puzzle) => JSON.parse(puzzle)),
    score: mergedScore(settings.score),
  });
}

/** The score that was here can be had back with Undo. */
function mergedScore(/** @type {typeof prefs.score} */ loaded) {
  const { earlier: _, ...here } = prefs.score;
  const isSame = JSON.stringify(here.standings) === JSON.stringify(loaded.standings);
  if (isSame || !loaded.standings.length) return prefs.score;
  return here.standings.length > 1 ? { ...loaded, earlier: here } : loaded;
}
