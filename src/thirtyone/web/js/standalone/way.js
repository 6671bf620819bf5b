// The table service in this very browser or, for a table that a link names, on a friend's phone.

import { currentPath, pathInHash, showLink, shown } from "../core/address.js";
import { navigate, openSheet, showAbove, toast } from "../core/app.js";
import { askOver } from "../core/connection.js";
import { h } from "../core/dom.js";
import { loadModule, loadQuietly } from "../core/modules.js";
import { acceptInvitation } from "../relay/invitations.js";
import { canShare } from "../relay/setup.js";
import { isOwnTable, roleAt } from "../storage/keys.js";
import { watchMirrors } from "../storage/mirror.js";
import { resultsAt } from "../storage/results.js";
import { listings, openTables } from "../storage/tables.js";
import { say, woven } from "../words.js";
import { homeScreenNotice } from "./home-screen.js";
import { readTable } from "./kept-tables.js";
import { keepingLastView, lastViewOf } from "./last-view.js";
import { checkKept, keepOffline, offerUpdate } from "./offline.js";
import { python } from "./python.js";
import { statusView } from "./status.js";
import { OwnStay } from "./stay.js";

/** The address of a server for friends, if the site was built with one. */
const SERVER = document.documentElement.dataset.server;
const UNAWAITED = ["offer", "judge", "record", "survey", "results", "findtables"];

// Most visits need none of the relays' code.
const loadShared = () => import("../relay/index.js");
const isAtFriends = () => roleAt(currentPath().match(/^\/t\/(\w+)$/)?.[1] ?? "") === "guest";
let hasAskedToKeep = false;

function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.();
  hasAskedToKeep = true;
}

/** Answer for every table that this phone runs, on whatever screen. */
function leadOwnTables() {
  if (canShare && openTables().some(({ code }) => roleAt(code) === "leader"))
    loadQuietly(loadShared);
}

const explainHosting = () =>
  openSheet(say.front.friends, () => [
    h("p", {}, woven(say.front.howToHost, { command: h("code", {}, "thirtyone serve --lan") })),
    h("p", {}, say.front.thenScan),
    h("button.button", { onclick: () => navigate("/pass") }, say.front.passInstead),
  ]);

/** @type {import("../core/way.js").Way} */
export const way = {
  start() {
    showAbove(() => (!isAtFriends() || python.isAwaited) && statusView(python));
    showAbove(() => !python.failure && !python.isAwaited && homeScreenNotice());
    // By then the big files are in the browser's cache, and need not be fetched twice.
    python.started.then(keepOffline);
    watchMirrors(leadOwnTables);
    leadOwnTables();
    // A new link to the table that is on the screen is no change of screen.
    addEventListener("hashchange", async () => {
      if (currentPath() !== shown.path) return;
      if (await acceptInvitation(pathInHash())) location.reload();
      else showLink();
    });
  },
  async arrive(path, isFirst) {
    await acceptInvitation(pathInHash());
    showLink();
    if (path.startsWith("/join/")) toast(say.relay.broken);
    // A guest can play without Python, and reaches the relays while the table's screen is still loading.
    // The home page starts Python with its first question, and My progress if it has any.
    if (isAtFriends()) loadQuietly(loadShared).then((shared) => shared?.sharingOf(path.slice(3)));
    else if (isFirst && !["/", "/progress"].includes(path)) python.start();
    checkKept();
    if (!python.hasGuests) offerUpdate();
  },
  async ask(question, unwanted) {
    const isAwaited = !UNAWAITED.includes(question.type);
    if (isAwaited) askToKeep();
    // A new table is shown next, so its screen can load while Python is still starting.
    if (question.type === "tables") loadQuietly(() => import("../screens/table/index.js"));
    // Only someone with a seat is given a shared table's results to keep.
    const isWatcher = (/** @type {string} */ code) =>
      roleAt(code) === "guest" && !listings.get(code)?.seats?.length;
    if (question.type === "results" && !isWatcher(question.code))
      return { type: "resultsfound", results: await resultsAt(question.code) };
    if (
      "code" in question &&
      !(isOwnTable(question.code) && (await readTable(question.code).catch(() => true)))
    )
      return (await loadShared()).askShared(question);
    return askOver((ear) => python.open(ear, isAwaited), question, unwanted);
  },
  async connect(code, listener, isAside) {
    const isShared = canShare ? roleAt(code) : !isOwnTable(code);
    const Stay = isShared ? (await loadModule(loadShared)).SharedStay : OwnStay;
    if (isAside) return new Stay(code, listener, { isAside, isAwaited: false });
    const lastView = await lastViewOf(code);
    if (lastView) listener.message(lastView);
    return new Stay(code, keepingLastView(listener), { isAside, isAwaited: !lastView });
  },
  whyUnreachable: () => say.standalone.failed({ failure: "download" }),
  playWithFriends(makeTable) {
    if (canShare) makeTable();
    else if (SERVER) location.assign(`${SERVER}/friends`);
    else explainHosting();
  },
  // The app on an iPhone's home screen must open it itself, since a link would go to Safari.
  goToShared: (path) => navigate(path),
  goToServed(code, server = SERVER) {
    if (server) location.assign(`${server}/t/${code}`);
    else toast(say.front.needsLink);
  },
  whatRemovingDoes: (code) => say.tables.removing({ role: roleAt(code) ?? "guest" }),
  keeping: async () => (await import("./keeping.js")).keepingPanel(),
};
