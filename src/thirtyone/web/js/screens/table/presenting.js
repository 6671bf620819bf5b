// Acts out one snapshot: a deal, a move, or the end of a round.

import { isSheetOpen, redraw, toast } from "../../core/app.js";
import { prefs } from "../../core/prefs.js";
import { sound } from "../../core/sound.js";
import { announce, forgetAnnouncements } from "../../core/speech.js";
import { card, cardBack, icon } from "../../parts/art.js";
import { headStartLines } from "../../parts/rules.js";
import { say, verdictWords } from "../../words.js";
import { bestWords, guessWords, rightWords } from "./guessing.js";
import { fly, handGap, MS, spot, thump, travelTime } from "./motion.js";
import { showReaction } from "./reactions.js";
import { announceTurn, turnWords, winnerWords } from "./telling.js";

/**
 * @typedef {import("../../core/way.js").Heard} Snapshot
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./queue.js").Queue} Queue
 */

const STOCK = ".stock .card";
const PILE = ".upcard .top";
const slot = (/** @type {number} */ place) => `.hand [data-slot="${place}"] .card`;
const plate = (/** @type {number | null} */ seat) => `[data-seat="${seat}"] .face`;

/**
 * @param {Store} store
 * @param {Snapshot} snapshot
 * @param {Queue} queue
 */
export async function present(store, snapshot, queue) {
  const before = store.snapshot?.table;
  const { game, version } = snapshot.table;
  if (before?.version === version) {
    store.show(snapshot);
    return redraw();
  }
  const follows = before?.version === version - 1;
  const wasMyTurn = Boolean(before) && store.isMyTurn;
  const { slots } = store;
  const lesson = before?.game && store.lesson;
  const leaving = origin(store, snapshot);
  store.underneath =
    game?.latest.action === "discard" && follows ? (before?.game?.upcard ?? null) : null;
  if (game?.moves === 0) store.slots = [];
  store.show(snapshot);
  store.isLookingBack &&= !store.isMyTurn && game?.turn != null;
  store.phase =
    !game || game.turn !== null || follows ? "play" : game.winner === null ? "paid" : "finale";
  const beginsMyTurn = store.isMyTurn && (!wasMyTurn || store.slots.length === 3);
  if (beginsMyTurn) holdBack(store, store.isCovered && before ? MS.coverGuard : MS.knockGuard);
  store.isDealing = game?.moves === 0 && store.phase === "play";
  if (store.you.needsCover && !store.isUncovered) forgetAnnouncements();
  redraw();
  if (!game) return;
  if (store.isDealing) await deal(store, queue);
  else if (follows) await move(store, queue, leaving, slots);
  if (game.turn === null && follows) await showHands(store, queue);
  else if (beginsMyTurn) {
    sound("turn");
    if (isSheetOpen() && store.table.settings.timer) toast(say.table.timerRuns);
    announceTurn(store, !before);
  } else if (store.lesson && store.lesson !== lesson) announce(store.lesson);
  else if (before && !follows && !store.isDealing && `${slots}` !== `${store.slots}`) {
    // The game went on while this page was away, so what it last said no longer holds.
    forgetAnnouncements();
    announceRound(store);
  }
}

/**
 * Where the card that moves is now, before the new state hides it.
 * @param {Store} store
 * @param {Snapshot} snapshot
 */
function origin(store, { table }) {
  const latest = table.game?.latest;
  if (latest?.action !== "discard") return spot(latest?.action === "take" ? PILE : STOCK);
  const isMine = latest.seat === store.snapshot?.you.seat;
  return spot(isMine ? slot(store.slots.indexOf(latest.card ?? "")) : plate(latest.seat));
}

let holding = 0;

/**
 * A finger on its way to hurry the bots must not knock, or open the next player's hand.
 * @param {Store} store
 * @param {number} ms
 */
function holdBack(store, ms) {
  store.isTurnFresh = true;
  clearTimeout(holding);
  holding = setTimeout(() => store.change({ isTurnFresh: false }), ms);
}

function announceRound(/** @type {Store} */ store) {
  const round = say.table.round({ number: store.game.round });
  // Whoever moves first is told their hand with their turn.
  const isTold = store.you.hand && !store.you.needsCover && !store.isMyTurn;
  const hand = isTold && store.you.hand ? say.table.handTold(store.you.hand) : "";
  announce(`${round}. ${hand} ${guessWords(store)}`, {
    aloud: [round, guessWords(store)].filter(Boolean).join(". "),
  });
}

async function deal(/** @type {Store} */ store, /** @type {Queue} */ queue) {
  const seats = store.pennies.flatMap((held, seat) => (held === null ? [] : [seat]));
  const gap = Math.min(MS.dealGap, (MS.deal - MS.travel) / (3 * seats.length));
  const from = spot(STOCK);
  let delay = 0;
  for (const place of [0, 1, 2]) {
    for (const seat of seats) {
      const lands = seat === store.you.seat;
      fly(cardBack(), from, lands ? slot(place) : plate(seat), { delay, lands });
      delay += gap;
    }
  }
  sound("card");
  announceRound(store);
  const headStarts = headStartLines(store.table.rules, store.starts);
  if (store.game.round === 1 && headStarts.length) toast(headStarts.join(" "));
  await queue.pause(delay + MS.travel);
  store.change({ isDealing: false });
}

/**
 * @param {Store} store
 * @param {Queue} queue
 * @param {DOMRect | undefined} from
 * @param {string[]} slots The hand before the move.
 */
async function move(store, queue, from, slots) {
  const { action, seat, card: moved } = store.game.latest;
  const turn = store.game.turns[seat ?? -1];
  if (seat === null || !turn) return;
  const isMine = seat === store.you.seat;
  if (action === "knock" || action === "discard")
    announce(turnWords(store.players(seat), turn), { isUrgent: action === "knock" });
  if (action === "knock") {
    sound("knock");
    thump();
    return store.isMyTurn ? undefined : queue.pause(MS.knock);
  }
  const ms = isMine ? MS.travel : travelTime(store.table);
  sound("card");
  if (action === "discard") {
    fly(card(String(moved)), from, PILE, { ms, lands: true });
    const gap = store.slots.findIndex((name, place) => name !== slots[place]);
    if (isMine && gap >= 0)
      fly(card(store.slots[gap]), spot(".hand .gap"), slot(gap), { ms, lands: true });
  } else {
    const got = isMine ? store.slots[3] : moved;
    fly(got ? card(got) : cardBack(), from, isMine ? slot(3) : plate(seat), {
      ms,
      lands: isMine,
    });
    if (isMine && got && !store.isCovered) {
      const told = `${say.table.gotTold({ card: got })} ${say.table.discardOne}`;
      announce(told, { aloud: store.isHandPublic ? told : say.table.discardOne });
    }
  }
  // The service spaces the moves out. Only a backlog needs pauses here, and short ones.
  if (queue.backlog) await queue.pause(ms / queue.backlog);
}

async function showHands(/** @type {Store} */ store, /** @type {Queue} */ queue) {
  const reveal = store.reveal;
  if (!reveal) return;
  const hands = reveal.hands.filter(Boolean).length;
  await queue.pause(MS.lastLook);
  store.change({ phase: "reveal" });
  await queue.pause(hands * handGap(hands) + MS.pause);
  reveal.losses.forEach((loss, seat) => {
    const from = spot(`[data-seat="${seat}"] .standing > *`);
    for (let n = 0; n < Math.min(loss, reveal.before[seat] ?? 0) && !prefs.bus; n++) {
      fly(icon("penny"), from, ".dish svg", { ms: MS.pay, delay: n * MS.handGap });
    }
  });
  sound("penny");
  const told = `${verdictWords(reveal.verdict)} ${store.lesson ?? rightWords(store, reveal)}`;
  const goesOn = store.lesson && store.game.winner === null;
  announce(told, { aloud: goesOn ? `${told} ${say.table.goOn}` : told });
  store.change({ phase: "paid" });
  if (reveal.reacted) showReaction(store, reveal.reacted);
  await queue.pause(MS.pay);
  if (store.game.winner === null) return;
  await queue.pause(MS.finale * (store.game.guide || prefs.speech ? 3 : 1));
  store.change({ phase: "finale" });
  const won = `${winnerWords(store)} ${bestWords(store)}`.trim();
  announce(won, { aloud: store.lesson ? `${won} ${say.reveal.taught} ${say.table.goOn}` : won });
  sound("win");
}
