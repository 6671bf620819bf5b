// The tables that this browser can go back to, or whose games it has yet to see the end of.

import { commit, Mirror } from "./mirror.js";

/**
 * @typedef {Pick<import("../types.js").SeatShown, "id" | "name" | "face" | "isChild">} OwnSeat
 * @typedef {object} Listing
 * @property {string} code
 * @property {number} at When it was last open.
 * @property {"friends" | "alone" | "lesson"} [kind] Sharing one device counts as alone.
 * @property {"lobby" | "playing" | "finished" | "unreached"} [doing]
 * @property {boolean} [canGoOn] This browser has a place there, and there is something to go back for.
 * @property {string[]} [people] The others who have a seat, without the bots.
 * @property {string | null} [hostName]
 * @property {OwnSeat[]} [seats]
 * @property {number} [games] The latest one's number.
 * @property {number} [settled] Up to this number, its games are listed for good, or are others'.
 * @property {import("../types.js").JoinRequest} [join] It was asked for while the table was out of reach.
 * @property {boolean} [isBehind] The table service knows more, and is to be asked.
 * @property {boolean} [isMissing] It was asked, and knew of no such table.
 */

/** @type {Mirror<Listing>} */
export const listings = new Mirror("listings");

/** The one that was open last comes first. */
export const allListings = () => listings.all().sort((one, other) => other.at - one.at);

/** The lesson is no game, and has a button of its own. */
export const openTables = () =>
  allListings().filter(({ canGoOn, kind }) => canGoOn && kind !== "lesson");

export const lessonInProgress = () =>
  allListings().find(({ canGoOn, kind }) => canGoOn && kind === "lesson");

/** @type {(code: string, join: Listing["join"]) => Promise<void>} */
export const keepJoin = (code, join) =>
  commit(
    listings.change(code, (known) => ({
      code,
      at: Date.now(),
      kind: "friends",
      doing: "unreached",
      ...known,
      canGoOn: true,
      join,
    })),
  );

/** Its games stay, and so do its keys: its link still leads back to it. */
export const removeTable = (/** @type {string} */ code) =>
  commit(listings.change(code, () => undefined));
