// Every shape that an earlier release stored, and how it becomes today's. No other module knows one.
//
// Up to release 1.2 the database held only `tables` and `records`, and all else was in localStorage.
// A saved file of version 1 holds those same values as its `settings`.

import { likeness } from "../core/likeness.js";

/**
 * @typedef {import("./merging.js").Contents} Contents
 * @typedef {import("./tables.js").Listing} Listing
 */

export const DATABASE_VERSION = 2;
export const FILE_VERSION = 2;

/** The database does this in one transaction, so an upgrade that is cut off leaves no trace. */
export function upgradeStores(
  /** @type {import("./database.js").Database} */ database,
  /** @type {number} */ oldVersion,
  /** @type {number | null} */ _,
  /** @type {import("idb").IDBPTransaction<any, any, "versionchange">} */ transaction,
) {
  // A failure is reported by the opening, and need not be reported twice.
  const ignore = () => {};
  transaction.done.catch(ignore);
  if (oldVersion < 1) {
    database.createObjectStore("tables", { keyPath: "code" });
    database.createObjectStore("records", { keyPath: ["code", "game"] });
  }
  if (oldVersion < 2) {
    const added = /** @type {const} */ ([
      "games",
      "listings",
      "keys",
      "replicas",
      "practice",
      "values",
      "views",
      "damaged",
    ]);
    for (const name of added) database.createObjectStore(name);
    transaction.objectStore("games").createIndex("daily", "daily");
    database.createObjectStore("results", { keyPath: ["code", "game"] });
    // A browser that was killed may have kept a game in here, and lost it from localStorage.
    if (oldVersion) transaction.objectStore("values").put(true, "isSearchDue").catch(ignore);
  }
}

const MOVED_OUT =
  /^(game\..+|games|results|unfinished|lobby|lesson|shared|token|score|puzzles|examples|solved|lastView|looks|headStarts)$/;

/** Whether this name in localStorage, less its prefix, is one that only an earlier release writes. */
export const isOldName = (/** @type {string} */ name) => MOVED_OUT.test(name);

/** A file from release 1.1 was summed with its keys as they stand. */
export const isSummedSorted = (/** @type {{ version: number, sorted?: boolean }} */ file) =>
  file.version > 1 || Boolean(file.sorted);

/** @type {(file: { version: number, contents: any }) => Contents} */
export function upgradedFile({ version, contents }) {
  if (version > 1) return contents;
  const { settings, tables, records } = contents;
  const upgraded = upgradedValues(settings);
  // A game in the file may be on none of its lists, so each table that comes from it is looked at.
  const unlisted = tables.map((/** @type {any} */ { code }) => ({ code, at: 0, isBehind: true }));
  return { ...upgraded, tables, records, listings: [...unlisted, ...upgraded.listings] };
}

/**
 * What is damaged is passed on as it is, for `checks.js` to set aside.
 * @type {(old: Record<string, any>) => Contents}
 */
export function upgradedValues(old) {
  /** @type {Record<string, unknown>} */
  const damaged = {};
  /** @type {<T>(name: string, usual: T) => T} */
  const part = (name, usual) => {
    if (old[name]?.constructor === Object(usual).constructor) return old[name];
    if (name in old) damaged[name] = old[name];
    return usual;
  };
  const ownKeys = Object.keys(old).filter((name) => name.startsWith("game."));
  const games = [
    ...part("results", []).map(leniently(fromResult)),
    ...part("games", []),
    ...ownKeys.map((name) => old[name]),
  ].map(leniently(withGivenScore));
  const shared = Object.entries(part("shared", {}));
  const examples = Object.entries(part("examples", {})).map(([kind, some]) => [
    kind,
    [some].flat().map(leniently(respelled)),
  ]);
  const unfinished = part("unfinished", []).map((code) => ({ id: `${code}/0` }));
  return {
    prefs: { ...old, people: peopleOf(part("looks", {}), part("headStarts", {})) },
    token: part("token", ""),
    tables: [],
    records: [],
    games: games.filter((game) => !isUnnumbered(game)),
    listings: listingsOf([...unfinished, ...games], shared, part("lobby", {}), part("lesson", "")),
    keys: shared.map(leniently(keysOf)),
    practice: {
      waiting: part("puzzles", []).map(leniently(respelled)),
      solved: part("solved", []),
      examples: Object.fromEntries(examples),
    },
    tally: old.score?.standings?.length === 0 ? undefined : leniently(tallyOf)(old.score),
    damaged,
  };
}

/** @type {(upgrade: (old: any) => any) => (old: any) => any} */
const leniently = (upgrade) => (old) => {
  try {
    return upgrade(old);
  } catch {
    return old;
  }
};

/** Release 1.0 noted only the table of an unfinished game, so only that can be listed. */
const isUnnumbered = (/** @type {any} */ game) =>
  String(game?.id).endsWith("/0") &&
  Object.keys(game).every((name) => ["id", "outcome"].includes(name));

const fromResult = (/** @type {any} */ { won, ...game }) => ({
  ...game,
  outcome: won ? "won" : "lost",
});

/** Up to release 1.1, a daily score halved with every four points of another error rate. */
function withGivenScore(/** @type {any} */ { errorRate, decisions = 0, mistakes = 0, ...game }) {
  if (!game.daily || errorRate === undefined) return game;
  const score = Math.round(100 * 0.5 ** (errorRate / 4));
  return { ...game, givenScore: { score, decisions, mistakes } };
}

/** Puzzles spelled two names otherwise. */
function respelled(/** @type {any} */ puzzle) {
  const { played_name, moves, ...position } = puzzle.position;
  const move = (/** @type {any} */ { as_good, ...rest }) => ({ asGood: as_good, ...rest });
  return { ...puzzle, position: { playedName: played_name, ...position, moves: moves.map(move) } };
}

/** Release 1.0 stored what happened in a round as English text. @type {(score: any) => any} */
function tallyOf({ standings, undone, earlier, later, ...score }) {
  const standing = (/** @type {any} */ { verdict, ...rest }) => ({
    told: verdict
      ? {
          headline: {
            code: "score.asWritten",
            values: { paying: verdict.pennies, riding: verdict.bus },
          },
          details: [],
        }
      : null,
    ...rest,
  });
  return {
    ...score,
    standings: standings.map(standing),
    undone: undone?.map(standing),
    earlier: earlier && tallyOf(earlier),
    later: later && tallyOf(later),
  };
}

/** A guest's code had 14 letters, and that was the only sign of the role. */
const keysOf = (/** @type {[string, any]} */ [code, { hostKey, secret, seenSecrets, own }]) => ({
  code,
  role: code.length === 14 ? "guest" : "leader",
  founderKey: hostKey,
  secret,
  seenSecrets,
  own,
});

/**
 * Of two for one table, the later one in the list counts.
 * @type {(games: any[], shared: [string, any][], lobby: any, lesson: string) => Listing[]}
 */
function listingsOf(games, shared, lobby, lesson) {
  const open = { canGoOn: true, isBehind: true };
  const unfinished = games
    .filter((game) => typeof game?.id === "string" && !game.outcome)
    .map(({ id, at = 0 }) => ({ code: id.split("/")[0], at, doing: "playing", ...open }));
  const withFriends = shared
    .filter(
      ([code, table]) => table && (keysOf([code, table]).role === "leader" || table.others?.length),
    )
    .map(([code, { at = 0, host, others }]) => ({
      code,
      at,
      kind: "friends",
      hostName: host,
      people: others,
      ...open,
    }));
  return /** @type {Listing[]} */ ([
    ...unfinished,
    ...(lobby.code ? [{ code: lobby.code, at: lobby.at, doing: "lobby", ...open }] : []),
    ...(lesson ? [{ code: lesson, at: 0, kind: "lesson", ...open }] : []),
    ...withFriends,
  ]);
}

/** A child's head start was written over her own, and a name was known only as it was typed. */
function peopleOf(
  /** @type {Record<string, any>} */ looks,
  /** @type {Record<string, any>} */ headStarts,
) {
  const people = Object.keys({ ...looks, ...headStarts }).map((name) => {
    const which = looks[name]?.isChild ? "childHeadStart" : "headStart";
    return [likeness(name), { ...looks[name], [which]: Number(headStarts[name]) || 0 }];
  });
  // Of "mia" and "Mia", the one who was marked as a child counts.
  people.sort(
    ([, one], [, other]) => Number(Boolean(one.isChild)) - Number(Boolean(other.isChild)),
  );
  return Object.fromEntries(people);
}
