// The tables and their records in IndexedDB. It must open in every later release.

import { placeCopies } from "./copies.js";

/**
 * @typedef {{ code: string, state: string, game: number, origin?: string }} TableRow `state` is JSON, as on a server, or empty for a friend's table.
 * @typedef {{ code: string, game: number, text: string }} RecordRow
 * @typedef {{ tables: TableRow[], records: RecordRow[] }} Everything
 * @typedef {"full" | "blocked" | "lost"} Cause
 * @typedef {"saved" | "overtaken" | Cause} Written
 */

const [NAME, VERSION] = ["thirtyone", 1];
const otherTabs = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "code" });
    request.result.createObjectStore("records", { keyPath: ["code", "game"] });
  };
  return result(request);
}

/**
 * All of `work` is on the disk by the time that this resolves, or else none of it is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: IDBObjectStore, records: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, mayRetry = true) {
  connection ??= connect();
  const used = connection;
  try {
    const database = await used;
    database.onversionchange = () => database.close();
    const transaction = database.transaction(["tables", "records"], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("tables"), transaction.objectStore("records"));
    // It throws if the transaction is over already, which is all that is wanted.
    working.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([working, ended]))[0];
  } catch (error) {
    // Safari loses the connection of a page that has slept, and any of these steps may show it.
    if (connection === used) connection = null;
    used.then((database) => database.close()).catch(() => {});
    if (mayRetry) return transact(mode, work, false);
    throw error;
  }
}

/** @type {Record<string, Cause>} */
const CAUSES = { QuotaExceededError: "full", UnknownError: "lost" };
export const causeOf = (/** @type {any} */ error) => CAUSES[error?.name] ?? "blocked";

/** @type {(records: IDBObjectStore, code: string, game: number) => Promise<string>} */
const textIn = async (records, code, game) => (await result(records.get([code, game])))?.text ?? "";

export const readTable = (/** @type {string} */ code) =>
  transact("readonly", async (tables, records) => {
    const row = await result(tables.get(code));
    return row?.state && [row.state, row.game, await textIn(records, code, row.game)];
  });

/** @type {(code: string, game: number) => Promise<string>} */
export const readRecord = (code, game) =>
  transact("readonly", (_, records) => textIn(records, code, game));

/**
 * Every move changes the state, so comparing that is what keeps two tabs from forking a game.
 * @type {(code: string, state: string, game: number, text: string, stateBefore: string) => Promise<Written>}
 */
export const writeTable = (code, state, game, text, stateBefore) =>
  transact("readwrite", async (tables, records) => {
    const row = await result(tables.get(code));
    if ((row?.state ?? "") !== stateBefore) return false;
    tables.put({ ...row, code, state, game });
    records.put({ code, game, text });
    return true;
  }).then((isSaved) => {
    if (isSaved) otherTabs.postMessage(code);
    return isSaved ? "saved" : "overtaken";
  }, causeOf);

/** @type {(code: string, game: number, text: string) => Promise<void>} */
export const keepGuestRecord = (code, game, text) =>
  transact("readwrite", async (tables, records) => {
    tables.put({ code, state: "", game });
    records.put({ code, game, text });
  });

/** @type {(tables: IDBObjectStore, records: IDBObjectStore) => Promise<Everything>} */
const everythingIn = async (tables, records) => ({
  tables: await result(tables.getAll()),
  records: await result(records.getAll()),
});

export const readEverything = () => transact("readonly", everythingIn);

/** Add these tables to those that are here, and tell where their games went. */
export async function merge(/** @type {Everything} */ incoming) {
  const merged = await transact("readwrite", async (tables, records) => {
    const placed = placeCopies(await everythingIn(tables, records), incoming);
    for (const row of placed.tables) tables.put(row);
    for (const row of placed.records) records.put(row);
    return placed;
  });
  for (const { code } of merged.tables) otherTabs.postMessage(code);
  return merged;
}

export function watchOtherTabs(/** @type {(code: string) => void} */ changed) {
  otherTabs.onmessage = ({ data }) => changed(data);
}
