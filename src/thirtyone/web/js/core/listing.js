// Keeps this browser's lists of tables and games true to what the table service has stored.

import { GAMES_A_SURVEY } from "../constants.js";
import { codeOf, games, isDecided, numberOf, playedChange, timeOf } from "../storage/history.js";
import { roleAt } from "../storage/keys.js";
import { commit } from "../storage/mirror.js";
import { allListings, listings } from "../storage/tables.js";
import { isSearchDue, searchIsDone } from "../storage/values.js";
import { ask } from "./api.js";
import { times } from "./dom.js";
import { rateGame } from "./rating.js";

/**
 * @typedef {import("../types.js").Snapshot} Snapshot
 * @typedef {import("../storage/tables.js").Listing} Listing
 */

/** Tables that were open longer ago than these are brought up to date when they are opened. */
const RECENT_TABLES = 20;
/** At one table. Another phone could claim any number. */
const MOST_GAMES = 100_000;
const QUIETLY = { complain() {} };

/** What My games says of a table. */
export function listingOf(/** @type {Snapshot} */ { table, you }) {
  const { game, isAlone } = table;
  const people = [...table.seats, ...table.waiting].filter((seat) => !seat.bot && !seat.isLeaving);
  const own = people.filter(({ id }) => you.seatIds.includes(id));
  const isOver = game && (game.winner !== null || you.played?.outcome);
  // Friends may always play again. Alone, a finished game is found in the list of games.
  const hasMore = !isOver || !(isAlone || game?.guide);
  return /** @satisfies {Partial<Listing>} */ ({
    code: table.code,
    kind: game?.guide ? "lesson" : isAlone ? "alone" : "friends",
    doing: !game ? "lobby" : game.winner === null ? "playing" : "finished",
    canGoOn: you.hasPlace && hasMore,
    people: people.filter((seat) => own.length > 1 || seat !== own[0]).map(({ name }) => name),
    hostName: people.find(({ host }) => host)?.name ?? null,
    seats: own.map(({ id, name, face, isChild }) => ({ id, name, face, isChild })),
    games: table.games,
  });
}

/**
 * List a table, and the game that is at it, in one transaction.
 * @param {Snapshot} snapshot
 * @param {"open" | "aside" | "surveyed"} how A survey doesn't bring back a table that was removed.
 */
export function listTable(snapshot, how) {
  const [listing, { played }] = [listingOf(snapshot), snapshot.you];
  const { code } = listing;
  const seatIds = (/** @type {Partial<Listing>} */ { seats = [] }) =>
    String(seats.map(({ id }) => id));
  const tableChange = listings.change(code, (known) => {
    if (!known && (how === "surveyed" || !(listing.canGoOn || played))) return undefined;
    const at = how === "open" || !known ? Date.now() : known.at;
    // With another seat come the games that were played in it.
    const settled = known && seatIds(known) === seatIds(listing) ? known.settled : 0;
    const join = how === "surveyed" ? known?.join : undefined;
    return {
      ...known,
      ...listing,
      canGoOn: listing.canGoOn || Boolean(join),
      at,
      settled,
      join,
      isMissing: false,
    };
  });
  const when =
    how === "surveyed" ? { foundAt: listings.get(code)?.at ?? Date.now() } : { at: Date.now() };
  return commit(tableChange, ...(played ? [playedChange(code, played, when)] : []));
}

/** Learn how the table's other games went, and let go of it if nothing more will happen there. */
export async function settleGames(/** @type {Snapshot} */ { table, you: { played } }) {
  const { code } = table;
  await games.load();
  if (played?.outcome) rateGame(`${code}/${played.number}`);
  const before = listings.get(code);
  if (!before) return;
  const past = table.games - Number(Boolean(table.game));
  const listed = games.all().filter((game) => codeOf(game) === code);
  // One that two phones ran at once may have any number.
  const undecided = listed.filter((game) => !game.outcome && numberOf(game) !== table.game?.number);
  const isKnown = (/** @type {import("../storage/history.js").PlayedGame | undefined} */ game) =>
    isDecided(game) && game?.seat !== undefined;
  const unsettled = [
    ...new Set([
      ...undecided.map(numberOf),
      ...numbersAfter(before.settled ?? 0, past, table.gaps),
    ]),
  ].filter((number) => !isKnown(games.get(`${code}/${number}`)));
  // They were played before the game that is at the table now.
  const current = played && games.get(`${code}/${played.number}`);
  const when = { foundAt: current ? timeOf(current) : before.at };
  while (unsettled.length) {
    const found = await ask(
      { type: "survey", code, games: unsettled.splice(-GAMES_A_SURVEY) },
      QUIETLY,
    );
    if (!found) return;
    await commit(...found.games.map((game) => playedChange(code, game, when)));
  }
  await commit(
    ...undecided.map(({ id }) =>
      games.change(id, (game) => game && { ...game, outcome: game.outcome ?? "over" }),
    ),
  );
  const settled = played && !played.outcome ? past : table.games;
  await commit(
    listings.change(code, (now) => {
      // The table has moved on meanwhile, and will be settled again.
      if (
        !now ||
        JSON.stringify([now.games, now.seats]) !== JSON.stringify([table.games, before.seats])
      )
        return now;
      return now.canGoOn || settled < table.games
        ? { ...now, settled, isBehind: false }
        : undefined;
    }),
  );
}

/**
 * The numbers that a table's games have, after one and up to another.
 * @type {(after: number, last: number, gaps: number[][]) => number[]}
 */
function numbersAfter(after, last, gaps) {
  const numbers = [];
  let number = after + 1;
  for (const [first, end] of [...gaps, [last + 1, last]]) {
    while (number < Math.min(first, last + 1) && numbers.length < MOST_GAMES)
      numbers.push(number++);
    number = Math.max(number, end + 1);
  }
  return numbers;
}

/** @type {Map<string, Promise<void>>} By code. */
const surveys = new Map();

function survey(/** @type {Listing} */ { code }) {
  /** @type {import("./api.js").Options["complain"]} */
  const complain = (_, why) => {
    if (why !== "refused.noSuchTable") return;
    commit(listings.change(code, (now) => now && { ...now, isBehind: false, isMissing: true }));
  };
  const surveying = async () => {
    const found = await ask({ type: "survey", code, games: [] }, { complain });
    if (!found) return;
    await listTable(found.snapshot, "surveyed");
    await settleGames(found.snapshot);
  };
  if (!surveys.has(code))
    surveys.set(
      code,
      surveying().finally(() => surveys.delete(code)),
    );
  return surveys.get(code);
}

/** Have the service name all of this browser's tables, and mark those of which something is missing. */
async function search() {
  const [found] = await Promise.all([ask({ type: "findtables" }, QUIETLY), games.load()]);
  if (!found) return;
  const changes = Object.entries(found.games).flatMap(([code, count]) => {
    const listed = times(Math.min(count, MOST_GAMES), (place) => games.get(`${code}/${place + 1}`));
    // Only after a game alone against bots is there nothing to go back to.
    if (count && listed.every((game) => isDecided(game) && (game?.level || game?.rung))) return [];
    const at = count ? (listed.at(-1)?.at ?? Date.now()) : 0;
    return listings.change(code, (known) => ({ code, at, ...known, settled: 0, isBehind: true }));
  });
  await commit(...changes, searchIsDone());
}

/** List what is stored and was never shown, as when the browser was killed. */
export async function findUnlisted() {
  if (isSearchDue()) await search();
  // A friend's phone may take seconds to answer, or never do, so nothing waits for it.
  for (const listing of allListings().filter(({ isBehind }) => isBehind))
    if (roleAt(listing.code) !== "guest") await survey(listing);
}

/** That, and all that may have happened at the latest tables while they weren't open here. */
export async function catchUp() {
  const recent = allListings().filter(({ isMissing }) => !isMissing);
  await Promise.all([findUnlisted(), ...recent.slice(0, RECENT_TABLES).map(survey)]);
}
