// A table that is on its host's phone: the invitation, and what is being waited for.

import { closeSheet, closing, openSheet, toast } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { notice } from "../../parts/notice.js";
import { say } from "../../words.js";
import { linkView } from "./link.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("../../relay/sharing.js").Sharing} Sharing
 */

const words = say.relay;

/** @param {Sharing} sharing */
export const sharedInvitation = ({ link, relays, host, hostName }) => [
  linkView(link),
  h("p", {}, host ? words.isTable : words.tableIsThere({ name: hostName })),
  h("p.aside", {}, words.carriedBy({ relays })),
  host && h("button.link", { onclick: () => confirmNewLink(host.replaceLink) }, words.replace),
];

function confirmNewLink(/** @type {() => void} */ replaceLink) {
  const replace = closing(() => {
    replaceLink();
    toast(words.isReplaced);
  });
  openSheet(words.replace, () => [
    h("p", {}, words.replaceWarning),
    h("button.button.danger", { onclick: replace }, words.replace),
    h("button.button", { onclick: closeSheet }, say.cancel),
  ]);
}

export const troubleWords = (/** @type {Sharing} */ { trouble, hostName }) =>
  words.trouble({ trouble, name: hostName });

export function troubleNotice(/** @type {Store} */ { sharing, waitingMove }) {
  if (!sharing?.trouble) return null;
  const { trouble, host } = sharing;
  const text = [troubleWords(sharing), waitingMove && !host && words.moveIsKept];
  return notice(
    text.filter(Boolean).join(" "),
    ...(trouble === "tab" && host
      ? [/** @type {[string, () => void]} */ ([words.useThisTab, host.takeOver])]
      : []),
  );
}
