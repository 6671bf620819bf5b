// How the page reaches the table service: on the server that sent it, or with no server at all.
// A screen asks the way for whatever differs between the two, and never which one it is.

import { IS_STATIC } from "./address.js";

/** @type {Way} */
export let way;

/** Before the first screen. */
export async function loadWay() {
  ({ way } = await (IS_STATIC ? import("../standalone/way.js") : import("../served/way.js")));
}

/**
 * @typedef {import("./dom.js").Content} Content
 * @typedef {import("../types.js").Snapshot & { heardAt: number, isRemembered?: true }} Heard
 * @typedef {Heard | Exclude<import("../types.js").Told, { type: "table" }>} Message
 * @typedef {{ message: (message: Message) => void, online: (isOnline: boolean) => void }} Listener
 */

/**
 * @typedef {object} Way
 * @property {() => void} start The database is open, and the first screen is next.
 * @property {(path: string, isFirst: boolean) => Promise<void>} arrive A screen is about to be shown.
 * @property {(question: import("../types.js").Question, unwanted?: AbortSignal) => Promise<import("../types.js").ServiceReply | null>} ask Null means that the player needs no telling.
 * @property {(code: string, listener: Listener, isAside: boolean) => Promise<Stay>} connect
 * @property {() => string} whyUnreachable
 * @property {(makeTable: () => void) => void} playWithFriends It makes a table, or says what to do instead.
 * @property {(path: string, site?: string) => void} goToShared Follows an invitation to a table on a phone.
 * @property {(code: string, server?: string) => void} goToServed Opens the table that a server knows by this code.
 * @property {(code: string) => string} whatRemovingDoes
 * @property {() => Promise<() => Content>} keeping Opens the tools for games that only this browser has.
 */

/**
 * A page's stay at one table. Where the table lives is known here, and not to its screen.
 * @typedef {object} Stay
 * @property {(action: import("../types.js").AtTable) => boolean} send Whether it has been sent, or will be.
 * @property {() => void} close
 * @property {() => boolean} canInvite
 * @property {() => Content} invitation
 * @property {() => string | null} link By which another device can reach the table.
 * @property {() => (import("./dom.js").View | null)[] | undefined} [aboutLink] What the menu says of how the table is reached.
 * @property {() => Trouble | null} trouble What keeps the game from going on.
 * @property {() => import("./dom.js").View | null} news A notice that can wait for the table's own.
 */

/**
 * @typedef {object} Trouble
 * @property {string} text
 * @property {boolean} keepsMoves A move that is made meanwhile will be played later.
 * @property {boolean} [takesNames] Someone who has only just come can give a name meanwhile.
 * @property {[label: string, act: () => void]} [remedy]
 */
