// Stands between turns when people share a device. It holds nothing that the table hasn't seen.

import { h, times } from "../../core/dom.js";
import { face } from "../../parts/art.js";
import { say } from "../../words.js";
import { header } from "./header.js";
import { deeds } from "./seats.js";
import { announceTurn } from "./telling.js";
import { timerView } from "./timer.js";

/** @param {import("./store.js").Store} store */
export function coverView(store) {
  const { turns, round, knocker } = store.game;
  const mover = Number(store.you.seat);
  const uncover = () => {
    store.change({ isUncovered: true });
    if (store.isMyTurn) announceTurn(store);
  };
  const since = times(turns.length - 1, (n) => (mover + 1 + n) % turns.length).filter(
    (seat) => turns[seat],
  );
  const told = (/** @type {number} */ seat) =>
    h(
      "li",
      { class: { knocker: seat === knocker } },
      face(store.table.seats[seat].face),
      store.nameTag(seat),
      h("div.deeds", {}, deeds(turns[seat], "few")),
    );
  return h(
    "main.page.cover",
    {},
    header(store, round, false),
    h(
      "div.panels",
      { tabindex: 0 },
      h(
        "section.winner",
        {},
        h("div.crowned", {}, face(store.table.seats[mover].face)),
        h("h2", {}, say.pass.to({ name: store.name(mover) })),
        h(
          "button.button.go",
          { disabled: store.isTurnFresh, onclick: uncover },
          say.pass.show({ name: store.name(mover) }),
        ),
        timerView(store),
      ),
      since.length > 0 &&
        h(
          "section.panel",
          {},
          h("h3", {}, turns[mover] ? say.pass.since : say.pass.soFar),
          h("ol.recap", {}, since.map(told)),
        ),
    ),
  );
}
