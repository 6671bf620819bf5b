// Chooses the words for this moment of the game.

import { scoring } from "../../core/prefs.js";
import { announce } from "../../core/speech.js";
import { chip } from "../../parts/art.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;

/**
 * The prompt above the hand. A name that starts its heading is apart, to be shortened alone.
 * @param {Store} store
 * @returns {{ whose?: string, heading: string, line: import("../../core/dom.js").Content }}
 */
export function prompt(store) {
  const { game } = store;
  const knock = game.knocker === null ? "" : words.whoKnocked(store.name(game.knocker));
  if (game.turn === null) {
    const has31 = store.reveal?.hands.some((hand) => hand?.score === 31);
    return {
      heading: has31 && store.reveal ? verdictOf(store.reveal).headline : words.handsUp,
      line: lastThrow(store),
    };
  }
  if (game.guide) return { heading: "", line: store.lesson };
  const whose = store.name(game.turn);
  if (store.isMyTurn) {
    const mustDiscard = store.slots.length === 4;
    const line = mustDiscard ? words.discardOne : knock || choices(store);
    if (store.isYou(game.turn)) return { heading: knock ? words.lastTurn : words.yourTurn, line };
    return { whose, heading: knock ? words.lastTurnOf : words.turnOf, line };
  }
  const seats = game.pennies.length;
  let next = (game.turn + 1) % seats;
  while (game.pennies[next] === null) next = (next + 1) % seats;
  const isNext = store.isYou(next) && next !== game.knocker && store.mover?.bot;
  return {
    ...(isNext && seats > 4 ? { heading: words.youAreNext } : { whose, heading: words.turnOf }),
    line:
      knock ||
      (seats > 10 && lastThrow(store)) ||
      (store.mover?.bot && store.isPlayer && words.hurry),
  };
}

/** The moves on offer and, where a house rule bars a knock, why. */
function choices(/** @type {Store} */ { you, table }) {
  const offer = words.choices(you.legal);
  if (you.legal.length !== 2) return offer;
  const least = table.rules.min_knock;
  return `${offer} ${Number(you.hand?.score) < least ? words.knockNeeds(least) : words.knockLater}`;
}

/** @param {Store} store */
function lastThrow(store) {
  const { turns, turn, latest, pennies } = store.game;
  let seat = latest.seat;
  if (seat !== null && seat === turn) {
    do seat = (seat + pennies.length - 1) % pennies.length;
    while (pennies[seat] === null);
  }
  const threw = seat !== null && turns[seat]?.threw;
  return threw && [store.nameTag(Number(seat)), ` ${words.threw} `, chip(threw)];
}

/** All that someone who can't see, or can't read, needs as their turn begins. */
export function announceTurn(/** @type {Store} */ store) {
  const { upcard, turn } = store.game;
  if (store.isCovered) return announce(say.pass.to(store.name(Number(turn))));
  const { whose = "", heading, line } = prompt(store);
  const title = heading && `${whose}${heading}.`;
  const hand = store.you.hand ? words.handTold(store.you.hand) : "";
  const table = `${upcard ? words.upcardTold(upcard) : ""} ${line}`;
  const score = store.isHandPublic && store.you.hand ? words.scoreTold(store.you.hand) : "";
  announce(`${title} ${hand} ${table}`, {
    aloud: store.lesson ?? `${title} ${score} ${table}`,
  });
}

export function winnerWords(/** @type {Store} */ store) {
  const winner = Number(store.game.winner);
  return store.isYou(winner) ? say.reveal.youWin : say.reveal.wins(store.name(winner));
}

/** @param {import("../../types.js").Reveal} reveal */
export const verdictOf = (reveal) => reveal.verdict[scoring()];

/** @param {import("../../types.js").Reveal} reveal */
export function verdictWords(reveal) {
  const { headline, detail } = verdictOf(reveal);
  return `${headline}${headline.endsWith("!") ? "" : "."} ${detail}`;
}
