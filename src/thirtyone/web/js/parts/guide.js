// The strategy guide, as a sheet. `scripts/strategy_guide.py` finds its figures.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { GUIDE } from "../guide-figures.js";
import { percent, say } from "../words.js";

const words = say.guide;

export const guideLink = () =>
  h("button.link", { onclick: () => openSheet(words.title, guide) }, words.title);

/** @type {(corner: string, name: (key: string) => string, rows: typeof GUIDE.byPlayers) => import("../core/dom.js").View} */
const table = (corner, name, rows) =>
  h(
    "table.knocks",
    {},
    h(
      "tr",
      {},
      h("th", {}, corner),
      GUIDE.laps.map((lap) => h("th", {}, words.lap({ lap }))),
    ),
    rows.map(({ key, scores }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name(key)),
        scores.map((score) => h("td", {}, words.least({ score }))),
      ),
    ),
  );

const guide = () => [
  h("p", {}, words.about),
  h("h3", {}, words.knocking),
  h("p", {}, words.take31),
  h("p", {}, words.near31),
  h("p", {}, words.otherwise),
  table(words.players, (size) => words.size({ size }), GUIDE.byPlayers),
  h("h3", {}, words.taking),
  h("p", {}, words.gain(GUIDE), GUIDE.lastGain !== GUIDE.gain && ` ${words.lastGain(GUIDE)}`),
  h("p", {}, words.discard),
  h("h3", {}, words.short),
  h("p", {}, words.floating),
  table(words.pennies, (held) => words.held({ held }), GUIDE.byPennies),
  h("h3", {}, words.results),
  h("p", {}, words.wins({ two: percent(GUIDE.winsOfTwo), four: percent(GUIDE.winsOfFour) })),
];
