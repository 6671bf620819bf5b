// A table's link, and where the server can be reached.

import { answerOf } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { way } from "../../core/way.js";
import { copy } from "../../parts/copying.js";
import { qrCode } from "../../parts/qr.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.lobby;
const WORRY_AFTER_MS = 20_000;

/** @type {(link: string, code?: string) => import("../../core/dom.js").View[]} */
export function linkView(link, code) {
  // Closing the system's sheet without choosing counts as a failure.
  const share = () => navigator.share?.({ text: words.invitation, url: link }).catch(() => {});
  return [
    h(
      "div.invite",
      {},
      qrCode(link, words.qr),
      h(
        "div",
        {},
        h("p", {}, words.scan),
        code && h("p.code", {}, h("small", {}, words.code), " ", code),
        "share" in navigator && h("button.button.go", { onclick: share }, words.send),
        h("button.button", { onclick: () => copy(link, words.copied) }, words.copy),
      ),
    ),
    h("p.address", { class: { long: !code } }, link),
  ];
}

/** @type {(store: Store, address: string) => import("../../core/dom.js").View[]} */
export const serverLinkView = ({ table }, address) =>
  linkView(`${address}/t/${table.code}`, table.code);

/** @type {(store: Store, question: keyof NonNullable<typeof way.server>) => Promise<void>} */
export async function learnReach(store, question) {
  const before = store.reach;
  const reach = way.server && (await answerOf(way.server[question]()));
  // What the socket has brought in the meantime is newer.
  if (reach && store.reach === before) noteReach(store, reach);
}

/** @type {(store: Store, reach: import("../../types.js").Reach) => void} */
export function noteReach(store, reach) {
  const [before, status] = [store.reach?.tunnel, reach.tunnel?.status];
  // A server that has started again knows nothing of the tunnel that it had.
  const isDropped = status === "dropped" || (status === "unused" && before?.url);
  if (status !== before?.status)
    store.tunnelTrouble = isDropped ? "dropped" : status === "interrupted" ? status : null;
  store.change({ reach });
  if (reach.sharedUrl) setTimeout(() => store.change({ hasWaitedLong: true }), WORRY_AFTER_MS);
}
