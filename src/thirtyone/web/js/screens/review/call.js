// Keeps an eye on the table while its last game is being reviewed, and calls you back to it.

import { navigate, redraw } from "../../core/app.js";
import { sound } from "../../core/sound.js";
import { way } from "../../core/way.js";
import { claimNotice } from "../../parts/claim.js";
import { notice } from "../../parts/notice.js";
import { say } from "../../words.js";

/** @typedef {import("../../types.js").Snapshot} Snapshot */

/** @param {string} code */
export function watchTable(code) {
  /** @type {Snapshot | null} */
  let snapshot = null;
  let [call, dismissed] = ["", ""];
  const connection = way.connect(code, {
    online() {},
    message(message) {
      if (message.type !== "table") return;
      const next = callFor(message);
      if (next !== call) dismissed = "";
      if (next !== call && next === say.coach.yourTurnThere) sound("turn");
      [snapshot, call] = [message, next];
      redraw();
    },
  });
  const dismiss = () => {
    dismissed = call;
    redraw();
  };
  const back = () => navigate(`/t/${code}`);
  return {
    view: () =>
      (snapshot && claimNotice(snapshot, (request) => connection.send(request))) ??
      (call &&
        call !== dismissed &&
        notice(call, [say.coach.backToTable, back], [say.close, dismiss])),
    close: () => connection.close(),
  };
}

/** Nobody is kept waiting at a table alone, or by someone who is out. */
function callFor(/** @type {Snapshot} */ { table: { game, seats, isAlone }, you }) {
  if (isAlone || game?.winner !== null) return "";
  if (you.legal.length) return say.coach.yourTurnThere;
  const isIn = seats.some(
    ({ id }, seat) => you.seatIds.includes(id) && game.pennies[seat] !== null,
  );
  return isIn ? say.coach.gameOnThere : "";
}
