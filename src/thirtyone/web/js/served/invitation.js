// Inviting the others to a table on the server. No link is offered unless another device can reach it.

import { h } from "../core/dom.js";
import { linkView } from "../parts/link.js";
import { say, woven } from "../words.js";
import { farButton } from "./far.js";

const words = say.lobby;

/** @param {import("./stay.js").ServedStay} stay */
export function invitationView(stay) {
  const { reach, code, snapshot } = stay;
  if (!reach || !snapshot) return null;
  const { table, you } = snapshot;
  const link = stay.link();
  const hasCompany = [...table.seats, ...table.waiting].some(
    ({ id, bot }) => !bot && !you.seatIds.includes(id),
  );
  return [
    link ? linkView(link, code) : h("p", {}, words.closed),
    reach.sharedUrl && !hasCompany && stay.hasWaitedLong && checks(reach.isPublic),
    reach.canOpen
      ? h("button.button", { onclick: () => stay.learnReach("openToHome") }, words.open)
      : !reach.sharedUrl &&
        h("p", {}, woven(words.howToOpen, { command: h("code", {}, "thirtyone serve --lan") })),
    farButton(stay),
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
