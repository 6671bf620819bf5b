// The one thing, apart from the cards, that needs your attention.

import { closeSheet, toast } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { claimNotice } from "../../parts/claim.js";
import { notice } from "../../parts/notice.js";
import { say } from "../../words.js";

const words = say.table;

/** @typedef {import("./store.js").Store} Store */

/** @param {Store} store */
export function noticeView(store) {
  const trouble = store.stay?.trouble();
  if (trouble) {
    const isMoveKept = store.waitingMove && trouble.keepsMoves;
    return notice(
      isMoveKept ? `${trouble.text} ${words.moveIsKept}` : trouble.text,
      trouble.remedy ?? false,
    );
  }
  const claim = claimNotice(store, (request) => store.send(request));
  if (claim) return claim;
  if (store.you.note) return noteView(store, store.you.note);
  const news = store.stay?.news();
  if (news) return news;
  if (store.table.isAlone && !store.isPlayer) {
    const resume = () =>
      store.send({ type: "claim", seat: store.everyone.filter(({ bot }) => !bot)[0].id });
    if (store.everyone.some(({ away }) => away))
      return notice(words.isYours, [words.takeSeat, resume]);
  }
  const stoodIn = store.ownSeats.find(({ standIn }) => standIn);
  if (stoodIn && !store.you.awaitsDeal) {
    const back = () => store.send({ type: "back" });
    return notice(stoodIn.isLeaving ? words.hasLeft : words.standingIn, [words.back, back]);
  }
  return null;
}

/** It takes the place of your buttons, which are idle then. */
export function patienceView(/** @type {Store} */ store) {
  const { mover } = store;
  if (noticeView(store)) return null;
  if (mover?.missed && !mover.standIn && store.isPlayer && !store.isMyTurn) {
    return h(
      "div.patient",
      {},
      notice(words.missed(mover), [
        words.seatStandIn,
        () => store.send({ type: "standin", seat: mover.id }),
      ]),
    );
  }
  return null;
}

/**
 * @param {Store} store
 * @param {import("../../types.js").NoteShown} note
 */
function noteView(store, { kind, by, names }) {
  const undo = kind === "seat-given" ? words.takeBack : kind === "you-removed" && say.score.undo;
  return notice(
    words.note({ kind, by, name: names[0] ?? null }),
    undo ? [undo, () => store.send({ type: "undo" })] : false,
    [say.ok, () => store.send({ type: "dismiss" })],
  );
}

/**
 * Mention what has changed that the table itself doesn't show.
 * @param {Store} store
 * @param {import("../../types.js").Snapshot} next
 */
export function tellNews(store, next) {
  // Whoever has just sent the link may still have it open, over the question.
  if (next.you.claims.length > store.you.claims.length) closeSheet();
  const news = next.you.seatIds.length > store.you.seatIds.length ? "" : newsIn(next, store);
  if (news !== null) toast(news);
}

/** @type {(next: import("../../types.js").Snapshot, store: Store) => string | null} */
function newsIn({ table, you }, store) {
  const before = new Map(store.everyone.map((seat) => [seat.id, seat]));
  const others = [...table.seats, ...table.waiting].filter(({ id }) => !you.seatIds.includes(id));
  const isNewGame = table.game && table.game.number !== store.table.game?.number;
  const leftOut = isNewGame ? others.filter((seat) => table.waiting.includes(seat)) : [];
  const latecomer = table.waiting.find(({ id }) => !before.has(id));
  const leaver = others.find(({ id, isLeaving }) => isLeaving && !before.get(id)?.isLeaving);
  const renamed = others.find(({ id, name }) => (before.get(id)?.name ?? name) !== name);
  if (table.settings.hints !== store.table.settings.hints)
    return table.settings.hints ? say.coach.hintsOn : say.coach.hintsOff;
  if (leftOut.length) return words.leftOut({ players: leftOut.map(({ name }) => name) });
  if (latecomer) return words.latecomer(latecomer);
  if (you.host && !store.you.host) return table.game ? words.hosting : words.hostingLobby;
  if (leaver) return words.whoLeft(leaver);
  if (renamed) return words.renamed({ ...renamed, before: before.get(renamed.id)?.name });
  const isSurprised = isNewGame && store.table.game && !store.you.ready && store.hasCompany;
  return isSurprised && you.lastGame ? words.newGame : null;
}
