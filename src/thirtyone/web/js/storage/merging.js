// Adds a saved file, or what an earlier release left behind, to the database. Nothing that is here
// is undone, so the same contents can safely be taken in twice.

import { adoptPrefs } from "../core/prefs.js";
import { checked } from "./checks.js";
import { placeCopies } from "./copies.js";
import { writing } from "./database.js";
import { isDecided } from "./history.js";
import { refreshEveryTab } from "./mirror.js";
import { mergedPractice, NO_PRACTICE, PRACTICE_KEY } from "./puzzles.js";

/**
 * @typedef {import("./database.js").Transaction} Transaction
 * @typedef {import("./history.js").PlayedGame} PlayedGame
 * @typedef {import("./values.js").Tally} Tally
 * @typedef {ReturnType<typeof placeCopies>} Placed
 */

/**
 * @typedef {object} Contents
 * @property {Record<string, unknown>} prefs
 * @property {import("./database.js").TableRow[]} tables
 * @property {import("./database.js").RecordRow[]} records
 * @property {import("./database.js").ResultRow[]} [results]
 * @property {PlayedGame[]} games
 * @property {import("./tables.js").Listing[]} listings
 * @property {import("./puzzles.js").Practice} practice
 * @property {Tally} [tally]
 * @property {string} [token] Like the keys, it is never in a file.
 * @property {import("./keys.js").TableKeys[]} [keys]
 * @property {Record<string, unknown>} [damaged]
 */

/** @type {import("./database.js").StoreName[]} */
const STORES = [
  "tables",
  "records",
  "results",
  "games",
  "listings",
  "keys",
  "practice",
  "values",
  "views",
  "damaged",
];

/** All of it or, if this fails, none. It tells where the contents' tables went. */
export async function takeIn(/** @type {Contents} */ unchecked) {
  const contents = checked(unchecked);
  const placed = await writing(STORES, async (transaction) => {
    const placed = await takeTables(transaction, contents);
    await takeGames(transaction, contents.games, placed);
    await takeResults(transaction, contents.results ?? [], placed);
    await takeListings(transaction, contents, placed);
    await takeTheRest(transaction, contents);
    return placed;
  });
  adoptPrefs(contents.prefs);
  await refreshEveryTab();
  return placed;
}

/** @type {(transaction: Transaction, contents: Contents) => Promise<Placed>} */
async function takeTables(transaction, contents) {
  const [tables, records] = [transaction.objectStore("tables"), transaction.objectStore("records")];
  const here = contents.tables.length
    ? { tables: await tables.getAll(), records: await records.getAll() }
    : { tables: [], records: [] };
  const placed = placeCopies(here, contents);
  await Promise.all([
    ...placed.tables.map((row) => tables.put(row)),
    ...placed.records.map((row) => records.put(row)),
    // The last view may be of a table that has now moved on.
    placed.tables.length && transaction.objectStore("views").clear(),
  ]);
  return placed;
}

/** @type {(transaction: Transaction, games: PlayedGame[], placed: Placed) => Promise<unknown>} */
async function takeGames(transaction, games, { fates }) {
  const store = transaction.objectStore("games");
  const listed = new Map((await store.getAll()).map((game) => [game.id, game]));
  // Of two entries for one game, the later has more to say.
  const incoming = new Map(games.map((game) => [game.id, game]));
  const merged = [...incoming.values()].map((game) => {
    const { id, heldBy } = fates.get(game.id) ?? { id: game.id, heldBy: [game.id] };
    const [holder] = heldBy.flatMap((each) => listed.get(each) ?? []);
    if (!holder) return { ...listed.get(id), ...game, id, outcome: game.outcome };
    // A game that was given up there may still be going on here.
    const outcome = holder.outcome ?? (isDecided(game) ? game.outcome : undefined);
    return { ...game, ...holder, outcome };
  });
  return Promise.all(merged.map((game) => store.put(game, game.id)));
}

/** @type {(transaction: Transaction, results: import("./database.js").ResultRow[], placed: Placed) => Promise<unknown>} */
function takeResults(transaction, results, { homes }) {
  const store = transaction.objectStore("results");
  const adding = results.map(async (result) => {
    const code = homes.get(result.code) ?? result.code;
    if (!(await store.getKey([code, result.game]))) await store.put({ ...result, code });
  });
  return Promise.all(adding);
}

/** @type {(transaction: Transaction, contents: Contents, placed: Placed) => Promise<unknown>} */
async function takeListings(transaction, { listings, tables }, { codes }) {
  const store = transaction.objectStore("listings");
  const here = new Map((await store.getAll()).map((listing) => [listing.code, listing]));
  const withTables = new Set(tables.map(({ code }) => code));
  /** @type {typeof here} */
  const added = new Map();
  for (const listing of listings) {
    // A table that was here already may have been removed from the list since.
    const code = withTables.has(listing.code) ? codes.get(listing.code) : listing.code;
    if (!code) continue;
    const at = Math.max(listing.at, added.get(code)?.at ?? 0);
    added.set(code, { ...added.get(code), ...listing, code, at, settled: 0, isBehind: true });
  }
  for (const code of codes.values())
    if (here.has(code)) added.set(code, added.get(code) ?? { code, at: 0 });
  const merged = [...added].map(([code, listing]) =>
    store.put({ ...listing, ...here.get(code), isBehind: true, isMissing: false }, code),
  );
  return Promise.all(merged);
}

/** @type {(transaction: Transaction, contents: Contents) => Promise<void>} */
async function takeTheRest(transaction, { token, keys = [], practice, tally, damaged = {} }) {
  const values = transaction.objectStore("values");
  if (token && !(await values.get("token"))) {
    await values.put(token, "token");
    // The list that came with this token may have missed some of its games.
    await values.put(true, "isSearchDue");
  }
  if (tally) await values.put(mergedTally(await values.get("tally"), tally), "tally");
  const keyStore = transaction.objectStore("keys");
  for (const row of keys) if (!(await keyStore.get(row.code))) await keyStore.put(row, row.code);
  const practised = transaction.objectStore("practice");
  const here = (await practised.get(PRACTICE_KEY)) ?? NO_PRACTICE;
  await practised.put(mergedPractice(here, practice), PRACTICE_KEY);
  for (const [what, value] of Object.entries(damaged))
    await transaction.objectStore("damaged").put(value, `${new Date().toISOString()} ${what}`);
}

/** A tally and the games before it, the latest first. @type {(tally?: Tally) => Tally[]} */
const gamesIn = (tally) => (tally ? [tally, ...gamesIn(tally.earlier)] : []);

/** Whether this game has every round of the other. @type {(game: Tally, other: Tally) => boolean} */
function holds(game, other) {
  const [ours, theirs] = [game, other].map(({ names, standings, undone = [] }) =>
    JSON.stringify([names, ...[...standings, ...undone].map(({ pennies }) => pennies)]).slice(
      0,
      -1,
    ),
  );
  return ours.startsWith(theirs);
}

/**
 * The game that was scored last is the one on show, and Undo leads back through the others.
 * @type {(here: Tally | undefined, incoming: Tally) => Tally}
 */
function mergedTally(here, incoming) {
  if (!here) return incoming;
  const known = [...gamesIn(here), ...(here.later ? [here.later] : [])];
  const news = gamesIn(incoming).filter((game) => !known.some((each) => holds(each, game)));
  const isOutdone = (/** @type {Tally} */ game) =>
    news.some((each) => holds(each, game) && (each.at ?? 0) >= (game.at ?? 0));
  const kept = gamesIn(here).filter((game) => !isOutdone(game));
  const isNewer = isOutdone(here) || (incoming.at ?? 0) > (here.at ?? 0);
  const games =
    isNewer && news[0] === incoming ? [incoming, ...kept, ...news.slice(1)] : [...kept, ...news];
  return games.reduceRight((earlier, game) => ({ ...game, earlier }));
}
