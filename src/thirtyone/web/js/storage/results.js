// How each game at a table came out. A shared table's are merged with those of its other phones.

import { reading } from "./database.js";

/** @type {(code: string) => Promise<import("../types.js").Result[]>} */
export const resultsAt = (code) =>
  reading(["results"], async (stores) => {
    const range = IDBKeyRange.bound([code, 0], [code, Infinity]);
    const rows = await stores.objectStore("results").getAll(range);
    return rows.map(({ game, date, players }) => ({ game, date, players }));
  });
