// The last view of a table, to show at once while Python starts or a host is called.

import { quietly } from "../core/prefs.js";
import { WIRE } from "../relay/packets.js";

const KEY = "thirtyone.lastView";

export const forgetLastView = () => quietly(() => localStorage.removeItem(KEY));

/** @returns {import("../core/way.js").Heard | null} */
export function lastViewOf(/** @type {string} */ code) {
  const kept = quietly(() => JSON.parse(localStorage.getItem(KEY) ?? "null"));
  const snapshot = kept?.wire === WIRE && kept.snapshot;
  if (snapshot?.table?.code !== code) return null;
  if (snapshot.table.game) snapshot.table.game.secondsLeft = null;
  return { ...snapshot, isRemembered: true };
}

/** @type {(listener: import("../core/way.js").Listener) => import("../core/way.js").Listener} */
export const keepingLastView = (listener) => ({
  ...listener,
  message(message) {
    if (message.type === "table" || (message.type === "refused" && message.final)) forgetLastView();
    listener.message(message);
    if (message.type === "table" && message.you.seatIds.length)
      quietly(() => localStorage.setItem(KEY, JSON.stringify({ wire: WIRE, snapshot: message })));
  },
});
