// The other players, during a round.

import { h, times } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { card, cardBack, chip, face, icon } from "../../parts/art.js";
import { standing } from "../../parts/standing.js";
import { say, woven } from "../../words.js";
import { guessButton } from "./guessing.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;
/** By the number of plates. */
const PLATES_DOWN_A_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5];

/** In the order of play, from your left. */
function others(/** @type {Store} */ store) {
  const count = store.table.seats.length;
  const own = store.you.seat;
  return own === null
    ? times(count, (seat) => seat)
    : times(count - 1, (n) => (own + 1 + n) % count);
}

/** How much room each plate has. */
export function crowding(/** @type {Store} */ store) {
  const plates = others(store).length;
  return plates <= (layout.shape === "wide" ? 5 : 3) ? "few" : plates <= 9 ? "some" : "many";
}

/** @param {Store} store */
export function seatsView(store) {
  const plates = others(store).map((seat) => plate(store, seat));
  const label = { role: "list", "aria-label": words.others };
  // Crowded plates have room only for an arrow, which a spare place explains.
  const hasLegend = crowding(store) === "many" && plates.length % 4 > 0 && !store.you.openHands;
  const legend = hasLegend && h("p.legend", { "aria-hidden": true }, icon("up"), words.justTaken);
  if (layout.shape !== "wide")
    return h("div.seats", { ...label, class: { roomy: plates.length <= 6 } }, plates, legend);
  // A horseshoe: up the left side, across the top, and down the right.
  const side = PLATES_DOWN_A_SIDE[plates.length];
  return h(
    "div.seats",
    label,
    h("div.left", {}, plates.slice(0, side)),
    h("div.across", {}, plates.slice(side, plates.length - side)),
    h("div.right", {}, plates.slice(plates.length - side)),
  );
}

/**
 * @param {Store} store
 * @param {number} place
 */
function plate(store, place) {
  const { game } = store;
  const seat = store.table.seats[place];
  const room = crowding(store);
  const open = store.you.openHands?.[place];
  const isOut = store.pennies[place] === null;
  const absence = !isOut && (seat.standIn ? words.standIn : seat.missed && words.away);
  return h(
    "div.seat",
    {
      key: seat.id,
      role: "listitem",
      "data-seat": place,
      "aria-current": game.turn === place,
      class: {
        out: isOut,
        knocker: game.knocker === place,
        now: game.turn === place,
        showing: open?.length,
      },
    },
    h(
      "div.portrait",
      {},
      room === "few" && !isOut && h("div.fan", {}, times(3, cardBack)),
      face(seat.face),
      absence &&
        h(
          "span.absence",
          { role: "img", "aria-label": absence },
          icon(seat.standIn ? "robot" : "away"),
        ),
    ),
    store.nameTag(place),
    standing(store.pennies[place], game.firstPennies[place], room),
    h(
      "div.deeds",
      {},
      open?.length
        ? h(
            "span.open",
            {},
            open.map((name) => (room === "few" ? card(name, { small: true }) : chip(name))),
          )
        : deeds(game.turns[place], room),
      Boolean(open?.length) &&
        room === "some" &&
        game.knocker === place &&
        h("span", {}, words.knocked),
    ),
    guessButton(store, place),
  );
}

/**
 * @param {import("../../types.js").Turn | null} turn
 * @param {string} room
 */
export function deeds(turn, room) {
  if (!turn) return null;
  const isTight = room === "many" && layout.shape !== "wide";
  if (turn.action === "knock") {
    return h(
      "span.knocked",
      {},
      icon("knock"),
      h("span", { class: { unseen: isTight } }, words.knocked),
    );
  }
  if (isTight)
    return (
      turn.took &&
      h("span", {}, h("span.unseen", {}, words.took({ card: "" })), icon("up"), chip(turn.took))
    );
  const drew = room === "few" ? words.drewACard : words.drew;
  return [
    h("span", {}, turn.took ? woven(words.took, { card: chip(turn.took) }) : drew),
    turn.threw && h("span", {}, woven(words.threw, { card: chip(turn.threw) })),
  ];
}
