// The table screen: one connection, one store and one queue.

import { ask, whyUnreachable } from "../../core/api.js";
import { isSheetOpen, navigate, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { announce, hush } from "../../core/speech.js";
import { stayAt } from "../../core/stay.js";
import { codeForm } from "../../parts/code.js";
import { frame, panel } from "../../parts/frame.js";
import { languageSelect } from "../../parts/language.js";
import { listings, removeTable } from "../../storage/tables.js";
import { say, tell } from "../../words.js";
import { bigScreenBanner } from "./big-screen.js";
import { coverView } from "./cover.js";
import { finaleView } from "./finale.js";
import { joinForm } from "./joining.js";
import { keepFocus, pressShortcut } from "./keyboard.js";
import { focusAfterJoining, lobbyView } from "./lobby.js";
import { noticeView, patienceView, tellNews } from "./notices.js";
import { playView } from "./play.js";
import { Queue } from "./queue.js";
import { placeReactions, reactionsView, showReaction } from "./reactions.js";
import { revealView } from "./reveal.js";
import { dropLateDoubt } from "./slips.js";
import { Store } from "./store.js";
import { startClock } from "./timer.js";

/**
 * @param {string} typedCode
 * @returns {import("../../core/app.js").Screen}
 */
export function open(typedCode) {
  const code = typedCode.toUpperCase();
  const store = new Store(code);
  const queue = new Queue(store);
  let knowsBots = false;
  const left = new AbortController();
  /** @type {import("../../core/way.js").Listener} */
  const listener = {
    online(isOnline) {
      if (store.isOnline === isOnline) return;
      knowsBots = false;
      store.change({ isOnline, seen: -1, choices: new Map() });
    },
    message(message) {
      if (message.type === "table") {
        if (store.snapshot) tellNews(store, message);
        queue.push(message);
        if (message.you.host && !knowsBots) {
          knowsBots = true;
          ask({ type: "offer" }).then((offers) =>
            store.change({ bots: offers?.bots ?? store.bots }),
          );
        }
        if (store.departure?.once(message))
          depart(store.departure.to, message.you.hasPlace && !message.table.isAlone);
      } else if (message.type === "hint") {
        store.change({ advice: message });
        announce(tell(message.reason));
      } else if (message.type === "reacted") showReaction(store, message);
      else if (message.type !== "refused") return;
      else if (message.final) store.change({ failure: tell(message.why) });
      else store.refuse(tell(message.why));
    },
  };
  /** A phone that runs the table goes on doing so, until another can. @type {(to: string, isNeeded: boolean) => Promise<void>} */
  async function depart(to, isNeeded) {
    left.abort();
    if (!isNeeded) await removeTable(code);
    navigate(to);
  }
  const unanswered = listings.get(code)?.join;
  stayAt(code, listener, { until: left.signal }).then(
    (stay) => {
      store.change({ stay });
      if (unanswered) store.join(unanswered);
    },
    () => store.change({ failure: whyUnreachable() }),
  );
  const press = (/** @type {KeyboardEvent} */ event) => pressShortcut(store, event);
  addEventListener("keydown", press);
  const clock = setInterval(() => store.deadline && redraw(), 500);
  const next = () => {
    if (store.lesson) hush();
    if (store.game.winner === null || store.phase === "finale") store.answer("next");
    queue.hurry();
  };
  const isShown = () => Boolean(store.snapshot) && !store.failure;
  return {
    view: () => [
      mainView(store, next),
      isShown() && [patienceView(store), ...reactionsView(store)],
    ],
    notice: () => isShown() && [store.isBigScreen && bigScreenBanner(store), noticeView(store)],
    title: () =>
      isShown() && (store.isMyTurn ? say.table.yourTurn : !store.table.game && say.lobby.title),
    audience: () => (store.snapshot ? store.audience : {}),
    drawn() {
      if (!isSheetOpen()) store.choices.clear();
      if (!store.snapshot) return;
      dropLateDoubt(store);
      focusAfterJoining(store);
      keepFocus();
      startClock(store);
      placeReactions();
    },
    isInPlay: () => isShown() && (store.isPlayer || store.isBigScreen),
    close() {
      left.abort();
      queue.stop();
      clearInterval(clock);
      removeEventListener("keydown", press);
    },
  };
}

/**
 * @param {Store} store
 * @param {() => void} next
 */
function mainView(store, next) {
  const trouble = store.stay?.trouble();
  if (!store.failure && !store.snapshot && trouble) return waitingView(store, trouble);
  if (store.failure || !store.snapshot) {
    return h(
      "main.waiting",
      {},
      h("h1", {}, store.failure || say.table.connecting),
      store.failure && codeForm(),
      (store.failure || !store.isOnline) &&
        h("button.button", { onclick: () => navigate("/") }, say.menu.leave),
    );
  }
  if (!store.table.game) return lobbyView(store);
  const isRevealing = store.isLookingBack || store.phase === "reveal" || store.phase === "paid";
  if (store.reveal && isRevealing) return revealView(store, store.reveal, next);
  if (store.isCovered) return coverView(store);
  return store.phase === "finale" ? finaleView(store, next) : playView(store);
}

/** @type {(store: Store, trouble: import("../../core/way.js").Trouble) => import("../../core/dom.js").View} */
function waitingView(store, { text, takesNames, remedy }) {
  const words = say.table;
  return frame(
    { title: say.title, kind: { lobby: true } },
    panel(
      say.lobby.title,
      h("p", { role: "status" }, text),
      remedy && h("button.button.go", { onclick: remedy[1] }, remedy[0]),
      takesNames && [
        h("p", {}, store.joining ? words.willBeSeated(store.joining) : words.nameMeanwhile),
        joinForm(store),
      ],
      languageSelect(),
    ),
  );
}
