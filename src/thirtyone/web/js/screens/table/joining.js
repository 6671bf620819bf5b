// Sitting down at a table, or getting one's seat back from another browser.

import { closeSheet, closing, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { face } from "../../parts/art.js";
import { forgetDraft, textForm } from "../../parts/controls.js";
import { lookRow, ownLook } from "../../parts/look.js";
import { keepJoin } from "../../storage/tables.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const NAME_BOX = { maxlength: 24, autocapitalize: "words" };

/**
 * @param {Store} store
 * @param {boolean} isInBar That has one line, so the animal is chosen while waiting.
 */
export function joinForm(store, isInBar = false) {
  const newcomer = () => {
    if (!store.snapshot) return ownLook();
    // An animal that was never chosen takes nobody's, not even a bot's.
    const { look } = ownLook(store.everyone.map(({ face }) => face));
    return { ...ownLook(facesTaken(store)), ...(prefs.look.face === null && { look }) };
  };
  async function join(/** @type {string} */ name) {
    const request = /** @type {const} */ ({ type: "join", name, look: prefs.look });
    if (!store.snapshot) await keepJoin(store.code, request);
    store.join(request);
  }
  return [
    textForm(say.yourName, say.join, join, {
      ...NAME_BOX,
      initial: store.joining?.name ?? prefs.name,
    }),
    !isInBar && lookRow(newcomer),
  ];
}

/** A bot gives its animal up, but only between games. @type {(store: Store, own?: number) => number[]} */
function facesTaken(store, own) {
  const isPlaying = Boolean(store.table.game) && store.table.seats.some(({ id }) => id === own);
  return store.everyone
    .filter(({ id, bot }) => (!bot || isPlaying) && id !== own)
    .map(({ face }) => face);
}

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
    store.send({ type: "rename", seat: seat.id, name });
    closeSheet();
  };
  const box = { ...NAME_BOX, initial: seat.name, autofocus: true };
  forgetDraft(say.yourName);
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
  if (store.isBigScreen || store.you.claims.some(({ isMine }) => isMine)) return [];
  return [joinForm(store, isInBar), claimButton(store)];
}

/** @param {Store} store */
function claimButton(store) {
  const people = () => store.everyone.filter(({ bot }) => !bot);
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
