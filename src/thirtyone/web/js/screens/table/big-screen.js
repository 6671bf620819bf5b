// A television or tablet that only watches. It has no seat, so it is sent no hidden card.

import { closeSheet, isSheetOpen, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { prefs, remember } from "../../core/prefs.js";
import { face } from "../../parts/art.js";
import { panel } from "../../parts/frame.js";
import { qrCode } from "../../parts/qr.js";
import { say, tell } from "../../words.js";
import { winnerWords } from "./telling.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.bigScreen;

/** @type {(store: Store, look?: string) => import("../../core/dom.js").View | false} */
export function bigScreenButton(store, look = "button") {
  const onclick = () => {
    remember({ bigScreenAt: prefs.bigScreenAt === store.code ? "" : store.code });
    if (isSheetOpen()) closeSheet();
    redraw();
  };
  const isOffered = !store.you.seatIds.length && !store.table.isAlone;
  return isOffered && h(`button.${look}`, { onclick }, store.isBigScreen ? words.stop : words.use);
}

/** It stands above every screen of the table, large enough to be read across a room. */
export function bigScreenBanner(/** @type {Store} */ store) {
  const { game, seats } = store.table;
  const link = store.stay?.link();
  const seat = store.phase === "finale" ? seats[game?.winner ?? -1] : store.mover;
  return h(
    "aside.big-screen",
    { "aria-label": words.title },
    seat && face(seat.face),
    h("p", {}, headline(store) || (link ? words.scan : say.title)),
    link && qrCode(link, say.lobby.qr),
  );
}

function headline(/** @type {Store} */ store) {
  const { game } = store.table;
  if (!game) return null;
  if (store.mover)
    return (game.knocker === null ? say.table.turnOf : say.table.lastTurnOf)(store.mover);
  const isTold = store.reveal && store.phase === "paid" && tell(store.reveal.verdict.headline);
  return store.phase === "finale" ? winnerWords(store) : isTold || say.table.handsUp;
}

export const bigStandings = (/** @type {Store} */ store) =>
  store.isBigScreen &&
  store.table.games > 0 &&
  panel(say.standings.title, store.standings.view(store, true));
