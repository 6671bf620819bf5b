// Keeps an eye on the table while its last game is being reviewed, and calls you back to it.

import { navigate, redraw } from "../../core/app.js";
import { sound } from "../../core/sound.js";
import { way } from "../../core/way.js";
import { notice } from "../../parts/notice.js";
import { say } from "../../words.js";

/** @param {string} code */
export function watchTable(code) {
  let call = "";
  const connection = way.connect(code, {
    online() {},
    message(message) {
      if (message.type !== "table") return;
      const next = callFor(message);
      if (next === call) return;
      call = next;
      if (call === say.coach.yourTurnThere) sound("turn");
      redraw();
    },
  });
  return {
    view: () => call && notice(call, [say.coach.backToTable, () => navigate(`/t/${code}`)]),
    close: () => connection.close(),
  };
}

/** @param {import("../../types.js").Snapshot} snapshot */
function callFor({ table, you }) {
  if (you.legal.length) return say.coach.yourTurnThere;
  return you.seatIds.length && table.game?.winner === null ? say.coach.gameOnThere : "";
}
