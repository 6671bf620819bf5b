// Where a saved file's tables go among those that are here, so that no game of either is lost.

import { CODE_LETTERS } from "../constants.js";

/**
 * @typedef {Pick<import("./merging.js").Contents, "tables" | "records">} Everything
 * @typedef {{ row: import("./database.js").TableRow, texts: Map<number, string> }} Copy A table, with its records by number.
 * @typedef {object} Fate Of one of the file's games.
 * @property {string} id Its id here.
 * @property {string[]} heldBy The ids of the games here that had all its moves already.
 */

/** @type {(everything: Everything) => Copy[]} */
function copiesIn({ tables, records }) {
  const copies = new Map(tables.map((row) => [row.code, { row, texts: new Map() }]));
  for (const { code, game, text } of records) copies.get(code)?.texts.set(game, text);
  return [...copies.values()];
}

const originOf = (/** @type {Copy} */ { row }) => row.origin ?? row.code;

/** A record is only ever added to. @type {(copy: Copy, game: number, text: string) => boolean} */
const holds = (copy, game, text) => (copy.texts.get(game) ?? "").startsWith(text);

/** @type {(copy: Copy, other: Copy) => boolean} */
const holdsAll = (copy, other) => [...other.texts].every(([game, text]) => holds(copy, game, text));

/** @type {(wanted: string, taken: Set<string>) => string} */
function freeCode(wanted, taken) {
  if (!taken.has(wanted)) return wanted;
  const letter = () => CODE_LETTERS[Math.floor(Math.random() * CODE_LETTERS.length)];
  return freeCode(wanted.replace(/./g, letter), taken);
}

/**
 * A copy that went on from one here takes its place. One that has parted from it, with other
 * moves, becomes a table of its own, and remembers its origin for the next file.
 * @param {Everything} here
 * @param {Everything} incoming
 */
export function placeCopies(here, incoming) {
  const taken = new Set(here.tables.map(({ code }) => code));
  const families = /** @type {Map<string, Copy[]>} */ (new Map());
  for (const copy of copiesIn(here))
    families.set(originOf(copy), [...(families.get(originOf(copy)) ?? []), copy]);
  /**
   * `homes` has the code here of each incoming table, and `codes` of those that brought something new.
   * @type {Everything & { fates: Map<string, Fate>, homes: Map<string, string>, codes: Map<string, string>, hasParted: boolean }}
   */
  const placed = {
    tables: [],
    records: [],
    fates: new Map(),
    homes: new Map(),
    codes: new Map(),
    hasParted: false,
  };
  const replaced = new Set();

  for (const copy of copiesIn(incoming)) {
    const family = families.get(originOf(copy)) ?? [];
    const ahead = family.find((other) => holdsAll(other, copy));
    const behind = family.find((other) => !replaced.has(other) && holdsAll(copy, other));
    const code = (ahead ?? behind)?.row.code ?? freeCode(copy.row.code, taken);
    for (const [game, text] of copy.texts) {
      const holders = family.filter((other) => holds(other, game, text));
      const heldBy = holders.map(({ row }) => `${row.code}/${game}`);
      placed.fates.set(`${copy.row.code}/${game}`, { id: `${code}/${game}`, heldBy });
      if (!ahead) placed.records.push({ code, game, text });
    }
    placed.homes.set(copy.row.code, code);
    if (ahead) continue;
    placed.tables.push({ ...copy.row, code, origin: originOf(copy) });
    placed.hasParted ||= !behind && family.length > 0;
    placed.codes.set(copy.row.code, code);
    taken.add(code);
    replaced.add(behind);
  }
  return placed;
}
