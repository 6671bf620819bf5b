// This browser's role and keys at each table that is shared by a link. docs/relay.md explains them.

import { commit, Mirror } from "./mirror.js";

/**
 * @typedef {object} TableKeys Keys and secrets are in hexadecimal.
 * @property {string} code
 * @property {"leader" | "guest"} role The leader runs the table, and holds its cards.
 * @property {string} founderKey The public key in the link.
 * @property {string} secret The link's.
 * @property {string[]} [seenSecrets] An old link, opened again, must not replace a newer one.
 * @property {import("../relay/sealing.js").Identity} [own] This browser's keys for this table.
 * @property {string[]} [seated] At the leader: the public keys of guests who have a seat.
 */

/** @type {Mirror<TableKeys>} */
export const tableKeys = new Mirror("keys");

export const roleAt = (/** @type {string} */ code) => tableKeys.get(code)?.role;

/** Only for a table that has a role. */
export const keysOf = (/** @type {string} */ code) =>
  /** @type {TableKeys} */ (tableKeys.get(code));

/** @type {(code: string, changes: (known: TableKeys) => Partial<TableKeys>) => Promise<void>} */
export const changeKeys = (code, changes) =>
  commit(tableKeys.change(code, (known) => known && { ...known, ...changes(known) }));
