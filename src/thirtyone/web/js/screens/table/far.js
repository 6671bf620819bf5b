// Inviting someone far away through a tunnel, and what everyone is told when it drops.

import { openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { notice } from "../../parts/notice.js";
import { say, woven } from "../../words.js";
import { learnReach, serverLinkView } from "./link.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.far;
/** @type {Record<string, string | undefined>} By Python's name for the system. */
const INSTALLING = {
  darwin: "brew install cloudflared",
  win32: "winget install --id Cloudflare.cloudflared",
};

/** Only a page on the serving computer is told of the tunnel. */
export const farButton = (/** @type {Store} */ store) =>
  store.reach?.tunnel && h("button.button", { onclick: () => showSheet(store) }, words.invite);

function showSheet(/** @type {Store} */ store) {
  learnReach(store, "reach");
  openSheet(words.invite, () => store.reach?.tunnel && sheetView(store, store.reach.tunnel));
}

/** @type {(store: Store, tunnel: import("../../types.js").TunnelShown) => import("../../core/dom.js").Content} */
function sheetView(store, { status, url, isInstalled, system }) {
  const open = () => learnReach(store, "openTunnel");
  const close = h(
    "button.button",
    { onclick: () => learnReach(store, "closeTunnel") },
    words.close,
  );
  if (status === "opening") return [h("p", { role: "status" }, words.opening), close];
  if (status === "open" && url)
    return [h("p", {}, words.link), serverLinkView(store, url), h("p", {}, words.isNew), close];
  if (status === "interrupted")
    return [
      h("p", {}, words.interrupted),
      h("button.button", { onclick: open }, words.reopen),
      close,
    ];
  const command = h("code", {}, INSTALLING[system] ?? "pkg.cloudflare.com");
  return [
    h("p", {}, words.warning),
    status === "failed" && h("p.checks", { role: "status" }, words.failed),
    isInstalled
      ? h("button.button.go", { onclick: open }, words.open)
      : [
          h("p.checks", {}, woven(words.missing, { command }, { system })),
          h("button.button", { onclick: () => learnReach(store, "reach") }, words.lookAgain),
        ],
  ];
}

/** For the person at the serving computer. */
export function tunnelNotice(/** @type {Store} */ store) {
  if (!store.tunnelTrouble) return null;
  const dismiss = () => store.change({ tunnelTrouble: null });
  const reopen = () => {
    dismiss();
    learnReach(store, "openTunnel").then(() => showSheet(store));
  };
  return notice(words[store.tunnelTrouble], [words.reopen, reopen], [say.ok, dismiss]);
}

/** At a new address a guest's browser knows nothing, so the seats that are empty are offered. */
export function seatOffer(/** @type {Store} */ store) {
  const empty = store.everyone.filter(({ bot, away }) => !bot && away);
  if (!store.reach?.isFar || store.isPlayer || store.isNewcomer || !empty.length) return null;
  const decline = () => store.change({ isNewcomer: true });
  /** @type {(seat: (typeof empty)[number]) => [string, () => void]} */
  const claim = (seat) => [
    say.table.claim(seat),
    () => store.send({ type: "claim", seat: seat.id }),
  ];
  return notice(words.wereYou, ...empty.map(claim), [words.newcomer, decline]);
}
