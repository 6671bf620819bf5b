// What the menu says of a table on a phone: where it runs, and how its link is replaced.

import { closeSheet, closing, openSheet, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { say } from "../words.js";
import { RELAYS } from "./setup.js";

const words = say.relay;

/**
 * @param {string | null} name Of the player whose phone runs the table.
 * @param {(() => Promise<void>) | null} replaceLink Only the leader can.
 */
export const aboutLinkView = (name, replaceLink) => [
  h("h3", {}, words.about),
  h("p", {}, replaceLink ? words.isTable : words.tableIsThere({ name })),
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
