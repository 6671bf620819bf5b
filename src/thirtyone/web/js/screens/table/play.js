// The table during a round.

import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { prefs } from "../../core/prefs.js";
import { forgetAnnouncements } from "../../core/speech.js";
import { card, cardBack, face, icon } from "../../parts/art.js";
import { iconButton } from "../../parts/controls.js";
import { risks } from "../../parts/risks.js";
import { dish, standing } from "../../parts/standing.js";
import { say, tell } from "../../words.js";
import { handView, scoreView } from "./hand.js";
import { header } from "./header.js";
import { crowding, seatsView } from "./seats.js";
import { playOrAsk } from "./slips.js";
import { listenButton, prompt } from "./telling.js";
import { timerView } from "./timer.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;

/** @param {Store} store */
export function playView(store) {
  const { game } = store;
  const room = crowding(store);
  const hasSpareRoom = layout.isTall && room === "few" && !store.hint;
  const hasBus = prefs.bus && (layout.shape === "wide" ? room !== "many" : hasSpareRoom);
  /** @param {any} event */
  const hurry = (event) => {
    if (event.target.closest("button, input")) return;
    if (!store.isPlayer || !(store.mover?.bot || store.mover?.standIn)) return;
    store.send({ type: "hurry" });
  };
  return h(
    "main.play",
    {
      class: {
        [room]: true,
        knocked: game.knocker !== null,
        mine: store.isMyTurn,
        advised: store.hint,
        guided: game.guide,
        watched: store.isBigScreen,
        "with-bus": hasBus,
      },
      onclick: hurry,
    },
    header(store, game.round, hasBus && store.pennies),
    seatsView(store),
    cloth(store),
    store.hint ? adviceView(store, store.hint) : promptView(store),
    handView(store),
    bar(store),
  );
}

/** @type {(store: Store, move: string) => object} */
const marks = (store, move) => ({
  suggested: store.isSuggested(move),
  waiting: store.waitingMove === move,
});

/** @param {Store} store */
function cloth(store) {
  const { upcard, stock, firstPennies } = store.game;
  const pile = (/** @type {string} */ move) => ({
    class: marks(store, move),
    disabled: !store.you.legal.includes(move),
    onclick: () => store.play(move),
  });
  return h(
    "section.cloth",
    { "aria-label": words.piles },
    h(
      "button.tap.stock",
      { ...pile("draw"), "aria-label": words.drawLabel({ count: stock }) },
      cardBack(),
      store.table.rules.empty_stock === "showdown" &&
        h("b.remaining", {}, words.stockLeft({ count: stock })),
      h("span.pill", {}, prefs.speech && icon("down"), words.draw),
    ),
    h(
      "button.tap.upcard",
      { ...pile("take"), "aria-label": upcard ? words.takeLabel({ card: upcard }) : words.take },
      h("div.gap", { "aria-hidden": true }, store.underneath && card(store.underneath)),
      h("div.top", {}, upcard && card(upcard)),
      h("span.pill", {}, prefs.speech && icon("down"), words.take),
    ),
    dish(firstPennies, store.pennies),
  );
}

/**
 * It takes the prompt's place, so that it covers nothing.
 * @param {Store} store
 * @param {import("../../types.js").Advice} advice
 */
function adviceView(store, { reason, moves }) {
  return h(
    "aside.advice",
    { "aria-label": say.coach.hint },
    h("p", {}, tell(reason)),
    timerView(store),
    iconButton("close", say.close, () => store.change({ advice: null })),
    risks(moves),
    store.you.hand && scoreView(store.you.hand),
  );
}

/** @param {Store} store */
function promptView(store) {
  const { heading, pieces, line } = prompt(store);
  return h(
    "div.prompt",
    { class: { summing: prefs.sum && store.you.hand } },
    h(
      "div.saying",
      {},
      heading && h("h2", { "aria-label": pieces && heading }, pieces ?? heading),
      h(
        "p",
        { class: { lesson: !heading } },
        store.you.seatIds.length || store.you.claims.length || store.isBigScreen
          ? line
          : words.begun,
      ),
    ),
    timerView(store),
    store.you.hand && scoreView(store.you.hand),
  );
}

/** @param {Store} store */
function cover(store) {
  forgetAnnouncements();
  store.change({ isUncovered: false, advice: null });
}

/** @param {Store} store */
function bar(store) {
  const { seat, legal } = store.you;
  if (seat === null)
    return h(
      "div.bar",
      {},
      h("b.me", {}, store.you.seatIds.length > 1 ? say.pass.title : words.watching),
    );
  return h(
    "div.bar",
    { "data-seat": seat, class: { shared: store.you.needsCover } },
    face(store.table.seats[seat].face),
    h(
      "div.me",
      {},
      store.nameTag(seat),
      standing(store.pennies[seat], store.game.firstPennies[seat], "few"),
    ),
    store.you.needsCover && iconButton("hide", say.pass.hide, () => cover(store)),
    listenButton(store),
    store.table.hints &&
      h(
        "button.button.hint",
        {
          "aria-label": say.coach.hint,
          disabled: !store.isMyTurn,
          onclick: () => store.send({ type: "hint" }),
        },
        icon("hint"),
        h("span", {}, say.coach.hint),
      ),
    h(
      "button.button.knock",
      {
        class: marks(store, "knock"),
        disabled: !legal.includes("knock") || store.isTurnFresh,
        onclick: () => playOrAsk(store, "knock"),
      },
      icon("knock"),
      words.knock,
    ),
  );
}
