// This browser's role and keys at each table that is shared by a link. docs/relay.md explains them.

import { commit, Mirror } from "./mirror.js";

/**
 * @typedef {object} TableKeys Keys and secrets are in hexadecimal.
 * @property {string} code
 * @property {"leader" | "guest"} role The leader runs the table, and holds its cards.
 * @property {string} founderKey The public key in the link.
 * @property {string} secret The link's.
 * @property {string[]} [seenSecrets] An old link, opened again, must not replace a newer one.
 * @property {Kept["own"]} [own] This browser's keys for this table, for sealing.
 * @property {Kept["signer"]} [signer] And for signing.
 */

/**
 * @typedef {import("../protocol/surroundings.js").Kept} Kept
 * @typedef {Pick<Kept, "term" | "chain" | "mayHaveForked" | "parts" | "position">} Replica
 */

/** @type {Mirror<TableKeys>} */
export const tableKeys = new Mirror("keys");

export const roleAt = (/** @type {string} */ code) => tableKeys.get(code)?.role;

/** Whether it runs here under the key of this browser's own page, as a table that isn't shared does. */
export function isOwnTable(/** @type {string} */ code) {
  const keys = tableKeys.get(code);
  return !keys || (keys.role === "leader" && keys.own?.publicKey === keys.founderKey);
}

/** Only for a table that has a role. */
export const keysOf = (/** @type {string} */ code) =>
  /** @type {TableKeys} */ (tableKeys.get(code));

/** @type {(code: string, changes: (known: TableKeys) => Partial<TableKeys>) => Promise<void>} */
export const changeKeys = (code, changes) =>
  commit(tableKeys.change(code, (known) => known && { ...known, ...changes(known) }));
