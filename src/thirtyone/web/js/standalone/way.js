// The table service, in this very browser.

import { currentPath } from "../core/address.js";
import { showAbove } from "../core/app.js";
import { askOver, Connection } from "../core/connection.js";
import { homeScreenNotice } from "./home-screen.js";
import { keepingPanel } from "./keeping.js";
import { checkKept, keepOffline, offerUpdate } from "./offline.js";
import { Python } from "./python.js";
import { statusView } from "./status.js";

const python = new Python();
showAbove(() => statusView(python));
showAbove(() => !python.failure && !python.isAwaited && homeScreenNotice());
// By then the big files are in the browser's cache, and need not be fetched twice.
python.started.then(keepOffline);
// The home page starts it only once it is itself on the screen, with its first question.
if (currentPath() !== "/") python.start();
let hasAskedToKeep = false;

/** A failure of Python has a notice of its own, and no line would mend it. */
const openStay = (/** @type {import("../core/connection.js").Ear} */ ear) =>
  python.open({ ...ear, lost: () => python.failure || ear.lost() }, true);

/** @type {import("../core/way.js").Way} */
export const way = {
  ask(question, unwanted) {
    const isAwaited = question.type !== "offer";
    if (isAwaited && !hasAskedToKeep) navigator.storage?.persist?.();
    hasAskedToKeep ||= isAwaited;
    return askOver((ear) => python.open(ear, isAwaited), question, unwanted);
  },
  connect: (code, listener) => new Connection({ greeting: { code }, open: openStay }, listener),
  arrive() {
    checkKept();
    offerUpdate();
  },
  elsewhere: document.documentElement.dataset.server,
  keeping: keepingPanel,
};
