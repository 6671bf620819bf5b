// The last view of a table, to show at once while Python starts or the table's phone is called.

import { WIRE } from "../relay/setup.js";
import { reading, writing } from "../storage/database.js";

const KEY = "last";

/** @returns {Promise<import("../core/way.js").Heard | null>} */
export async function lastViewOf(/** @type {string} */ code) {
  const kept = await reading(["views"], (views) => views.objectStore("views").get(KEY)).catch(
    () => null,
  );
  const snapshot = kept?.wire === WIRE && kept.snapshot;
  if (snapshot?.table?.code !== code) return null;
  if (snapshot.table.game) snapshot.table.game.secondsLeft = null;
  return { ...snapshot, isRemembered: true };
}

/** The table itself can always give it again, so nothing waits for the disk. */
const keep = (/** @type {object | null} */ snapshot) =>
  writing(
    ["views"],
    (views) => views.objectStore("views").put({ wire: WIRE, snapshot }, KEY),
    "relaxed",
  ).catch(() => {});

/** @type {(listener: import("../core/way.js").Listener) => import("../core/way.js").Listener} */
export const keepingLastView = (listener) => ({
  ...listener,
  message(message) {
    listener.message(message);
    if (message.type === "table") keep(message.you.seatIds.length ? message : null);
    else if (message.type === "refused" && message.final) keep(null);
  },
});
