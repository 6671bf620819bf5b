// The single values that a browser keeps: its token, the scorekeeper's tally, and a to-do.

import { commit, Mirror } from "./mirror.js";

/**
 * @typedef {import("../types.js").Standing} Standing
 * @typedef {object} Tally The score of a game with real cards.
 * @property {string[]} names
 * @property {import("../types.js").Rules} rules
 * @property {Standing[]} standings At the start, and after each round.
 * @property {Standing[]} [undone] The rounds that Undo has taken back.
 * @property {Tally} [earlier] The game before, which Undo can bring back.
 * @property {Tally} [later] The game after, which Undo has taken back.
 * @property {number} [at] When it last changed.
 */

/** @type {Mirror<any>} */
export const values = new Mirror("values");

/** The secret by which a server knows this browser, and so its seats. @returns {string} */
export const token = () => values.get("token");

export function makeToken() {
  // Unlike randomUUID, this exists over plain HTTP too.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return commit(values.change("token", (kept) => kept ?? fresh));
}

/** @returns {Tally | undefined} */
export const tally = () => values.get("tally");

export const changeTally = (/** @type {(kept: Tally | undefined) => Tally | undefined} */ update) =>
  commit(values.change("tally", update));

/** Whether the service may hold tables of this browser's that are on no list here. */
export const isSearchDue = () => Boolean(values.get("isSearchDue"));

export const searchIsDone = () => values.change("isSearchDue", () => undefined);
