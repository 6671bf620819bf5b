// The one thing, apart from the cards, that needs your attention.

import { closeSheet, toast } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { notice } from "../../parts/notice.js";
import { say } from "../../words.js";
import { seatOffer, tunnelNotice } from "./far.js";

const words = say.table;

/** @typedef {import("./store.js").Store} Store */

/** @param {Store} store */
export function noticeView(store) {
  if (!store.isOnline) return notice(store.reach?.isFar ? say.far.cutOff : words.reconnecting);
  const { mover } = store;
  const [claim] = store.you.claims;
  if (claim) return claimView(store, claim);
  if (store.you.note) return noteView(store, store.you.note);
  const far = tunnelNotice(store) ?? seatOffer(store);
  if (far) return far;
  if (store.table.isOnePersons && store.table.game && !store.isPlayer) {
    const resume = () =>
      store.send({ type: "claim", seat: store.everyone.filter(({ bot }) => !bot)[0].id });
    if (store.everyone.some(({ away }) => away))
      return notice(words.isYours, [words.takeSeat, resume]);
  }
  if (store.table.seats.some((seat, place) => seat.standIn && store.isMine(place))) {
    return notice(words.standingIn, [words.back, () => store.send({ type: "back" })]);
  }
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
 * @param {import("../../types.js").ClaimShown} claim
 */
function claimView(store, { seat, ticket, isMine, judges }) {
  // Both screens show it, so that a yes goes to the right browser.
  const number = 100 + (ticket % 900);
  if (isMine) {
    const others = store.everyone.filter(({ id, bot }) => !bot && id !== seat);
    const text = judges.length
      ? words.claimWait({ players: judges.filter(Boolean), number })
      : words.claimUnheard({ players: others.map(({ name }) => name) });
    return notice(text, [say.cancel, () => store.send({ type: "unclaim" })]);
  }
  const answer = (/** @type {boolean} */ yes) => () =>
    store.send({ type: "approve", seat, ticket, yes });
  const name = store.everyone.find(({ id }) => id === seat)?.name;
  return notice(
    store.you.seatIds.includes(seat)
      ? words.claimOwn({ number })
      : words.claimAsk({ name, number }),
    [words.claimYes, answer(true)],
    [words.claimNo, answer(false)],
  );
}

/**
 * @param {Store} store
 * @param {import("../../types.js").NoteShown} note
 */
function noteView(store, { kind, by, names }) {
  const undo = kind === "seat-given" ? words.takeBack : kind === "you-removed" && say.score.undo;
  return notice(
    words.note({ kind, by, name: names[0] }),
    undo ? [undo, () => store.send({ type: "undo" })] : false,
    [say.ok, () => store.send({ type: "dismiss" })],
  );
}

/**
 * Mention what has changed that the table itself doesn't show.
 * @param {Store} store
 * @param {import("../../types.js").Snapshot} next
 */
export function tellNews(store, { table, you }) {
  const latecomer = table.waiting.find(
    ({ id }) => !store.table.waiting.some((seat) => seat.id === id),
  );
  // Whoever has just sent the link may still have it open, over the question.
  if (you.claims.length > store.you.claims.length) closeSheet();
  const hasMovedOn = store.table.game?.winner != null && table.game?.winner == null;
  if (you.seatIds.length > store.you.seatIds.length) toast("");
  else if (table.settings.hints !== store.table.settings.hints) {
    toast(table.settings.hints ? say.coach.hintsOn : say.coach.hintsOff);
  } else if (latecomer) toast(words.latecomer(latecomer));
  else if (you.host && !store.you.host) toast(table.game ? words.hosting : words.hostingLobby);
  else if (
    hasMovedOn &&
    table.game &&
    table.lastFinished &&
    you.seatIds.length &&
    !store.you.ready &&
    store.hasCompany
  ) {
    toast(words.newGame);
  }
}
