// Sitting down at a table, or getting one's seat back from another browser.

import { closeSheet, closing, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { prefs, remember } from "../../core/prefs.js";
import { face } from "../../parts/art.js";
import { textForm } from "../../parts/controls.js";
import { lookRow, ownLook } from "../../parts/look.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const NAME_BOX = { maxlength: 24, autocapitalize: "words" };

/**
 * @param {Store} store
 * @param {boolean} isInBar That has one line, so the animal is chosen while waiting.
 */
export function joinForm(store, isInBar = false) {
  const newcomer = () => ownLook(store.snapshot ? facesTaken(store) : []);
  const join = (/** @type {string} */ name) => {
    const { look } = newcomer();
    remember({ name, look: { ...look, face: prefs.look.face ?? look.face } });
    store.send({ type: "join", name, look });
    store.change({ isJoining: true });
  };
  return [
    textForm(say.yourName, say.join, join, { ...NAME_BOX, initial: prefs.name }),
    !isInBar && lookRow(newcomer),
  ];
}

/** @type {(store: Store, except?: number) => number[]} */
const facesTaken = (store, except) =>
  store.everyone.filter(({ id, bot }) => !bot && id !== except).map(({ face }) => face);

/** @type {(store: Store, seat: import("../../types.js").SeatShown) => import("../../parts/look.js").Wearer} */
export function seated(store, seat) {
  const { id, name, face, isChild } = store.everyone.find(({ id }) => id === seat.id) ?? seat;
  const isYou = store.you.seatIds.length === 1 && store.you.seatIds[0] === id;
  const look = store.chosen(`look ${id}`, { face, isChild });
  return {
    name: isYou ? null : name,
    look,
    taken: facesTaken(store, id),
    change(changes) {
      const changed = { ...look, ...changes };
      store.choose(`look ${id}`, changed, { type: "setlook", seat: id, look: changed });
    },
  };
}

/** @type {(store: Store, seat: import("../../types.js").SeatShown) => import("../../core/dom.js").View} */
export const waitingRow = (store, seat) =>
  lookRow(() => ({ ...seated(store, seat), caption: say.table.inNextGame }));

/** @param {Store} store */
export function rename(store) {
  const [seat] = store.ownSeats;
  const change = (/** @type {string} */ name) => {
    remember({ name });
    store.send({ type: "rename", seat: seat.id, name });
    closeSheet();
  };
  const box = { ...NAME_BOX, initial: seat.name, autofocus: true };
  openSheet(say.menu.rename, () => [
    textForm(say.yourName, say.done, change, box),
    lookRow(() => seated(store, seat)),
  ]);
}

/** One that is being left is as good as gone. */
export const hasSeat = (/** @type {import("../../types.js").Snapshot} */ { table, you }) =>
  [...table.seats, ...table.waiting].some(
    (seat) => you.seatIds.includes(seat.id) && !seat.isLeaving,
  );

/** What someone with no seat can do, at any moment of a table. */
export function waysIn(/** @type {Store} */ store, isInBar = true) {
  if (store.you.claims.some(({ isMine }) => isMine)) return [];
  return [joinForm(store, isInBar), claimButton(store)];
}

/** @param {Store} store */
function claimButton(store) {
  const { hostStays } = store.table;
  const isClaimable = (/** @type {import("../../types.js").SeatShown} */ { bot, host }) =>
    !bot && !(hostStays && (host || store.you.host));
  const people = () => store.everyone.filter(isClaimable);
  const ask = (/** @type {number} */ seat) => closing(() => store.send({ type: "claim", seat }));
  const choices = () =>
    people().map((seat) =>
      h("button.button", { onclick: ask(seat.id) }, face(seat.face), say.table.claim(seat)),
    );
  return (
    people().length > 0 &&
    h("button.link", { onclick: () => openSheet(say.table.whichSeat, choices) }, say.table.haveSeat)
  );
}
