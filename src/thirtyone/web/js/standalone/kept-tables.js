// The tables that run in this browser, as the worker's Python reads and writes them.

import { causeOf, reading, writing } from "../storage/database.js";
import { resultsAt } from "../storage/results.js";

/** @typedef {"saved" | "overtaken" | import("../storage/database.js").Cause} Written */

const otherTabs = new BroadcastChannel("thirtyone");

/** @type {(transaction: import("../storage/database.js").Transaction, code: string, game: number) => Promise<string>} */
const textIn = async (transaction, code, game) =>
  (await transaction.objectStore("records").get([code, game]))?.text ?? "";

export const readTable = (/** @type {string} */ code) =>
  reading(["tables", "records"], async (transaction) => {
    const row = await transaction.objectStore("tables").get(code);
    return row?.state && [row.state, row.game, await textIn(transaction, code, row.game)];
  });

/** @type {(code: string, game: number) => Promise<string>} */
export const readRecord = (code, game) =>
  reading(["records"], (transaction) => textIn(transaction, code, game));

export const readResults = (/** @type {string} */ code) => resultsAt(code).then(JSON.stringify);

export const countGames = () =>
  reading(["tables"], async (transaction) => {
    const rows = await transaction.objectStore("tables").getAll();
    return rows.filter(({ state }) => state).map(({ code, game }) => [code, game]);
  });

/**
 * Every move changes the state, so comparing that is what keeps two tabs from forking a game.
 * @type {(code: string, state: string, game: number, text: string, stateBefore: string, result: string) => Promise<Written>}
 */
export const writeTable = (code, state, game, text, stateBefore, result) =>
  writing(["tables", "records", "results", "listings"], async (transaction) => {
    const [tables, listings] = [
      transaction.objectStore("tables"),
      transaction.objectStore("listings"),
    ];
    const row = await tables.get(code);
    if ((row?.state ?? "") !== stateBefore) return false;
    // A new game is on the list from the moment that it is stored, even if no page ever hears of it.
    if (row?.game !== game)
      await listings.put(
        { code, at: Date.now(), ...(await listings.get(code)), isBehind: true },
        code,
      );
    const [results, ending] = [transaction.objectStore("results"), JSON.parse(result)];
    // Another phone may have finished the same game, and the protocol then chooses between the two.
    if (ending && !(await results.getKey([code, game]))) await results.put({ ...ending, code });
    await Promise.all([
      tables.put({ ...row, code, state, game }),
      transaction.objectStore("records").put({ code, game, text }),
    ]);
    return true;
  }).then((isSaved) => {
    if (isSaved) tellOtherTabs(code);
    return isSaved ? "saved" : "overtaken";
  }, causeOf);

/** This table has been stored, so whoever has it in memory must read it again. */
export const tellOtherTabs = (/** @type {string} */ code) => otherTabs.postMessage(code);

export function watchOtherTabs(/** @type {(code: string) => void} */ changed) {
  otherTabs.onmessage = ({ data }) => changed(data);
}
