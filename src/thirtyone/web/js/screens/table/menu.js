// The menu at a table, and the host's settings in it.

import { closeSheet, closing, navigate, openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { remember } from "../../core/prefs.js";
import { icon } from "../../parts/art.js";
import { choice, toggle } from "../../parts/controls.js";
import { deviceSettings, paceChoice } from "../../parts/device.js";
import { languageField } from "../../parts/language.js";
import { say } from "../../words.js";
import { bigScreenButton } from "./big-screen.js";
import { hasSeat, rename } from "./joining.js";
import { muteReactions } from "./reactions.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.menu;
const TIMERS = [0, 15, 30, 60];

/** @param {Store} store */
export function menu(store) {
  const { game } = store.table;
  const isSeatedWithFriends = store.ownSeats.length === 1 && !store.table.isAlone;
  const lookBack = closing(() => store.lookBack());
  /** @type {(label: string, onclick: () => unknown) => import("../../core/dom.js").View} */
  const entry = (label, onclick) => h("button.button", { onclick }, label);
  return [
    game?.turn != null && store.reveal && entry(words.lastHands, lookBack),
    reviewButton(store, say.coach.reviewLast),
    game?.winner === null && game.number > 1 && standingsButton(store),
    (game || store.isBigScreen) &&
      store.canInvite &&
      entry(words.invite, () => openSheet(words.invite, () => store.stay?.invitation())),
    bigScreenButton(store),
    entry(words.leave, () => navigate("/")),
    (store.hasCompany || store.table.rung) && muteReactions(),
    isSeatedWithFriends && entry(words.rename, () => rename(store)),
    store.isPlayer && !store.table.isAlone && entry(words.quit, () => quit(store)),
    languageField(),
    deviceSettings(),
    store.you.host && tableSettings(store),
    canEndGame(store) && entry(words.endGame, () => endGame(store)),
    store.stay?.aboutLink?.(),
    h("p.shortcuts", {}, words.keys),
  ];
}

/** A daily deal or a rung is settled once you are out, although the bots play on. */
function canEndGame(/** @type {Store} */ { table, you }) {
  const isSettled = (table.daily || table.rung) && you.played?.outcome;
  return you.host && table.game?.winner === null && !isSettled;
}

/** @param {Store} store */
function endGame(store) {
  const { daily, rung, isAlone } = store.table;
  const kind = daily ? "daily" : isAlone ? "alone" : "friends";
  const goOnTo = daily ? "/daily" : rung ? "/ladder" : store.game.guide && "/";
  confirm(words.endGame, words.endGameWarning({ kind }), words.endGame, () => {
    if (goOnTo) store.departure = { to: goOnTo, once: ({ table }) => !table.game };
    store.returnToLobby();
  });
}

/** @param {Store} store */
function quit(store) {
  const { game } = store.table;
  const isIn = game?.pennies.some((held, seat) => held !== null && store.isMine(seat));
  const playing = Boolean(isIn && game?.winner === null);
  confirm(words.quit, words.quitWarning({ playing }), words.quit, () => {
    store.departure = { to: "/", once: (snapshot) => !hasSeat(snapshot) };
    store.send({ type: "leave" });
  });
}

/**
 * @param {Store} store
 * @param {string} label
 */
export function reviewButton({ table, you }, label) {
  const onclick = () => navigate(`/t/${table.code}/review/${you.lastGame}`);
  return you.lastGame && h("button.button", { onclick }, icon("chart"), label);
}

/** @param {Store} store */
export function standingsButton(store) {
  const onclick = () => {
    store.standings.forget();
    openSheet(say.standings.title, () => store.standings.view(store));
  };
  const hasAny = store.table.games > 0 && !store.table.daily && !store.table.rung;
  return hasAny && h("button.button", { onclick }, say.standings.title);
}

/** @param {Store} store */
export function tableSettings(store) {
  const { game } = store.table;
  const settings = store.chosen("settings", store.table.settings);
  const isAlone = game && store.everyone.filter(({ bot }) => !bot).length === 1;
  const change = (/** @type {Partial<typeof settings>} */ changes) => {
    const changed = { ...settings, ...changes };
    store.choose("settings", changed, { type: "setsettings", settings: changed });
  };
  return [
    h("h3", {}, words.thisTable),
    paceChoice(settings.pace, (pace) => {
      remember(
        { pace },
        store.table.seats.some(({ isChild }) => isChild),
      );
      change({ pace });
    }),
    store.table.allowsTimer &&
      choice(
        words.timer,
        TIMERS.map((timer) => [timer, words.seconds({ count: timer })]),
        settings.timer,
        (timer) => change({ timer }),
      ),
    !isAlone && toggle(say.coach.allowHints, settings.hints, (hints) => change({ hints })),
    store.you.seatIds.length > 1 &&
      toggle(say.pass.openHands, settings.openHands, (openHands) =>
        openHands && game?.turn != null
          ? confirm(say.pass.openHandsTitle, say.pass.openHandsWarning, say.pass.showAll, () =>
              change({ openHands }),
            )
          : change({ openHands }),
      ),
  ];
}

/**
 * @param {string} title
 * @param {string} warning
 * @param {string} label
 * @param {() => void} act
 */
function confirm(title, warning, label, act) {
  openSheet(title, () => [
    h("p", {}, warning),
    h("button.button.danger", { onclick: closing(act) }, label),
    h("button.button", { onclick: closeSheet }, say.cancel),
  ]);
}
