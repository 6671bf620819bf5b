// Stores of the database, held in memory too, since drawing needs reads that don't wait.
// A change reaches the mirror only once it is on the disk, so the page never shows what isn't.

import { reading, writing } from "./database.js";

/**
 * A row, and how to make its next value from the one that is stored. Undefined is no row.
 * @template [Row=any]
 * @typedef {{ mirror: Mirror<Row>, key: string, update: (row: Row | undefined) => Row | undefined }} Change
 */

/** @type {Map<string, Mirror<any>>} */
const mirrors = new Map();
const otherTabs = new BroadcastChannel("thirtyone mirrors");
/** @type {(() => void)[]} */
const watchers = [];
let tellUnsaved = () => {};

/** @template Row */
export class Mirror {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Set<string>} The keys of rows that the database refused, which only this page has. */
  unsaved = new Set();
  /** It rises with every change, for whoever keeps something that is worked out from the rows. */
  revision = 0;
  /** @type {Promise<void> | undefined} */
  #loading;

  /** @param {import("./database.js").StoreName} name */
  constructor(name) {
    this.name = name;
    mirrors.set(name, this);
  }

  get(/** @type {string} */ key) {
    return this.#rows.get(key);
  }

  all() {
    return [...this.#rows.values()];
  }

  /** @type {(key: string, update: Change<Row>["update"]) => Change<Row>} */
  change(key, update) {
    return { mirror: this, key, update };
  }

  /** Before the first read. If storage is blocked, the mirror starts empty. */
  load() {
    this.#loading ??= this.#read();
    return this.#loading;
  }

  /** Read these rows again, or all, if the mirror is in use. @param {string[]} [keys] */
  async refresh(keys) {
    if (this.#loading) await this.#read(keys);
  }

  /** @type {(key: string, row: Row | undefined) => void} */
  hold(key, row) {
    if (row === undefined) this.#rows.delete(key);
    else this.#rows.set(key, row);
    this.revision++;
  }

  /** @param {string[]} [some] */
  async #read(some) {
    const found = await reading([this.name], async (transaction) => {
      const store = transaction.objectStore(this.name);
      if (some)
        return /** @type {const} */ ([some, await Promise.all(some.map((k) => store.get(k)))]);
      return Promise.all([store.getAllKeys(), store.getAll()]);
    }).catch(() => null);
    if (!found) return;
    const rows = new Map(found[0].map((key, place) => [String(key), found[1][place]]));
    for (const key of new Set([...(some ?? this.#rows.keys()), ...rows.keys()]))
      if (!this.unsaved.has(key)) this.hold(key, rows.get(key));
  }
}

/**
 * Make all these changes in one transaction. Each starts from the stored row, so two tabs never
 * undo each other's. If storage is full or blocked, they hold until the page closes.
 * @param {Change[]} changes
 */
export async function commit(...changes) {
  if (!changes.length) return;
  const names = changes.map(({ mirror }) => mirror.name);
  const rows = await writing(names, (transaction) => apply(changes, transaction)).catch(() => null);
  changes.forEach(({ mirror, key, update }, place) => {
    mirror.hold(key, rows ? rows[place] : update(mirror.get(key)));
    mirror.unsaved[rows ? "delete" : "add"](key);
  });
  if (rows) otherTabs.postMessage(changes.map(({ mirror, key }) => [mirror.name, key]));
  else tellUnsaved();
  tellWatchers();
}

/** @type {(changes: Change[], transaction: import("./database.js").Transaction) => Promise<unknown[]>} */
async function apply(changes, transaction) {
  const rows = [];
  for (const { mirror, key, update } of changes) {
    const store = transaction.objectStore(mirror.name);
    const stored = await store.get(key);
    const row = update(mirror.unsaved.has(key) ? mirror.get(key) : stored);
    if (JSON.stringify(row) !== JSON.stringify(stored))
      await (row === undefined ? store.delete(key) : store.put(row, key));
    rows.push(row);
  }
  return rows;
}

/** For when the database has been written to in some other way than `commit`. */
export function refreshEveryTab() {
  otherTabs.postMessage(null);
  return refresh(null);
}

/** @param {[name: string, key: string][] | null} changed Null for everything. */
async function refresh(changed) {
  const keysIn = (/** @type {string} */ store) =>
    changed?.filter(([name]) => name === store).map(([, key]) => key);
  await Promise.all([...mirrors].map(([name, mirror]) => mirror.refresh(keysIn(name))));
  tellWatchers();
}

function tellWatchers() {
  for (const changed of watchers) changed();
}

/** After every change, in this tab or another. */
export function watchMirrors(/** @type {() => void} */ changed) {
  watchers.push(changed);
}

/** Something that the page goes on showing could not be stored. */
export const noteUnsaved = () => tellUnsaved();

export function whenUnsaved(/** @type {() => void} */ tell) {
  tellUnsaved = tell;
}

otherTabs.onmessage = ({ data }) => refresh(data);
// A tab that was asleep may have missed the messages.
document.addEventListener("visibilitychange", () => document.hidden || refresh(null));
