// The end of a round: every hand, and who pays.

import { navigate } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { prefs } from "../../core/prefs.js";
import { card, chip, face, icon } from "../../parts/art.js";
import { bus } from "../../parts/bus.js";
import { dish, standing } from "../../parts/standing.js";
import { detailsOf, numeral, say, tell } from "../../words.js";
import { guessersView, rightWords } from "./guessing.js";
import { skipButton } from "./hand.js";
import { header } from "./header.js";
import { waysIn } from "./joining.js";
import { handGap, MS } from "./motion.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("../../types.js").Reveal} Reveal
 */

const words = say.reveal;

/** @param {number} hands */
function arrangement(hands) {
  const room = hands <= (layout.shape === "wide" ? 6 : 4) ? "few" : hands <= 10 ? "some" : "many";
  const isFew = room === "few";
  if (layout.shape === "upright") return { room, columns: isFew ? 1 : 2 };
  if (layout.shape === "sideways") return { room, columns: isFew ? 2 : 4 };
  return {
    room,
    columns: hands === 4 ? 2 : isFew ? Math.min(hands, 3) : Math.min(5, Math.ceil(hands / 2)),
  };
}

/**
 * @param {Store} store
 * @param {Reveal} reveal
 * @param {() => void} next
 */
export function revealView(store, reveal, next) {
  const seats = reveal.hands.flatMap((hand, seat) => (hand ? [seat] : []));
  const { room, columns } = arrangement(seats.length);
  const pennies = store.phase === "reveal" ? reveal.before : reveal.after;
  const hasBus = prefs.bus && layout.shape !== "sideways";
  const faces = store.table.seats.map((seat) => seat.face);
  const isFull = !store.isPlayer || (store.game.onlyBots && store.game.winner === null);
  const style = {
    "--columns": columns,
    "--rows": Math.ceil(seats.length / columns),
    "--gap": `${handGap(seats.length)}ms`,
  };
  return h(
    "main.reveal",
    { class: { [room]: true, "with-bus": hasBus, turning: store.phase === "reveal" } },
    header(store, reveal.round, hasBus && pennies),
    h(
      "div.verdict",
      {},
      h("h2", {}, tell(reveal.verdict.headline)),
      h("p", {}, detailsOf(reveal.verdict)),
      guessersView(store, reveal.guessedRight, rightWords(store, reveal)),
      store.game.guide && !store.isLookingBack && h("p.lesson", {}, store.lesson),
    ),
    h(
      "ul.results",
      { style },
      seats.map((seat, order) => result(store, reveal, seat, { room, order, held: pennies[seat] })),
    ),
    h(
      "div.bar",
      { class: { full: isFull, watching: !store.isPlayer } },
      prefs.bus && !hasBus && bus(faces, pennies, false),
      dish(store.game.firstPennies, pennies),
      onward(store, next),
    ),
  );
}

/**
 * The way on from a reveal or from the end of a game.
 * @param {Store} store
 * @param {() => void} next
 */
export function onward(store, next) {
  const { game } = store;
  if (store.isLookingBack) {
    return h("button.button.go", { onclick: () => store.lookBack(false) }, words.back);
  }
  if (!store.isPlayer) return waysIn(store);
  const isOut = game.pennies.every((held, seat) => held === null || !store.isMine(seat));
  if (store.table.daily && store.phase !== "reveal" && (isOut || store.phase === "finale")) {
    return h("button.button.go", { onclick: () => navigate("/daily") }, say.daily.seeScore);
  }
  if (store.table.rung && store.phase === "finale") return afterRung(store, next);
  const again = game.guide ? words.forReal : words.again;
  return [
    game.onlyBots && game.winner === null && store.phase !== "reveal" && skipButton(store),
    h(
      "button.button.go",
      {
        class: { dealing: game.dealing },
        style: { "--wait": `${MS.nextRound}ms` },
        disabled: store.phase === "reveal",
        onclick: next,
      },
      game.winner === null ? words.next : store.phase === "finale" ? again : words.toWinner,
      prefs.speech && icon("right"),
      game.dealing && h("span.unseen", {}, `. ${words.soon}`),
    ),
  ];
}

/**
 * A win leads up the ladder, and a loss to another try.
 * @param {Store} store
 * @param {() => void} next
 */
function afterRung(store, next) {
  const hasWon = store.isMine(Number(store.game.winner));
  return [
    h("button.button", { class: { go: !hasWon }, onclick: next }, words.again),
    h(
      "button.button",
      { class: { go: hasWon }, onclick: () => navigate("/ladder") },
      say.ladder.title,
    ),
  ];
}

/**
 * @param {Store} store
 * @param {Reveal} reveal
 * @param {number} seat
 * @param {{ room: string, order: number, held: (number | null) }} how
 */
function result(store, reveal, seat, { room, order, held }) {
  const { cards, counting, score } = /** @type {import("../../types.js").Hand} */ (
    reveal.hands[seat]
  );
  const loss = reveal.losses[seat];
  const knocked = reveal.knocker === seat;
  const asText = room === "many" && layout.shape !== "wide";
  const who = { players: store.players(seat) };
  const pays = words.pays({ ...who, count: loss, left: reveal.after[seat] });
  const note = loss ? `${knocked ? words.knocked(who) : ""} ${pays}` : knocked && words.safe(who);
  const briefNote = [knocked && icon("knock"), loss > 0 && `−${loss}`];
  return h(
    "li.result",
    {
      "data-seat": seat,
      class: { pays: loss && store.phase !== "reveal", you: store.isYou(seat), best: score === 31 },
      style: { "--order": order },
    },
    face(store.table.seats[seat].face),
    store.nameTag(seat),
    standing(held, store.game.firstPennies[seat], room),
    h(
      "div.shown",
      {},
      cards.map((name, place) =>
        asText
          ? chip(name, place >= counting.length)
          : card(name, { small: true, dim: place >= counting.length }),
      ),
    ),
    h("b.total", { translate: "no" }, numeral(score)),
    note &&
      (room === "few"
        ? h("span.note", {}, note)
        : h("span.note", { role: "img", "aria-label": note }, briefNote)),
  );
}
