// The invitation to a table on a phone, and the words for what may be wrong with reaching it.

import { urlOf } from "../core/address.js";
import { closeSheet, closing, openSheet, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { linkView } from "../parts/link.js";
import { listings } from "../storage/tables.js";
import { say } from "../words.js";
import { RELAYS } from "./setup.js";

/** @typedef {"relays" | "leader" | "builds" | "crowded" | "tab"} Cause */

const words = say.relay;
const hostName = (/** @type {string} */ code) => listings.get(code)?.hostName ?? null;

/**
 * @param {string} code
 * @param {() => Promise<void>} [replaceLink] Only the leader can.
 */
export const invitationView = (code, replaceLink) => [
  linkView(`${location.origin}${location.pathname}${urlOf(`/t/${code}`)}`),
  h("p", {}, replaceLink ? words.isTable : words.tableIsThere({ name: hostName(code) })),
  h(
    "p.aside",
    {},
    words.carriedBy({ relays: [...new Set(RELAYS.map(({ url }) => new URL(url).hostname))] }),
  ),
  replaceLink && h("button.link", { onclick: () => confirmNewLink(replaceLink) }, words.replace),
];

function confirmNewLink(/** @type {() => Promise<void>} */ replaceLink) {
  const replace = closing(() => replaceLink().then(() => toast(words.isReplaced)));
  openSheet(words.replace, () => [
    h("p", {}, words.replaceWarning),
    h("button.button.danger", { onclick: replace }, words.replace),
    h("button.button", { onclick: closeSheet }, say.cancel),
  ]);
}

/** @type {(code: string, cause: Cause) => string} */
export const troubleWords = (code, cause) =>
  words.trouble({ trouble: cause, name: hostName(code) });
