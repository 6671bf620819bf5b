// The records of games that another phone runs. They hold finished rounds only.

import { writing } from "./database.js";
import { games, noteGame } from "./history.js";

/** @typedef {import("./database.js").RecordRow} RecordRow */

/** A round is over once its verdict is written. @type {(row: RecordRow) => RecordRow} */
export function withoutRoundInPlay(row) {
  const start = row.text.lastIndexOf("\nround ");
  const isOver = /^# (?!The pile is reshuffled|Moves made by)/m.test(row.text.slice(start));
  return start < 0 || isOver ? row : { ...row, text: row.text.slice(0, start) };
}

/** Only of a game on this browser's list, and never over a better copy. @type {(copy: RecordRow, isWhole: boolean) => Promise<void>} */
export async function keepCopy(copy, isWhole) {
  const { code, game, text } = copy;
  await games.load();
  const listed = games.get(`${code}/${game}`);
  if (!listed || listed.isWhole) return;
  const isKept = await writing(["tables", "records"], async (stores) => {
    const [tables, records] = [stores.objectStore("tables"), stores.objectStore("records")];
    const [table, known] = await Promise.all([tables.get(code), records.get([code, game])]);
    // A table with a state runs here, and its records are the table service's.
    if (table?.state || (!isWhole && known && known.text.length > text.length)) return false;
    await Promise.all([tables.put({ ...table, code, state: "", game }), records.put(copy)]);
    return true;
  }).catch(() => false);
  if (isKept && isWhole) await noteGame(listed.id, { isWhole });
}
