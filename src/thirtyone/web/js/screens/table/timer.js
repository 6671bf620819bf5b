// The turn timer.

import { isSheetOpen } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

/** Until the player can move, it stands at the full time. */
export function timerView(/** @type {Store} */ store) {
  // While the table is out of reach, the time that is left can't be known, and isn't counted.
  if (store.stay?.trouble()) return null;
  if (!store.deadline || store.mover?.bot !== null || store.mover.standIn) return null;
  const left = Math.ceil((store.deadline - Date.now()) / 1000);
  const seconds = Math.min(Math.max(0, left), store.table.settings.timer);
  return h(
    "b.timer",
    { role: "timer", class: { late: seconds <= 5 } },
    say.table.seconds({ count: seconds }),
  );
}

/** Tell the service when the player can move, for their time runs from then. */
export function startClock(/** @type {Store} */ store) {
  const { version, settings } = store.table;
  const isInSight = !store.isCovered && !store.isDealing && !isSheetOpen() && !document.hidden;
  if (!settings.timer || !store.isMyTurn || !isInSight || store.seen === version) return;
  store.seen = version;
  store.answer("seen");
}
