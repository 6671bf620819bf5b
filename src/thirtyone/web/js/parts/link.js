// A table's link, to scan, send or copy.

import { h } from "../core/dom.js";
import { say } from "../words.js";
import { copy } from "./copying.js";
import { qrCode } from "./qr.js";

const words = say.lobby;

/** @type {(link: string, code?: string) => import("../core/dom.js").View[]} */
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
