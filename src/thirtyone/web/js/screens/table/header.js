// The strip of leaves at the top of a table.

import { openSheet } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { bus } from "../../parts/bus.js";
import { iconButton } from "../../parts/controls.js";
import { muteButton } from "../../parts/device.js";
import { showRules } from "../../parts/rules.js";
import { say } from "../../words.js";
import { menu } from "./menu.js";
import { reactButton } from "./reactions.js";

const words = say.menu;

/**
 * @param {import("./store.js").Store} store
 * @param {number | null} round
 * @param {(number | null)[] | false} riders Where to draw everyone on the bus.
 */
export function header(store, round, riders) {
  const { game, seats, rules } = store.table;
  const isLive = game?.turn != null && round === game.round;
  return h(
    "header.leaves",
    {},
    iconButton("menu", words.title, () => openSheet(words.title, () => menu(store))),
    h(
      "h1",
      { tabindex: -1 },
      round ? say.table.round({ number: round }) : say.title,
      isLive && h("small", {}, " ", say.table.dealt({ players: store.players(game.dealer) })),
    ),
    reactButton(store),
    iconButton("rules", words.rules, () => showRules(rules, store.starts)),
    muteButton(),
    riders &&
      bus(
        seats.map((seat) => seat.face),
        riders,
        layout.shape === "wide",
      ),
  );
}
