// A guest's own copies of the games that were played on other phones.

import { askOver } from "../core/connection.js";
import { idOf } from "../protocol/trust.js";
import { readRecord } from "../standalone/kept-tables.js";
import { python } from "../standalone/python.js";
import { allGames, codeOf, games, noteGame, numberOf } from "../storage/history.js";
import { roleAt, tableKeys } from "../storage/keys.js";
import { watchMirrors } from "../storage/mirror.js";
import { keepCopy } from "../storage/records.js";
import { sharingOf } from "./sharing.js";

/**
 * @typedef {import("../types.js").ServiceReply} Reply
 * @typedef {Extract<import("../types.js").Question, { code: string }>} Question
 */

const MOST_CAUGHT_UP = 3;
const PATIENCE_MS = 8000;
/** @type {Map<string, Promise<Reply | null>>} By game's id. */
const underWay = new Map();

function askLeader(/** @type {Question} */ question) {
  const { code } = question;
  // A table that was loaded from a file has copies of its games here, and no keys.
  if (!roleAt(code)) return Promise.resolve(refusal("refused.noSuchTable"));
  return askOver((ear) => sharingOf(code).open(ear), question, AbortSignal.timeout(PATIENCE_MS));
}

/** @type {(code: string) => Reply} */
const refusal = (code) => ({
  type: "refused",
  why: { code, values: {} },
  busy: false,
  final: false,
});

/** About a table that was made on another phone, or has moved to one. */
export function askShared(/** @type {Question} */ question) {
  const keys = tableKeys.get(question.code);
  if (keys?.role !== "leader" || !keys.own)
    return question.type === "record"
      ? guestRecord(question.code, question.game)
      : askLeader(question);
  const id = idOf(keys.own.publicKey, keys.founderKey);
  return askOver((ear) => python.openAs("admit", ear, id, question.code), question);
}

/** @type {(code: string, game: number) => Promise<Reply | null>} */
function fetchAndKeep(code, game) {
  const id = `${code}/${game}`;
  const fetching = async () => {
    const reply = await askLeader({ type: "record", code, game });
    if (reply?.type !== "gamerecord") return reply;
    await noteGame(id, { seat: Number(reply.seat) });
    await keepCopy({ code, game, text: String(reply.record) }, Boolean(reply.isWhole));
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
async function guestRecord(code, game) {
  const id = `${code}/${game}`;
  const fetched = await underWay.get(id);
  await games.load();
  const { seat, isWhole = false } = games.get(id) ?? {};
  const record = seat !== undefined && (await readRecord(code, game).catch(() => ""));
  if (record) return { type: "gamerecord", record, seat, isYou: true, isWhole };
  const reply = fetched === undefined ? await fetchAndKeep(code, game) : fetched;
  return reply ?? refusal("relay.recordAway");
}

/** @type {{ table: import("../types.js").TableShown, asked: Set<string> } | null} The table that is open. */
let visited = null;

/** Copy the latest of the games that ended while this page was away. The others came round by round. */
function copyFinishedGames() {
  if (!visited || roleAt(visited.table.code) !== "guest") return;
  const { table, asked } = visited;
  const over = allGames().filter((each) => codeOf(each) === table.code && each.outcome);
  for (const each of over.slice(-MOST_CAUGHT_UP)) {
    const hasEnded = numberOf(each) !== table.game?.number || table.game.winner !== null;
    if (!hasEnded || each.isWhole || asked.has(each.id)) continue;
    asked.add(each.id);
    fetchAndKeep(table.code, numberOf(each));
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
