// Guessing who will pay, for those who are out or waiting.

import { h } from "../../core/dom.js";
import { announce } from "../../core/speech.js";
import { face, icon } from "../../parts/art.js";
import { say } from "../../words.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.guessing;

const isOpen = (/** @type {Store} */ { you, game }) =>
  you.mayGuess && game.knocker === null && !game.skipping;

/** It covers the whole of a player's plate, their animal too. @type {(store: Store, place: number) => import("../../core/dom.js").Content} */
export function guessButton(store, place) {
  const { id, name } = store.table.seats[place];
  const isChosen = store.you.guess === id;
  const mark =
    isChosen &&
    h("span.guessed", { role: "img", "aria-label": words.chosen({ name }) }, icon("penny"));
  if (!isOpen(store) || store.pennies[place] === null) return mark;
  const onclick = () => {
    store.send({ type: "guess", game: store.game.number, round: store.game.round, seat: id });
    // The room would hear the voice.
    announce(words.chosen({ name }), { aloud: "" });
  };
  return [
    h("button.guess", { "aria-label": words.guess({ name }), "aria-pressed": isChosen, onclick }),
    mark,
  ];
}

/** The invitation to guess, or the guess. */
export function guessWords(/** @type {Store} */ store) {
  const chosen = store.table.seats.find(({ id }) => id === store.you.guess);
  return chosen ? words.chosen(chosen) : isOpen(store) ? words.invitation : "";
}

/** @type {(store: Store, ids: number[]) => import("../../types.js").SeatShown[]} */
const seatsOf = (store, ids) => store.everyone.filter(({ id }) => ids.includes(id));

/** As a sentence takes them: null is the reader. @type {(store: Store, ids: number[]) => (string | null)[]} */
const playersOf = (store, ids) =>
  seatsOf(store, ids).map(({ id, name }) => (store.you.seatIds.includes(id) ? null : name));

/** @type {(store: Store, reveal: import("../../types.js").Reveal) => string} */
export const rightWords = (store, { guessedRight }) =>
  guessedRight ? words.right({ players: playersOf(store, guessedRight) }) : "";

export function bestWords(/** @type {Store} */ store) {
  const { bestGuessers, mostGuessed } = store.game;
  return mostGuessed
    ? words.best({ players: playersOf(store, bestGuessers), count: mostGuessed })
    : "";
}

/** With their animals, for a child who can't read. @type {(store: Store, ids: number[] | null, text: string) => import("../../core/dom.js").Content} */
export const guessersView = (store, ids, text) =>
  text &&
  h(
    "p.guessers",
    {},
    seatsOf(store, ids ?? [])
      .slice(0, 5)
      .map((seat) => face(seat.face)),
    h("span", {}, text),
  );
