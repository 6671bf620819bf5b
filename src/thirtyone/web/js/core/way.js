// How the page reaches the table service. `make site` points this at the standalone way instead.

export { way } from "../served/way.js";

/**
 * @typedef {import("../types.js").Snapshot & { heardAt: number }} Heard
 * @typedef {Heard | import("../types.js").Advice | import("../types.js").Reacted | import("../types.js").Reach | import("../types.js").Refused} Message
 * @typedef {{ message: (message: Message) => void, online: (isOnline: boolean) => void }} Listener
 * @typedef {Promise<import("../types.js").Reach | import("../types.js").Refused | null>} Reaching
 */

/**
 * @typedef {object} Connection A stay at one table.
 * @property {(action: import("../types.js").AtTable) => boolean} send Whether it has been sent, or will be.
 * @property {() => void} close
 */

/**
 * @typedef {object} Way An answer of null means that the player needs no telling.
 * @property {(question: import("../types.js").Question, unwanted?: AbortSignal) => Promise<import("../types.js").ServiceReply | null>} ask
 * @property {(code: string, listener: Listener) => Connection} connect
 * @property {(path: string, isFirst: boolean) => void} arrive A screen is about to be shown.
 * @property {Record<"reach" | "openToHome" | "openTunnel" | "closeTunnel", () => Reaching>} [server] Without one, no friend can come.
 * @property {string} [elsewhere] The address of a server for friends, where this page has none.
 * @property {() => import("./dom.js").Content} [keeping] Tools for the games that only this browser has.
 */
