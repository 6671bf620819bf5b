// The strip of leaves at the top of a table, and the menu behind it.

import { closeSheet, navigate, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { remember } from "../../core/prefs.js";
import { bus } from "../../parts/bus.js";
import { choice, iconButton, toggle } from "../../parts/controls.js";
import { deviceSettings, muteButton, paceChoice } from "../../parts/device.js";
import { showRules } from "../../parts/rules.js";
import { say } from "../../words.js";
import { inviteView } from "./invite.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.menu;
const TIMERS = [0, 15, 30, 60];

/**
 * @param {Store} store
 * @param {number | null} round
 * @param {import("../../types.js").Pennies[] | false} riders Where to draw everyone on the bus.
 */
export function header(store, round, riders) {
  const { game, seats, rules } = store.table;
  const isLive = game?.turn != null && round === game.round;
  return h(
    "header.leaves",
    {},
    iconButton("menu", words.title, () => openSheet(words.title, () => menu(store))),
    h(
      "h1",
      {},
      round ? say.table.round(round) : say.title,
      isLive && h("small", {}, " ", say.table.dealt(store.name(game.dealer))),
    ),
    iconButton("rules", words.rules, () => showRules(rules)),
    muteButton(),
    riders &&
      bus(
        seats.map((seat) => seat.face),
        riders,
        layout.shape === "wide",
      ),
  );
}

/** @param {Store} store */
function menu(store) {
  const { game } = store.table;
  const lookBack = () => {
    store.isLookingBack = true;
    closeSheet();
  };
  /** @type {(label: string, onclick: () => unknown) => import("../../core/dom.js").View} */
  const entry = (label, onclick) => h("button.button", { onclick }, label);
  return [
    game?.turn != null && store.reveal && entry(words.lastHands, lookBack),
    game && entry(words.invite, () => openSheet(words.invite, () => inviteView(store))),
    entry(words.leave, () => navigate("/")),
    deviceSettings(),
    store.you.host && [h("h3", {}, words.thisTable), ...tableSettings(store)],
    store.you.host && game && game.winner === null && entry(words.endGame, () => confirmEnd(store)),
    h("p.aside", {}, words.keys),
  ];
}

/** @param {Store} store */
export function tableSettings(store) {
  const { settings } = store.table;
  const change = (/** @type {object} */ changes) =>
    store.send("setsettings", { settings: { ...settings, ...changes } });
  return [
    paceChoice(settings.pace, (pace) => {
      remember({ pace });
      change({ pace });
    }),
    choice(
      words.timer,
      TIMERS.map((timer) => [timer, words.seconds(timer)]),
      settings.timer,
      (timer) => change({ timer }),
    ),
    toggle(say.coach.allowHints, settings.hints, (hints) => change({ hints })),
    store.you.seatIds.length > 1 &&
      toggle(say.pass.openHands, settings.openHands, (openHands) => change({ openHands })),
  ];
}

/** @param {Store} store */
function confirmEnd(store) {
  const end = () => {
    store.send("lobby", { game: store.game.number });
    closeSheet();
  };
  openSheet(words.endGame, () => [
    h("p", {}, words.endGameWarning),
    h("button.button.danger", { onclick: end }, words.endGame),
  ]);
}
