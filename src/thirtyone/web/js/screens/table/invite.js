// The table's link. None is offered unless another device can reach it.

import { answerOf, ask } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { way } from "../../core/way.js";
import { copy } from "../../parts/copying.js";
import { say, woven } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.lobby;
const WORRY_AFTER_MS = 20_000;

/** @param {Store} store */
export function inviteView(store) {
  const { reach: server, table } = store;
  if (!server) return null;
  if (!server.sharedUrl) {
    return [
      h("p", {}, words.closed),
      server.canOpen
        ? h("button.button", { onclick: () => learnReach(store, "openToHome") }, words.open)
        : h("p", {}, woven(words.howToOpen, { command: h("code", {}, "thirtyone serve --lan") })),
    ];
  }
  const link = `${server.sharedUrl}/t/${table.code}`;
  const checks = server.isPublic
    ? [words.checkPublic]
    : [words.checkNetwork, words.checkFirewall, words.checkVpn];
  return [
    h(
      "div.invite",
      {},
      h("img", { src: `/t/${table.code}/qr.svg`, alt: words.qr }),
      h(
        "div",
        {},
        h("p", {}, words.scan),
        h("p.code", {}, h("small", {}, words.code), " ", table.code),
        h("button.button", { onclick: () => copy(link, words.copied) }, words.copy),
      ),
    ),
    h("p.address", {}, link),
    !store.hasCompany &&
      store.hasWaitedLong &&
      h(
        "div.checks",
        {},
        h("b", {}, words.nobodyCame),
        h(
          "ul",
          {},
          checks.map((check) => h("li", {}, check)),
        ),
      ),
  ];
}

/** Learn where the server can be reached, and which bots it has. */
export async function askServer(/** @type {Store} */ store) {
  learnReach(store, "reach");
  store.bots = (await ask({ type: "offer" }))?.bots ?? store.bots;
  redraw();
}

/**
 * @param {Store} store
 * @param {keyof NonNullable<typeof way.server>} question
 */
async function learnReach(store, question) {
  if (!way.server) return;
  store.reach = (await answerOf(way.server[question]())) ?? store.reach;
  redraw();
  if (!store.reach?.sharedUrl) return;
  setTimeout(() => {
    store.hasWaitedLong = true;
    redraw();
  }, WORRY_AFTER_MS);
}
