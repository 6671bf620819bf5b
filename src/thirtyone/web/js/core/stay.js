// A stay at a table, in which all that this browser keeps of it is on the disk before it is shown.

import { noteGame } from "../storage/history.js";
import { listings, removeTable } from "../storage/tables.js";
import { listingOf, listTable, settleGames } from "./listing.js";
import { rememberPerson } from "./people.js";
import { prefs, remember } from "./prefs.js";
import { way } from "./way.js";

/** @typedef {import("../types.js").Snapshot} Snapshot */

const LEADS_NOWHERE = ["refused.noSuchTable", "relay.broken", "relay.replaced"];

/**
 * @param {string} code
 * @param {import("./way.js").Listener} listener
 * @param {{ until: AbortSignal, isAside?: boolean }} manner A stay that is aside only listens: the
 *   table doesn't count its player as here.
 */
export async function stayAt(code, listener, { until, isAside = false }) {
  let turn = Promise.resolve();
  const inTurn = (/** @type {() => unknown} */ step) => {
    turn = turn.then(() => until.aborted || step()).then(() => {}, reportError);
  };
  const keep = keeperFor(code, isAside);
  const stay = await way.connect(
    code,
    {
      online: (isOnline) => inTurn(() => listener.online(isOnline)),
      message(message) {
        inTurn(() => keep(message));
        inTurn(() => listener.message(message));
      },
    },
    isAside,
  );
  if (until.aborted) stay.close();
  until.addEventListener("abort", () => stay.close());
  return stay;
}

/** @type {(code: string, isAside: boolean) => (message: import("./way.js").Message) => Promise<void>} */
function keeperFor(code, isAside) {
  let [listed, gameId] = ["", ""];
  return async (message) => {
    if (message.type === "hint") await noteGame(gameId, { hinted: true });
    if (message.type === "refused" && LEADS_NOWHERE.includes(message.why.code))
      await removeTable(code);
    if (message.type !== "table" || message.isRemembered) return;
    const listing = listingOf(message);
    const news = JSON.stringify([listing, message.you.played]);
    if (news === listed) return;
    [listed, gameId] = [news, `${code}/${message.table.games}`];
    rememberLooks(listings.get(code)?.seats ?? [], listing.seats);
    if (listing.kind === "friends") rememberName(listings.get(code)?.seats ?? [], listing.seats);
    await listTable(message, isAside ? "aside" : "open");
    settleGames(message).catch(reportError);
  };
}

/**
 * An animal or a child's mark that was changed at the table, by anyone, is kept for other games.
 * @type {(before: import("../storage/tables.js").OwnSeat[], now: typeof before) => void}
 */
function rememberLooks(before, now) {
  for (const { id, name, face, isChild } of now) {
    const was = before.find((seat) => seat.id === id) ?? { face, isChild };
    const changes = {
      ...(face !== was.face && { face }),
      ...(isChild !== was.isChild && { isChild }),
    };
    if (!Object.keys(changes).length) continue;
    if (now.length > 1) rememberPerson(name, changes);
    else remember({ look: { ...prefs.look, ...changes } });
  }
}

/**
 * A name is remembered once a table has accepted it, and with it the animal of a first seat.
 * @type {typeof rememberLooks}
 */
function rememberName(before, [seat, ...others]) {
  if (!seat || others.length || before[0]?.name === seat.name) return;
  remember({ name: seat.name, look: { ...prefs.look, face: prefs.look.face ?? seat.face } });
}
