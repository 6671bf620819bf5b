// The table before a game.

import { closeSheet, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { remember } from "../../core/prefs.js";
import { face } from "../../parts/art.js";
import { iconButton, stepper } from "../../parts/controls.js";
import { rulesForm, rulesSummary } from "../../parts/rules.js";
import { capital, named, say } from "../../words.js";
import { header } from "./header.js";
import { inviteView } from "./invite.js";
import { claimButton, joinForm } from "./joining.js";
import { tableSettings } from "./menu.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.lobby;

/** @param {Store} store */
export function lobbyView(store) {
  const { seats, rules } = store.table;
  const { host, seatIds } = store.you;
  const addBot = (/** @type {string} */ bot) =>
    h(
      "button",
      { "aria-label": words.addLevel(bot), onclick: () => store.send("addbot", { bot }) },
      capital(bot),
    );
  return h(
    "main.page.lobby",
    {},
    header(store, null, false),
    h(
      "div.panels",
      {},
      !seatIds.length &&
        h(
          "section.panel.sit-down",
          {},
          h("h2", {}, words.title),
          joinForm(store),
          !host && claimButton(store),
        ),
      h("section.panel", {}, h("h2", {}, words.invite), inviteView(store)),
      h(
        "section.panel.players",
        {},
        h("h2", {}, words.players(seats.length)),
        seats.length
          ? h(
              "ol",
              {},
              seats.map((seat, place) => seatRow(store, seat, place)),
            )
          : h("p", {}, words.nobody),
        host &&
          h(
            "div.field.stacked",
            {},
            h("span", {}, words.addBot),
            h("div.choices", {}, store.server?.bots.map(addBot)),
          ),
      ),
      h(
        "section.panel",
        {},
        h("h2", {}, say.rules.withHeadStarts),
        rulesSummary(rules),
        store.table.settings.hints && h("p", {}, say.coach.hintsOn),
        host &&
          h(
            "button.button",
            { onclick: () => openSheet(say.rules.title, () => rulesSheet(store)) },
            say.front.change,
          ),
      ),
    ),
    h(
      "div.bar",
      {},
      host
        ? h("button.button.go", { onclick: () => store.answer("start") }, say.start)
        : h("p", {}, words.waitForHost),
    ),
  );
}

/**
 * @param {Store} store
 * @param {import("../../types.js").Seat} seat
 * @param {number} place
 */
function seatRow(store, seat, place) {
  const name = named(seat.name);
  const notes = [
    store.isYou(place) && say.you.toLowerCase(),
    seat.host && words.host,
    seat.bot && words.bot(seat.bot),
    seat.headStart > 0 && words.headStart(seat.headStart),
    seat.wins > 0 && words.wins(seat.wins),
  ];
  const move = () => store.send("moveseat", { seat: seat.id, to: place - 1 });
  return h(
    "li",
    { key: seat.id },
    face(seat.face),
    h(
      "div.who",
      {},
      h("bdi.name", {}, seat.name),
      h("small", {}, notes.filter(Boolean).join(", ")),
    ),
    store.you.host && iconButton("up", words.moveUp(name), move, { disabled: place === 0 }),
    (store.you.host || store.isMine(place)) &&
      iconButton("close", words.remove(name), () => store.send("remove", { seat: seat.id })),
  );
}

/** @param {Store} store */
const rulesSheet = (store) => [
  rulesForm(store.table.rules, (rules) => {
    remember({ rules });
    // Shown at once, so that a second quick change builds on this one.
    store.table.rules = rules;
    store.send("setrules", { rules });
  }),
  tableSettings(store),
  h("h3", {}, say.roster.headStarts),
  store.table.seats.map(({ id, name, headStart }) =>
    stepper(name, headStart, [0, 9], (pennies) => store.send("headstart", { seat: id, pennies })),
  ),
  h("button.button.go", { onclick: closeSheet }, say.done),
];
