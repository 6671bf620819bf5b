// Inviting someone far away through a tunnel, and what everyone is told when it drops.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { linkView } from "../parts/link.js";
import { notice } from "../parts/notice.js";
import { say, woven } from "../words.js";

/** @typedef {import("./stay.js").ServedStay} Stay */

const words = say.far;
/** @type {Record<string, string | undefined>} By Python's name for the system. */
const INSTALLING = {
  darwin: "brew install cloudflared",
  win32: "winget install --id Cloudflare.cloudflared",
};

/** Only a page on the serving computer is told of the tunnel. */
export const farButton = (/** @type {Stay} */ stay) =>
  stay.reach?.tunnel && h("button.button", { onclick: () => showSheet(stay) }, words.invite);

function showSheet(/** @type {Stay} */ stay) {
  stay.learnReach("reach");
  openSheet(words.invite, () => stay.reach?.tunnel && sheetView(stay, stay.reach.tunnel));
}

/** @type {(stay: Stay, tunnel: import("../types.js").TunnelShown) => import("../core/dom.js").Content} */
function sheetView(stay, { status, url, isInstalled, system }) {
  const open = () => stay.learnReach("openTunnel");
  const close = h("button.button", { onclick: () => stay.learnReach("closeTunnel") }, words.close);
  if (status === "opening") return [h("p", { role: "status" }, words.opening), close];
  if (status === "open" && url)
    return [
      h("p", {}, words.link),
      linkView(`${url}/t/${stay.code}`, stay.code),
      h("p", {}, words.isNew),
      close,
    ];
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
          h("button.button", { onclick: () => stay.learnReach("reach") }, words.lookAgain),
        ],
  ];
}

/** For the person at the serving computer. */
export function tunnelNotice(/** @type {Stay} */ stay) {
  if (!stay.tunnelTrouble) return null;
  const dismiss = () => stay.change({ tunnelTrouble: null });
  const reopen = () => {
    dismiss();
    stay.learnReach("openTunnel").then(() => showSheet(stay));
  };
  return notice(words[stay.tunnelTrouble], [words.reopen, reopen], [say.ok, dismiss]);
}

/** At a new address a guest's browser knows nothing, so the seats that are empty are offered. */
export function seatOffer(/** @type {Stay} */ stay) {
  if (!stay.snapshot || !stay.reach?.isFar || stay.isNewcomer) return null;
  const { table, you } = stay.snapshot;
  const empty = [...table.seats, ...table.waiting].filter(({ bot, away }) => !bot && away);
  if (you.host || you.seatIds.length || !empty.length) return null;
  const decline = () => stay.change({ isNewcomer: true });
  /** @type {(seat: (typeof empty)[number]) => [string, () => void]} */
  const claim = (seat) => [
    say.table.claim(seat),
    () => stay.send({ type: "claim", seat: seat.id }),
  ];
  return notice(words.wereYou, ...empty.map(claim), [words.newcomer, decline]);
}
