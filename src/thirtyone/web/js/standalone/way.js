// The table service, in this very browser.

import { currentPath } from "../core/address.js";
import { showAbove } from "../core/app.js";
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

/** @type {import("../core/way.js").Way} */
export const way = {
  ask(question, unwanted) {
    const isAwaited = question.type !== "offer";
    if (isAwaited && !hasAskedToKeep) navigator.storage?.persist?.();
    hasAskedToKeep ||= isAwaited;
    return new Promise((resolve) => {
      const finish = (/** @type {import("../types.js").ServiceReply | null} */ reply) => {
        channel.close();
        resolve(reply);
      };
      const channel = python.open(finish, isAwaited);
      unwanted?.addEventListener("abort", () => finish(null));
      channel.send(question);
    });
  },
  connect(code, listener) {
    const channel = python.open((reply) => {
      if (reply) listener.message(/** @type {any} */ ({ ...reply, heardAt: Date.now() }));
    }, true);
    channel.send({ type: "enter", code });
    return channel;
  },
  arrive() {
    checkKept();
    offerUpdate();
  },
  elsewhere: document.documentElement.dataset.server,
  keeping: keepingPanel,
};
