// The table during a round.

import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { prefs } from "../../core/prefs.js";
import { card, cardBack, face, icon } from "../../parts/art.js";
import { dish, standing } from "../../parts/standing.js";
import { say } from "../../words.js";
import { handView, scoreView } from "./hand.js";
import { header } from "./header.js";
import { crowding, seatsView } from "./seats.js";
import { prompt } from "./telling.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;
const RUN_ON_MS = 1500;

/** @param {Store} store */
export function playView(store) {
  const { game } = store;
  const room = crowding(store);
  const hasBus = prefs.bus && layout.shape === "wide" && room !== "many";
  /** @param {any} event */
  const hurry = (event) => {
    if (event.target.closest("button, input")) return;
    if (!store.isPlayer || !(store.mover?.bot || store.mover?.standIn)) return;
    store.ignoreTaps(RUN_ON_MS);
    store.send("hurry");
  };
  return h(
    "main.play",
    {
      class: {
        [room]: true,
        knocked: game.knocker !== null,
        mine: store.isMyTurn,
        "with-bus": hasBus,
      },
      onclick: hurry,
    },
    header(store, game.round, hasBus && store.pennies),
    seatsView(store),
    cloth(store),
    promptView(store),
    handView(store),
    bar(store),
  );
}

/** @param {Store} store */
function cloth(store) {
  const { upcard, stock, firstPennies } = store.game;
  const pile = (/** @type {string} */ move) => ({
    class: { suggested: store.isSuggested(move) },
    disabled: !store.you.legal.includes(move),
    onclick: () => store.play(move),
  });
  return h(
    "section.cloth",
    { "aria-label": words.piles },
    h(
      "button.tap.stock",
      { ...pile("draw"), "aria-label": words.drawLabel(stock) },
      cardBack(),
      h("span.pill", {}, prefs.speech && icon("down"), words.draw),
    ),
    h(
      "button.tap.upcard",
      { ...pile("take"), "aria-label": upcard ? words.takeLabel(upcard) : words.take },
      h("div.gap", { "aria-hidden": true }, store.underneath && card(store.underneath)),
      h("div.top", {}, upcard && card(upcard)),
      h("span.pill", {}, prefs.speech && icon("down"), words.take),
    ),
    dish(firstPennies, store.pennies),
  );
}

/** @param {Store} store */
function promptView(store) {
  const { whose, heading, line } = prompt(store);
  const isTimed = store.deadline > 0 && store.mover?.bot === null;
  const seconds = Math.max(0, Math.ceil((store.deadline - Date.now()) / 1000));
  return h(
    "div.prompt",
    {},
    h(
      "div.saying",
      {},
      heading &&
        h(
          "h2",
          { "aria-label": whose && whose + heading },
          whose && h("span.name", {}, whose),
          heading,
        ),
      h(
        "p",
        { class: { lesson: !heading } },
        store.you.seatIds.length || store.you.claims.length ? line : words.begun,
      ),
    ),
    isTimed && h("b.timer", { role: "timer", class: { late: seconds <= 5 } }, `${seconds}s`),
    store.you.hand && scoreView(store.you.hand),
  );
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
    { "data-seat": seat },
    face(store.table.seats[seat].face),
    h(
      "div.me",
      {},
      h("b.name", {}, store.name(seat)),
      standing(store.pennies[seat], store.game.firstPennies[seat], "few"),
    ),
    store.table.hints &&
      h(
        "button.button.hint",
        {
          "aria-label": say.coach.hint,
          disabled: !store.isMyTurn,
          onclick: () => store.send("hint"),
        },
        icon("hint"),
        h("span", {}, say.coach.hint),
      ),
    h(
      "button.button.knock",
      {
        class: { suggested: store.isSuggested("knock") },
        disabled: !(legal.includes("knock") && store.mayKnock),
        onclick: () => store.play("knock"),
      },
      icon("knock"),
      words.knock,
    ),
  );
}
