// Inviting the others. No link is offered unless another device can reach it.

import { h } from "../../core/dom.js";
import { say, woven } from "../../words.js";
import { farButton } from "./far.js";
import { learnReach, serverLinkView } from "./link.js";
import { sharedInvitation } from "./sharing.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.lobby;

/** @param {Store} store */
export function inviteView(store) {
  const { reach, sharing } = store;
  if (sharing) return sharedInvitation(sharing);
  if (!reach) return null;
  return [
    reach.sharedUrl ? serverLinkView(store, reach.sharedUrl) : h("p", {}, words.closed),
    reach.sharedUrl && !store.hasCompany && store.hasWaitedLong && checks(reach.isPublic),
    reach.canOpen
      ? h("button.button", { onclick: () => learnReach(store, "openToHome") }, words.open)
      : !reach.sharedUrl &&
        h("p", {}, woven(words.howToOpen, { command: h("code", {}, "thirtyone serve --lan") })),
    farButton(store),
  ];
}

const checks = (/** @type {boolean} */ isPublic) =>
  h(
    "div.checks",
    {},
    h("b", {}, words.nobodyCame),
    h(
      "ul",
      {},
      (isPublic
        ? [words.checkPublic]
        : [words.checkNetwork, words.checkFirewall, words.checkVpn]
      ).map((check) => h("li", {}, check)),
    ),
  );
