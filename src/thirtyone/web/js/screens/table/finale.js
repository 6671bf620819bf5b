// The end of a game: the winner, and the finishing order.

import { h } from "../../core/dom.js";
import { face, icon } from "../../parts/art.js";
import { say, verdictWords } from "../../words.js";
import { bigStandings } from "./big-screen.js";
import { bestWords, guessersView } from "./guessing.js";
import { header } from "./header.js";
import { reviewButton, standingsButton } from "./menu.js";
import { onward } from "./reveal.js";
import { winnerWords } from "./telling.js";

const words = say.reveal;

/**
 * @param {import("./store.js").Store} store
 * @param {() => void} next
 */
export function finaleView(store, next) {
  const { seats, rung } = store.table;
  const order = (store.game.places ?? []).map((place, seat) => ({ place, seat }));
  order.sort((one, other) => one.place - other.place);
  return h(
    "main.page.finale",
    { class: { watched: store.isBigScreen } },
    header(store, null, false),
    h(
      "div.panels",
      {},
      !store.isBigScreen &&
        h(
          "section.winner",
          {},
          h("div.crowned", {}, icon("crown"), face(seats[Number(store.game.winner)].face)),
          h("h2", {}, winnerWords(store)),
          h("p", {}, store.reveal && verdictWords(store.reveal.verdict)),
          rung && h("p.temperament", {}, say.ladder.temperament({ rung })),
        ),
      store.game.guide
        ? h("section.panel.taught", {}, h("h3", {}, words.taught))
        : h(
            "section.panel",
            {},
            h(store.isBigScreen ? "h2" : "h3", {}, words.order),
            h(
              "ul.order",
              {},
              order.map(({ place, seat }) =>
                h(
                  "li",
                  { "data-seat": seat },
                  h("b", {}, place),
                  face(seats[seat].face),
                  store.nameTag(seat),
                ),
              ),
            ),
            guessersView(store, store.game.bestGuessers, bestWords(store)),
            h(
              "div.pair",
              {},
              !store.isBigScreen && standingsButton(store),
              reviewButton(store, say.coach.review),
            ),
            h(
              "div.links",
              {},
              h("button.link", { onclick: () => store.lookBack() }, say.menu.lastHands),
              store.you.host &&
                !rung &&
                h("button.link", { onclick: () => store.returnToLobby() }, say.menu.lobby),
            ),
          ),
      bigStandings(store),
    ),
    h("div.bar", { class: { watching: !store.isPlayer } }, onward(store, next)),
  );
}
