// The table service in this very browser or, for a table that a link names, on a friend's phone.

import { currentPath, showLink } from "../core/address.js";
import { showAbove, toast } from "../core/app.js";
import { stayAwakeWhile } from "../core/awake.js";
import { askOver, Connection } from "../core/connection.js";
import { acceptInvitation, isGuestAt, sharedTables } from "../core/invitations.js";
import { callerOf } from "../relay/caller.js";
import { stayAt } from "../relay/guest.js";
import { Hosting } from "../relay/hosting.js";
import { guestRecord, keepingRecords } from "../relay/records.js";
import { canShare } from "../relay/sharing.js";
import { say } from "../words.js";
import { homeScreenNotice } from "./home-screen.js";
import { keepingPanel } from "./keeping.js";
import { keepingLastView, lastViewOf } from "./last-view.js";
import { checkKept, keepOffline, offerUpdate, updateNow } from "./offline.js";
import { Python } from "./python.js";
import { statusView } from "./status.js";

const python = new Python();
const hosting = new Hosting(python, updateNow);
const isAtFriends = () => isGuestAt(currentPath().match(/^\/t\/(\w+)$/)?.[1] ?? "");
let hasAskedToKeep = false;

showAbove(() => !isAtFriends() && statusView(python));
showAbove(() => !python.failure && !python.isAwaited && homeScreenNotice());
stayAwakeWhile(() => hosting.hasGuests);
// By then the big files are in the browser's cache, and need not be fetched twice.
python.started.then(keepOffline);
// A guest needs no Python. The home page starts it with its first question, and My progress if it has any.
if (!isAtFriends() && !["/", "/progress"].includes(currentPath())) python.start();
// The relays are reached while the table's screen is still loading.
if (acceptInvitation(location.hash.slice(1)) && canShare) callerOf(currentPath().slice(3));
// A new link to the table that is on the screen is no change of screen.
addEventListener("hashchange", () =>
  acceptInvitation(location.hash.slice(1)) ? location.reload() : showLink(),
);

function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.();
  hasAskedToKeep = true;
}

/** @type {import("../core/way.js").Way} */
export const way = {
  sharedTables,
  ask(question, unwanted) {
    const isAwaited = !["offer", "judge", "record"].includes(question.type);
    if (isAwaited) askToKeep();
    if (question.type === "record" && isGuestAt(question.code))
      return guestRecord(question.code, question.game);
    return askOver((ear) => python.open(ear, isAwaited), question, unwanted);
  },
  connect(code, listener) {
    const lastView = lastViewOf(code);
    if (lastView) queueMicrotask(() => listener.message(lastView));
    const keeping = keepingLastView(listener);
    if (isGuestAt(code)) return stayAt(code, keepingRecords(code, keeping), updateNow);
    /** A failure of Python has a notice of its own, and no line would mend it. */
    const open = (/** @type {import("../core/connection.js").Ear} */ ear) =>
      python.open({ ...ear, lost: () => python.failure || ear.lost() }, !lastView);
    return new Connection(
      { greeting: { code }, open },
      canShare ? hosting.around(code, keeping) : keeping,
    );
  },
  arrive(path) {
    acceptInvitation(location.hash.slice(1));
    showLink();
    if (path.startsWith("/join/")) toast(say.relay.broken);
    checkKept();
    if (!hosting.hasGuests) offerUpdate();
  },
  hasFriends: canShare,
  elsewhere: document.documentElement.dataset.server,
  keeping: keepingPanel,
};
