// The tables and their records in IndexedDB. It must open in every later release.

/**
 * @typedef {{ code: string, state: string, game: number }} TableRow `state` is JSON, as on a server.
 * @typedef {{ code: string, game: number, text: string }} RecordRow
 * @typedef {{ tables: TableRow[], records: RecordRow[] }} Everything
 * @typedef {"saved" | "overtaken" | "full" | "blocked"} Outcome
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
  /** @type {IDBTransaction} */
  let transaction;
  try {
    connection ??= connect();
    const database = await connection;
    database.onversionchange = () => database.close();
    transaction = database.transaction(["tables", "records"], mode, { durability: "strict" });
  } catch (error) {
    // Safari closes the connection of a page that has slept.
    connection = null;
    if (mayRetry) return transact(mode, work, false);
    throw error;
  }
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("tables"), transaction.objectStore("records"));
  working.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([working, ended]))[0];
}

export const causeOf = (/** @type {any} */ error) =>
  error?.name === "QuotaExceededError" ? "full" : "blocked";

/** @type {(records: IDBObjectStore, code: string, game: number) => Promise<string>} */
const textIn = async (records, code, game) => (await result(records.get([code, game])))?.text ?? "";

export const readTable = (/** @type {string} */ code) =>
  transact("readonly", async (tables, records) => {
    const row = await result(tables.get(code));
    return row && [row.state, row.game, await textIn(records, code, row.game)];
  });

/** @type {(code: string, game: number) => Promise<string>} */
export const readRecord = (code, game) =>
  transact("readonly", (_, records) => textIn(records, code, game));

/**
 * Every move changes the state, so comparing that is what keeps two tabs from forking a game.
 * @type {(code: string, state: string, game: number, text: string, stateBefore: string) => Promise<Outcome>}
 */
export const writeTable = (code, state, game, text, stateBefore) =>
  transact("readwrite", async (tables, records) => {
    if (((await result(tables.get(code)))?.state ?? "") !== stateBefore) return false;
    tables.put({ code, state, game });
    records.put({ code, game, text });
    return true;
  }).then((isSaved) => {
    if (isSaved) otherTabs.postMessage(code);
    return isSaved ? "saved" : "overtaken";
  }, causeOf);

/** @type {() => Promise<Everything>} */
export const readEverything = () =>
  transact("readonly", async (tables, records) => ({
    tables: await result(tables.getAll()),
    records: await result(records.getAll()),
  }));

/** Add these tables. Of one that is here already, the copy that has gone further stays. */
export async function merge(/** @type {Everything} */ incoming) {
  const moves = (/** @type {TableRow} */ { state }) => JSON.parse(state).version ?? 0;
  const taken = await transact("readwrite", async (tables, records) => {
    const known = new Map((await result(tables.getAll())).map((row) => [row.code, moves(row)]));
    const newer = incoming.tables.filter((row) => moves(row) > (known.get(row.code) ?? -1));
    const codes = new Set(newer.map(({ code }) => code));
    for (const row of newer) tables.put(row);
    for (const row of incoming.records) if (codes.has(row.code)) records.put(row);
    return codes;
  });
  for (const code of taken) otherTabs.postMessage(code);
  return taken;
}

export function watchOtherTabs(/** @type {(code: string) => void} */ changed) {
  otherTabs.onmessage = ({ data }) => changed(data);
}
