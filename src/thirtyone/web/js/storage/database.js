// The browser's one database. docs/site.md lists its stores.

import { openDB } from "../../vendor/idb.js";
import { DATABASE_VERSION, upgradeStores } from "./migrations.js";

/**
 * @typedef {{ code: string, state: string, game: number, origin?: string }} TableRow `state` is JSON, as on a server, or empty if another phone runs it.
 * @typedef {{ code: string, game: number, text: string }} RecordRow
 * @typedef {import("../types.js").Result & { code: string }} ResultRow
 * @typedef {"full" | "blocked" | "lost"} Cause
 */

/**
 * @typedef {object} Stores
 * @property {{ key: string, value: TableRow }} tables
 * @property {{ key: [string, number], value: RecordRow }} records
 * @property {{ key: string, value: import("./history.js").PlayedGame, indexes: { daily: string } }} games
 * @property {{ key: string, value: import("./tables.js").Listing }} listings
 * @property {{ key: string, value: import("./keys.js").TableKeys }} keys
 * @property {{ key: string, value: import("./keys.js").Replica }} replicas
 * @property {{ key: [string, number], value: ResultRow }} results
 * @property {{ key: string, value: import("./puzzles.js").Practice }} practice
 * @property {{ key: string, value: any }} values
 * @property {{ key: string, value: any }} views
 * @property {{ key: string, value: unknown }} damaged
 */

/**
 * @typedef {keyof Stores} StoreName
 * @typedef {import("idb").IDBPDatabase<Stores & import("idb").DBSchema>} Database
 * @typedef {import("idb").IDBPTransaction<Stores & import("idb").DBSchema, StoreName[], "readwrite">} Transaction
 */

/** @type {Promise<Database> | null} */
let connection = null;
let tellBlocked = () => {};

/** An upgrade waits for every tab to let go of the database, which one that is asleep can't do. */
export function whenBlocked(/** @type {() => void} */ tell) {
  tellBlocked = tell;
}

/** @returns {Promise<Database>} */
async function connect() {
  /** @type {Database} */
  const database = await openDB("thirtyone", DATABASE_VERSION, {
    upgrade: upgradeStores,
    blocked: () => tellBlocked(),
    blocking: () => database.close(),
  });
  return database;
}

/**
 * @template T
 * @param {StoreName[]} names
 * @param {(transaction: Transaction) => Promise<T>} work
 */
export const reading = (names, work) => transact(names, "readonly", "default", work);

/**
 * All of `work` is on the disk by the time that this resolves, or else none of it is.
 * @template T
 * @param {StoreName[]} names
 * @param {(transaction: Transaction) => Promise<T>} work
 * @param {IDBTransactionDurability} [durability] "relaxed" doesn't wait for the disk.
 */
export const writing = (names, work, durability = "strict") =>
  transact(names, "readwrite", durability, work);

/**
 * @template T
 * @param {StoreName[]} names
 * @param {IDBTransactionMode} mode
 * @param {IDBTransactionDurability} durability
 * @param {(transaction: Transaction) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(names, mode, durability, work, mayRetry = true) {
  connection ??= connect();
  const used = connection;
  try {
    const begun = (await used).transaction(names, mode, { durability });
    const working = work(/** @type {Transaction} */ (/** @type {unknown} */ (begun)));
    // It throws if the transaction is over already, which is all that is wanted.
    working.catch(() => begun.abort()).catch(() => {});
    return (await Promise.all([working, begun.done]))[0];
  } catch (error) {
    // Safari loses the connection of a page that has slept, and any of these steps may show it.
    if (connection === used) connection = null;
    used.then((database) => database.close()).catch(() => {});
    if (mayRetry) return transact(names, mode, durability, work, false);
    throw error;
  }
}

/** @type {Record<string, Cause>} */
const CAUSES = { QuotaExceededError: "full", UnknownError: "lost" };
export const causeOf = (/** @type {any} */ error) => CAUSES[error?.name] ?? "blocked";
