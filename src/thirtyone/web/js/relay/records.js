// A guest's own copies of the games played at friends' tables.

import { allGames, codeOf, noteGame, numberOf } from "../core/games.js";
import { keepGuestRecord, readRecord } from "../standalone/database.js";
import { askHostForRecord } from "./guest.js";

/** @typedef {import("../types.js").ServiceReply} Reply */

const MOST_CAUGHT_UP = 3;
/** @type {Map<string, Promise<Reply | null>>} By game's id. */
const underWay = new Map();

/** @type {(code: string, game: number, isWhole?: boolean) => Promise<Reply | null>} */
function fetchAndKeep(code, game, isWhole = false) {
  const id = `${code}/${game}`;
  const fetching = async () => {
    const reply = await askHostForRecord(code, game);
    if (reply?.type !== "gamerecord") return reply;
    const isKept = await keepGuestRecord(code, game, String(reply.record)).then(
      () => true,
      () => false,
    );
    if (isKept) noteGame(id, { seat: Number(reply.seat), isWhole });
    return reply;
  };
  if (!underWay.has(id))
    underWay.set(
      id,
      fetching().finally(() => underWay.delete(id)),
    );
  return /** @type {Promise<Reply | null>} */ (underWay.get(id));
}

/** The copy that is here, or else the host's. @type {(code: string, game: number) => Promise<Reply>} */
export async function guestRecord(code, game) {
  const id = `${code}/${game}`;
  const fetched = await underWay.get(id);
  const seat = allGames().find((each) => each.id === id)?.seat;
  const record = seat !== undefined && (await readRecord(code, game).catch(() => ""));
  if (record) return { type: "gamerecord", record, seat, isYou: true };
  const why = { code: "relay.recordAway", values: {} };
  const reply = fetched === undefined ? await fetchAndKeep(code, game) : fetched;
  return reply ?? { type: "refused", why, busy: true, final: false };
}

/**
 * A listener that also keeps each game as it ends, and those that ended while this page was away.
 * @type {(code: string, listener: import("../core/way.js").Listener) => import("../core/way.js").Listener}
 */
export function keepingRecords(code, listener) {
  const asked = new Set();
  return {
    ...listener,
    message(message) {
      listener.message(message);
      if (message.type !== "table") return;
      const { game } = message.table;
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
    },
  };
}
