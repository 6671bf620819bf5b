// A guest's own copies of the games played at friends' tables.

import { readRecord } from "../standalone/kept-tables.js";
import { writing } from "../storage/database.js";
import { allGames, codeOf, games, noteGame, numberOf } from "../storage/history.js";
import { watchMirrors } from "../storage/mirror.js";
import { askLeader } from "./line.js";

/** @typedef {import("../types.js").ServiceReply} Reply */

const MOST_CAUGHT_UP = 3;
/** @type {Map<string, Promise<Reply | null>>} By game's id. */
const underWay = new Map();

/** The table's row has no state, since it doesn't run here. @type {(code: string, game: number, text: string) => Promise<unknown>} */
const keepCopy = (code, game, text) =>
  writing(["tables", "records"], (transaction) =>
    Promise.all([
      transaction.objectStore("tables").put({ code, state: "", game }),
      transaction.objectStore("records").put({ code, game, text }),
    ]),
  );

/** @type {(code: string, game: number, isWhole?: boolean) => Promise<Reply | null>} */
function fetchAndKeep(code, game, isWhole = false) {
  const id = `${code}/${game}`;
  const fetching = async () => {
    const reply = await askLeader({ type: "record", code, game });
    if (reply?.type !== "gamerecord") return reply;
    const isKept = await keepCopy(code, game, String(reply.record)).then(
      () => true,
      () => false,
    );
    if (isKept) await noteGame(id, { seat: Number(reply.seat), isWhole });
    return reply;
  };
  if (!underWay.has(id))
    underWay.set(
      id,
      fetching().finally(() => underWay.delete(id)),
    );
  return /** @type {Promise<Reply | null>} */ (underWay.get(id));
}

/** The copy that is here, or else the leader's. @type {(code: string, game: number) => Promise<Reply>} */
export async function guestRecord(code, game) {
  const id = `${code}/${game}`;
  const fetched = await underWay.get(id);
  await games.load();
  const seat = games.get(id)?.seat;
  const record = seat !== undefined && (await readRecord(code, game).catch(() => ""));
  if (record) return { type: "gamerecord", record, seat, isYou: true };
  const why = { code: "relay.recordAway", values: {} };
  const reply = fetched === undefined ? await fetchAndKeep(code, game) : fetched;
  return reply ?? { type: "refused", why, busy: true, final: false };
}

/** @type {{ table: import("../types.js").TableShown, asked: Set<string> } | null} The friend's table that is open. */
let visited = null;

/** Copy each game as it ends, and the latest of those that ended while this page was away. */
function copyFinishedGames() {
  if (!visited) return;
  const {
    table: { code, game },
    asked,
  } = visited;
  const over = allGames().filter((each) => codeOf(each) === code && each.outcome);
  for (const each of over.slice(-MOST_CAUGHT_UP)) {
    // Someone who went out early has only the rounds up to then.
    const hasEnded = numberOf(each) !== game?.number || game.winner !== null;
    const [moment, isLacking] = [
      `${each.id} ${hasEnded}`,
      hasEnded ? !each.isWhole : each.seat === undefined,
    ];
    if (isLacking && !asked.has(moment)) fetchAndKeep(code, numberOf(each), hasEnded);
    asked.add(moment);
  }
}

watchMirrors(copyFinishedGames);

/** The table whose games are to be copied, as it now stands, or null once it is left. */
export function copyGamesOf(/** @type {import("../types.js").TableShown | null} */ table) {
  visited = table && {
    table,
    asked: visited?.table.code === table.code ? visited.asked : new Set(),
  };
  games.load().then(copyFinishedGames);
}
