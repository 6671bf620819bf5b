// Chooses the words for this moment of the game.

import { h } from "../../core/dom.js";
import { announce, canSpeak, hush, speak } from "../../core/speech.js";
import { chip, icon } from "../../parts/art.js";
import { choose } from "../../parts/device.js";
import { say, suitOf, tell, woven } from "../../words.js";
import { guessWords } from "./guessing.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.table;

/**
 * The prompt above the hand. A heading with a name also comes in `pieces`, so that the name can be cut.
 * @param {Store} store
 * @returns {{ heading: string, pieces?: import("../../core/dom.js").Content, line: import("../../core/dom.js").Content }}
 */
export function prompt(store) {
  const { game } = store;
  const knock =
    game.knocker === null ? "" : words.whoKnocked({ players: store.players(game.knocker) });
  if (game.turn === null) {
    const has31 = store.reveal?.hands.some((hand) => hand?.score === 31);
    return {
      heading: has31 && store.reveal ? tell(store.reveal.verdict.headline) : words.handsUp,
      line: lastThrow(store),
    };
  }
  if (game.guide) return { heading: "", line: store.lesson };
  const mover = game.turn;
  const naming = (/** @type {typeof words.turnOf} */ sentence) => ({
    heading: sentence({ name: store.name(mover) }),
    pieces: woven(sentence, { name: store.nameTag(mover) }),
  });
  if (store.isMyTurn) {
    const mustDiscard = store.slots.length === 4;
    const line = mustDiscard ? words.discardOne : knock || choices(store);
    if (store.isYou(game.turn)) return { heading: knock ? words.lastTurn : words.yourTurn, line };
    return { ...naming(knock ? words.lastTurnOf : words.turnOf), line };
  }
  const seats = game.pennies.length;
  let next = (game.turn + 1) % seats;
  while (game.pennies[next] === null) next = (next + 1) % seats;
  const isNext = store.isYou(next) && next !== game.knocker && store.mover?.bot;
  return {
    ...(isNext && seats > 4 ? { heading: words.youAreNext } : naming(words.turnOf)),
    line:
      knock ||
      (store.you.seat === null && guessWords(store)) ||
      (seats > 10 && lastThrow(store)) ||
      (store.mover?.bot && store.isPlayer && words.hurry),
  };
}

/** The moves on offer and, where a house rule bars a knock, why. */
function choices(/** @type {Store} */ { you, table }) {
  const offer = words.choices({ count: you.legal.length });
  if (you.legal.length !== 2) return offer;
  const least = table.rules.min_knock;
  return `${Number(you.hand?.score) < least ? words.knockNeeds({ score: least }) : words.knockLater} ${offer}`;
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
  if (seat === null || !threw) return null;
  const pictures = { name: store.nameTag(seat), card: chip(threw) };
  return woven(words.whoThrew, pictures, { players: store.players(seat) });
}

/** All that someone who can't see, or can't read, needs as their turn begins. */
export function announceTurn(/** @type {Store} */ store, isArriving = false) {
  const { upcard, turn } = store.game;
  if (store.isCovered) return announce(say.pass.to({ name: store.name(Number(turn)) }));
  const { heading, line } = prompt(store);
  const title = heading && `${heading}.`;
  const hand = store.you.hand ? words.handTold(store.you.hand) : "";
  const table = `${upcard ? words.upcardTold({ card: upcard }) : ""} ${line}`;
  const score = store.isHandPublic && store.you.hand ? scoreWords(store.you.hand) : "";
  announce(`${title} ${hand} ${table}`, {
    aloud: store.lesson
      ? lessonAloud(store, isArriving)
      : `${moveBefore(store)} ${title} ${score} ${table}`,
  });
}

/** Her turn's words cut in on those of the move before it, so they begin with that move. */
function moveBefore(/** @type {Store} */ store) {
  const { action, seat } = store.game.latest;
  const turn = store.game.turns[seat ?? -1];
  return action === "discard" && seat !== null && turn ? turnWords(store.players(seat), turn) : "";
}

/** Whose turn it is, your hand, the upcard and everyone's pennies, for someone who can't see them. */
export function tellTable(/** @type {Store} */ store) {
  const { game } = store.table;
  if (!game) return;
  const hand = store.you.hand && !store.isCovered ? words.handTold(store.you.hand) : "";
  const standings = store.pennies.map(
    (held, seat) => `${store.name(seat)}: ${say.standing.inFull({ held })}.`,
  );
  const knock =
    game.knocker === null ? "" : words.whoKnocked({ players: store.players(game.knocker) });
  const { heading } = prompt(store);
  const upcard = game.upcard && words.upcardTold({ card: game.upcard });
  announce(
    [heading && `${heading}.`, hand, upcard, knock, ...standings].filter(Boolean).join(" "),
    { aloud: "" },
  );
}

/** One who can't read the buttons' names is told what to look for. */
const lessonAloud = (/** @type {Store} */ { lesson, game }, isLost = false) =>
  (game.round === 1 || isLost) && game.guide?.move ? `${lesson} ${words.lit}` : String(lesson);

/** Says the lesson's sentence again. */
export function listenButton(/** @type {Store} */ store) {
  const onclick = () => {
    hush();
    choose({ muted: false });
    speak(lessonAloud(store, true), true);
  };
  return (
    canSpeak &&
    store.lesson &&
    h("button.button.hint", { "aria-label": words.listen, onclick }, icon("sound"))
  );
}

/** @param {import("../../types.js").Hand} hand */
function scoreWords({ score, counting }) {
  const [suit, ...others] = new Set(counting.map(suitOf));
  return words.scoreTold({ score, suit: others.length ? null : suit });
}

/** @type {(players: (string | null)[], turn: import("../../types.js").Turn) => string} */
export function turnWords(players, { action, took, threw }) {
  if (action === "knock") return words.whoKnocked({ players });
  return took ? words.whoTook({ players, took, threw }) : words.whoDrew({ players, threw });
}

export const winnerWords = (/** @type {Store} */ store) =>
  say.reveal.wins({ players: store.players(Number(store.game.winner)) });
