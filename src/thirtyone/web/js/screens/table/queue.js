// The animation queue. Every snapshot is shown, in order, each after the one before it is told.

import { announce, forgetAnnouncements, redraw } from "../../core/app.js";
import { prefs } from "../../core/prefs.js";
import { sound } from "../../core/sound.js";
import { card, cardBack, icon } from "../../parts/art.js";
import { say } from "../../words.js";
import { fly, spot, thump } from "./motion.js";
import { announceTurn, verdictWords, winnerWords } from "./telling.js";

/** @typedef {import("../../types.js").Snapshot} Snapshot */

const MS = {
  travel: 280,
  dealGap: 60,
  deal: 1200,
  knock: 900,
  lastLook: 1000,
  handGap: 120,
  pause: 600,
  pay: 500,
  finale: 2200,
  knockGuard: 400,
};
const STOCK = ".stock .card";
const PILE = ".upcard .top";

export class Queue {
  /** @type {Snapshot[]} */
  #waiting = [];
  #isRunning = false;
  #isHurried = false;
  #isStopped = false;
  #wake = () => {};
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Snapshot} snapshot */
  async push(snapshot) {
    // News of the same moment, such as who is ready, need not wait for an animation to end.
    if (!this.#waiting.length && snapshot.table.version === this.#store.snapshot?.table.version) {
      this.#store.show(snapshot);
      return redraw();
    }
    this.#waiting.push(snapshot);
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#waiting.length && !this.#isStopped) {
        this.#isHurried = false;
        await this.#present(/** @type {Snapshot} */ (this.#waiting.shift()));
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** Cut short the pauses of what is being shown. */
  hurry() {
    this.#isHurried = true;
    this.#wake();
  }

  stop() {
    this.#isStopped = true;
    this.hurry();
  }

  /** @param {number} ms */
  #pause(ms) {
    if (this.#isHurried || document.hidden) return;
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms);
    });
  }

  /** @param {Snapshot} snapshot */
  async #present(snapshot) {
    const store = this.#store;
    const before = store.snapshot?.table;
    const { game, version } = snapshot.table;
    if (before?.version === version) {
      store.show(snapshot);
      return redraw();
    }
    const follows = before?.version === version - 1;
    const wasMyTurn = Boolean(before) && store.isMyTurn;
    const { slots } = store;
    const leaving = this.#origin(snapshot);
    store.underneath =
      game?.latest.action === "discard" && follows ? (before?.game?.upcard ?? null) : null;
    if (game?.moves === 0) store.slots = [];
    store.show(snapshot);
    store.isLookingBack &&= !store.isMyTurn && game?.turn != null;
    store.phase =
      !game || game.turn !== null || follows ? "play" : game.winner === null ? "paid" : "finale";
    const beginsMyTurn = store.isMyTurn && (!wasMyTurn || store.slots.length === 3);
    if (beginsMyTurn) this.#guardKnock();
    if (store.you.needsCover && !store.isUncovered) forgetAnnouncements();
    redraw();
    if (!game) return;
    if (game.moves === 0 && store.phase === "play") await this.#deal();
    else if (follows) await this.#move(leaving, slots);
    if (game.turn === null && follows) await this.#reveal();
    else if (beginsMyTurn) {
      sound("turn");
      announceTurn(store);
    } else if (game.guide && game.guide.says !== before?.game?.guide?.says)
      announce(game.guide.says);
  }

  /**
   * Where the card that moves is now, before the new state hides it.
   * @param {Snapshot} snapshot
   */
  #origin({ table }) {
    const latest = table.game?.latest;
    if (latest?.action !== "discard") return spot(latest?.action === "take" ? PILE : STOCK);
    const isMine = latest.seat === this.#store.snapshot?.you.seat;
    return spot(isMine ? slot(this.#store.slots.indexOf(latest.card ?? "")) : plate(latest.seat));
  }

  /** A finger that is still tapping something else must not knock. */
  #guardKnock() {
    this.#store.mayKnock = false;
    setTimeout(() => {
      this.#store.mayKnock = true;
      redraw();
    }, MS.knockGuard);
  }

  async #deal() {
    const store = this.#store;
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
    const round = say.table.round(store.game.round);
    const hand = store.you.hand && !store.you.needsCover ? say.table.handTold(store.you.hand) : "";
    announce(`${round}. ${hand}`, { aloud: round });
    await this.#pause(delay + MS.travel);
  }

  /**
   * @param {DOMRect | undefined} from
   * @param {string[]} slots The hand before the move.
   */
  async #move(from, slots) {
    const store = this.#store;
    const { action, seat, card: moved } = store.game.latest;
    const turn = store.game.turns[seat ?? -1];
    if (seat === null || !turn) return;
    const isMine = seat === store.you.seat;
    if (action === "knock" || action === "discard")
      announce(say.table.turnTold(store.name(seat), turn), { isUrgent: action === "knock" });
    if (action === "knock") {
      sound("knock");
      thump();
      return store.isMyTurn ? undefined : this.#pause(MS.knock);
    }
    const ms = this.#travelTime(isMine);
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
        const told = `${say.table.gotTold(got)} ${say.table.discardOne}`;
        announce(told, { aloud: store.isHandPublic ? told : say.table.discardOne });
      }
    }
    // The server spaces the moves out. Only a backlog needs pauses here, and short ones.
    if (this.#waiting.length) await this.#pause(ms / this.#waiting.length);
  }

  /** A card's journey takes at most a third of a bot's turn. */
  #travelTime(/** @type {boolean} */ isMine) {
    const { seats, settings } = this.#store.table;
    if (isMine || settings.pace === "slow") return MS.travel;
    return Math.min(
      MS.travel,
      Math.max(400, 8000 / seats.length) / (settings.pace === "fast" ? 5 : 3),
    );
  }

  async #reveal() {
    const store = this.#store;
    const reveal = store.reveal;
    if (!reveal) return;
    await this.#pause(MS.lastLook);
    this.#enter("reveal");
    await this.#pause(Math.min(MS.deal, MS.handGap * reveal.hands.length) + MS.pause);
    reveal.losses.forEach((loss, seat) => {
      const from = spot(`[data-seat="${seat}"] .standing > *`);
      for (let n = 0; n < Math.min(loss, reveal.before[seat] ?? 0) && !prefs.bus; n++) {
        fly(icon("penny"), from, ".dish svg", { ms: MS.pay, delay: n * MS.handGap });
      }
    });
    sound("penny");
    announce(`${verdictWords(reveal)} ${store.game.guide?.says ?? ""}`);
    this.#enter("paid");
    await this.#pause(MS.pay);
    if (store.game.winner === null) return;
    await this.#pause(MS.finale * (store.game.guide || prefs.speech ? 3 : 1));
    this.#enter("finale");
    announce(winnerWords(store));
    sound("win");
  }

  /** @param {import("./store.js").Phase} phase */
  #enter(phase) {
    this.#store.phase = phase;
    redraw();
  }
}

const slot = (/** @type {number} */ place) => `.hand [data-slot="${place}"] .card`;
const plate = (/** @type {number | null} */ seat) => `[data-seat="${seat}"] .face`;
