// The text of the saved file, and whether it is whole. docs/site.md has its format.

import { prefs } from "../core/prefs.js";

/** @typedef {import("./database.js").Everything & { settings: typeof prefs }} Contents */

const [FORMAT, VERSION] = ["Thirty-One games", 1];

/** For `JSON.stringify`. @type {(key: string, value: any) => unknown} */
const sortingKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** FNV-1a. @type {(contents: unknown, replacer?: typeof sortingKeys) => number} */
function checksum(contents, replacer) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(contents, replacer)))
    sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

/** The keys are written as they are summed, since release 1.1 sums them as it finds them. */
export function textOf(/** @type {object} */ unsorted) {
  const contents = JSON.parse(JSON.stringify(unsorted, sortingKeys));
  const head = { format: FORMAT, version: VERSION, sorted: true, checksum: checksum(contents) };
  return JSON.stringify({ ...head, contents });
}

/** @type {(text: string) => Contents | "foreign" | "newer" | "damaged"} */
export function contentsOf(text) {
  try {
    const saved = JSON.parse(text);
    if (saved?.format !== FORMAT) return "foreign";
    if (saved.version > VERSION) return "newer";
    return isWhole(saved) ? saved.contents : "damaged";
  } catch {
    return /Thirty-One games|"checksum"/.test(text.slice(0, 100)) ? "damaged" : "foreign";
  }
}

function isWhole(/** @type {any} */ saved) {
  const { sorted, checksum: sum, contents } = saved;
  if (sum === checksum(contents, sorted ? sortingKeys : undefined)) return true;
  // Release 1.1 summed its keys in an order that can't be had back once a tool has changed it.
  const isReordered = Object.keys(saved)[0] !== "format";
  return !sorted && isReordered && hasItsShape(contents);
}

/** @type {(value: any, model: object) => boolean} */
const isLike = (value, model) =>
  Object.entries(model).every(([key, usual]) => value[key]?.constructor === usual.constructor);

/** It may throw instead. */
function hasItsShape(/** @type {Contents} */ { settings, tables, records }) {
  const known = Object.fromEntries(Object.entries(prefs).filter(([key]) => key in settings));
  const position = { hand: [], moves: [], pennies: [], known: [] };
  return (
    isLike(settings, { ...known, results: [], unfinished: [] }) &&
    isLike(settings.score, { names: [], standings: [] }) &&
    settings.games.every((game) => isLike(game, { id: "" })) &&
    settings.puzzles.every((it) => isLike(it, { names: [] }) && isLike(it.position, position)) &&
    tables.every((row) => isLike(row, { code: "", state: "", game: 0 })) &&
    records.every((row) => isLike(row, { code: "", game: 0, text: "" }))
  );
}
