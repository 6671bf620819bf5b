// How the page reaches the table service.

import { IS_STATIC } from "./address.js";

/** @type {Way} */
export let way;

/** Before the first screen. */
export async function loadWay() {
  ({ way } = await (IS_STATIC ? import("../standalone/way.js") : import("../served/way.js")));
}

/**
 * @typedef {import("../types.js").Snapshot & { heardAt: number, isRemembered?: true }} Heard
 * @typedef {Heard | Exclude<import("../types.js").Told, { type: "table" }> | import("../relay/sharing.js").Sharing} Message
 * @typedef {{ message: (message: Message) => void, online: (isOnline: boolean) => void }} Listener
 * @typedef {Promise<import("../types.js").Reach | import("../types.js").Refused | null>} Reaching
 */

/**
 * @typedef {object} Way An answer of null means that the player needs no telling.
 * @property {(question: import("../types.js").Question, unwanted?: AbortSignal) => Promise<import("../types.js").ServiceReply | null>} ask
 * @property {(code: string, listener: Listener) => import("./connection.js").Connection} connect
 * @property {(path: string, isFirst: boolean) => void} arrive A screen is about to be shown.
 * @property {Record<"reach" | "openToHome" | "openTunnel" | "closeTunnel", () => Reaching>} [server] The one that sent the page.
 * @property {boolean} hasFriends Whether anyone else can come to a table that is made here.
 * @property {typeof import("./invitations.js").sharedTables} [sharedTables] Those with friends on other phones.
 * @property {string} [elsewhere] The address of a server for friends, where this page has none.
 * @property {() => import("./dom.js").Content} [keeping] Tools for the games that only this browser has.
 */
