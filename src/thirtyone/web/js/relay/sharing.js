// What a screen is told of how a table is shared.

import { urlOf } from "../core/address.js";
import { prefs } from "../core/prefs.js";
import { RELAYS } from "./relays.js";

/**
 * @typedef {"relays" | "host" | "editions" | "crowded" | "tab" | null} Trouble
 * @typedef {object} Sharing
 * @property {"sharing"} type
 * @property {string} link
 * @property {string[]} relays Their names.
 * @property {Trouble} trouble
 * @property {string | null} hostName
 * @property {{ replaceLink: () => void, takeOver: () => void }} [host] If this page is the table.
 */

/** WebCrypto is offered only over HTTPS, and on loopback. */
export const canShare = RELAYS.length > 0 && isSecureContext;

/** @type {(code: string, trouble: Trouble) => Sharing} */
export const sharingOf = (code, trouble) => ({
  type: "sharing",
  link: `${location.origin}${location.pathname}${urlOf(`/t/${code}`)}`,
  relays: [...new Set(RELAYS.map(({ url }) => new URL(url).hostname))],
  trouble,
  hostName: prefs.shared[code].host ?? null,
});
