// Your cards and their score, or what to do when you have none.

import { h } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { card, icon, pip } from "../../parts/art.js";
import { numeral, rankOf, say, suitOf } from "../../words.js";
import { guessWords } from "./guessing.js";
import { waitingRow, waysIn } from "./joining.js";
import { playOrAsk } from "./slips.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;
const points = (/** @type {string} */ name) =>
  Number(rankOf(name)) || (rankOf(name) === "A" ? 11 : 10);

/** @param {Store} store */
export function handView(store) {
  const { hand, legal } = store.you;
  if (!hand) return h("div.hand.empty", {}, withoutCards(store));
  const mustDiscard = store.slots.length === 4;
  const uncounted = [...hand.counting];
  const cards = store.slots.map((name, place) => {
    const counts =
      uncounted.includes(name) && Boolean(uncounted.splice(uncounted.indexOf(name), 1));
    const isLegal = legal.includes(`discard ${name}`);
    return h(
      "button.tap",
      {
        "data-slot": place,
        "aria-label": mustDiscard
          ? (isLegal ? words.discardLabel : words.takenLabel)({ card: name })
          : say.card({ card: name }),
        class: {
          counts,
          suggested: store.isSuggested(`discard ${name}`),
          waiting: store.waitingMove === `discard ${name}`,
        },
        disabled: !isLegal,
        onclick: () => playOrAsk(store, `discard ${name}`),
      },
      card(name),
      mustDiscard &&
        h("span.pill", {}, isLegal ? (prefs.speech ? icon("up") : words.discard) : words.taken),
    );
  });
  // The fourth place is always kept, so that no card shifts when one arrives.
  return h(
    "section.hand",
    { "aria-label": words.hand, class: { teaching: prefs.sum } },
    cards,
    !mustDiscard && h("div.gap"),
  );
}

/** @param {import("../../types.js").Hand} hand */
export function scoreView({ score, counting }) {
  const isSuited = counting.every((name) => suitOf(name) === suitOf(counting[0]));
  const source = words.source({ suit: isSuited ? suitOf(counting[0]) : null });
  const terms = counting.map(points);
  // With several decks the sum can pass 31, and three of a kind scores by its own rule.
  const sum = terms.length > 1 && terms.reduce((a, b) => a + b) === score && terms.join(" + ");
  const isSpelledOut = prefs.sum && sum;
  return h(
    "div.score",
    {
      role: "img",
      "aria-label": `${isSpelledOut ? `${sum} = ` : ""}${numeral(score)} ${source}`,
      translate: "no",
    },
    h("b", {}, isSpelledOut && `${sum} = `, numeral(score), isSuited && pip(suitOf(counting[0]))),
    h("small", { class: { unseen: isSpelledOut } }, " ", (!isSpelledOut && sum) || source),
  );
}

/** @param {Store} store */
export const skipButton = (store) =>
  h(
    "button.button.skip",
    { disabled: store.game.skipping, onclick: () => store.send({ type: "skip" }) },
    words.skip,
  );

/** @param {Store} store */
function withoutCards(store) {
  if (!store.you.seatIds.length) return waysIn(store);
  const waiting = store.table.waiting.find(({ id }) => store.you.seatIds.includes(id));
  if (store.you.awaitsDeal) return h("p", {}, words.awaitsDeal);
  if (waiting) return waitingRow(store, waiting);
  if (store.pennies.some((held, seat) => held !== null && store.isMine(seat))) return null;
  if (store.game.skipping) return skippingView(store.game, store.table.rules);
  return [
    h("p", {}, words.youAreOut, " ", guessWords(store)),
    store.game.onlyBots && skipButton(store),
  ];
}

/**
 * A game is over when all but one have lost their pennies, and their free ride if they have one.
 * @type {(game: import("../../types.js").GameShown, rules: import("../../types.js").Rules) => import("../../core/dom.js").Content}
 */
function skippingView({ pennies, firstPennies }, rules) {
  const lives = (/** @type {typeof pennies} */ all) =>
    all
      .map((held) => (held === null ? 0 : held + Number(rules.free_ride)))
      .reduce((sum, each) => sum + each);
  const count = pennies.filter((held) => held !== null).length;
  const value = String(1 - lives(pennies) / lives(firstPennies));
  return [
    h("p", {}, words.skipping, " ", words.stillIn({ count })),
    h("progress", { value, "aria-label": words.skipping }),
  ];
}
