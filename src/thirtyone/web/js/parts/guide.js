// The strategy guide, as a sheet. `scripts/strategy_guide.py` finds its figures.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { GUIDE } from "../guide-figures.js";
import { percent, say } from "../words.js";

const words = say.guide;

export const openGuide = () => openSheet(words.title, guide);

const table = () =>
  h(
    "table.knocks",
    {},
    h(
      "tr",
      {},
      h("th", {}, words.players),
      GUIDE.laps.map((lap) => h("th", {}, words.lap({ lap }))),
    ),
    GUIDE.byPlayers.map(({ key, scores }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, words.size({ size: key })),
        scores.map((score) => h("td", {}, score)),
      ),
    ),
  );

const guide = () => [
  h("p", {}, words.about),
  h("h3", {}, words.knocking),
  h("p", {}, words.take31, " ", words.otherwise),
  table(),
  h("h3", {}, words.taking),
  h("p", {}, words.gain(GUIDE)),
  h("p", {}, words.discard),
  h("h3", {}, words.results),
  h("p", {}, words.wins({ two: percent(GUIDE.winsOfTwo), four: percent(GUIDE.winsOfFour) })),
];
