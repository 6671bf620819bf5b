// The strategy guide, as a sheet. `scripts/strategy_guide.py` finds its figures.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { GAIN, KNOCKS, LAPS, SIZES, WINS } from "../guide-figures.js";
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
      LAPS.map((lap) => h("th", {}, words.lap({ lap }))),
    ),
    KNOCKS.map((scores, row) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, words.size({ size: String(SIZES[row]) })),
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
  h("p", {}, words.gain({ gain: GAIN })),
  h("p", {}, words.discard),
  h("h3", {}, words.results),
  h("p", {}, words.wins({ two: percent(WINS.two), four: percent(WINS.four) })),
];
