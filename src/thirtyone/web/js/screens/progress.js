// Your costliest habit, wins at each level, how your play has changed, and when to move up.

import { navigate } from "../core/app.js";
import { h } from "../core/dom.js";
import { errorRateOf } from "../core/habits.js";
import { findUnlisted } from "../core/listing.js";
import { LEVELS, remember } from "../core/prefs.js";
import { rateMissedGames } from "../core/rating.js";
import { sumOf, trendOf } from "../core/trends.js";
import { lineChart } from "../parts/chart.js";
import { frame, panel } from "../parts/frame.js";
import { habitPanel } from "../parts/habit.js";
import { guideLink } from "../parts/rules.js";
import { allGames, games } from "../storage/history.js";
import { practice } from "../storage/puzzles.js";
import { say, tenths } from "../words.js";

const words = say.progress;
const [FEWEST_GAMES, FEWEST_FOR_A_TREND, RECENT_GAMES, CHARTED_GAMES] = [5, 6, 10, 40];

/** Games with hints say nothing of your own play, and the daily deal has a score of its own. */
const counted = () =>
  allGames()
    .filter(
      ({ level, outcome, hinted, daily }) =>
        level && !hinted && !daily && (outcome === "won" || outcome === "lost"),
    )
    .map(({ level = "", players = 2, outcome, judged }) => ({
      level,
      players,
      won: outcome === "won",
      judged,
    }));
const at = (/** @type {string} */ level) => counted().filter((result) => result.level === level);
const mean = (/** @type {number[]} */ values) => sumOf(values) / values.length;

export const prepare = () => Promise.all([games.load(), practice.load()]);

/** @returns {import("../core/app.js").Screen} */
export function open() {
  findUnlisted().then(() => rateMissedGames());
  return { view };
}

const view = () =>
  frame(
    { title: words.title },
    habitPanel(),
    panel(words.wins, h("ul.levels", {}, LEVELS.map(levelRow)), whatNext()),
    panel(
      words.play,
      trend(),
      h(
        "div.links",
        {},
        guideLink(),
        h("button.link", { onclick: () => navigate("/review") }, say.coach.ofRecord),
      ),
    ),
  );

/** @param {string} level */
function levelRow(level) {
  const played = at(level).length;
  const won = at(level).filter((result) => result.won).length;
  return h(
    "li",
    {},
    h("b", {}, say.level({ level })),
    h("span.meter", { style: { "--share": played ? won / played : 0 } }),
    words.record({ won, played }),
  );
}

function whatNext() {
  const level = counted().findLast((result) => LEVELS.includes(result.level))?.level;
  if (!level) return h("p", {}, words.none);
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  if (!next) return h("p", {}, words.top);
  const recent = at(level).slice(-RECENT_GAMES);
  // A fair share is one game in as many as there were players.
  const surplus = mean(recent.map(({ won, players }) => Number(won) - 1 / players));
  if (recent.length < FEWEST_GAMES || surplus < 0.05) return h("p", {}, words.stay({ level }));
  const moveUp = () => {
    remember({ level: next });
    navigate("/");
  };
  return [
    h("p", {}, words.moveUp({ level, next })),
    h("button.button.go", { onclick: moveUp }, words.playLevel({ level: next })),
  ];
}

function trend() {
  const all = counted().flatMap(({ judged }) => (judged?.decisions ? judged : []));
  const charted = all.slice(-CHARTED_GAMES);
  const values = charted.map((game) => errorRateOf([game]));
  if (values.length < 2) return h("p", {}, words.tooFew);
  return [
    values.length >= FEWEST_FOR_A_TREND && h("p", {}, trendWords(charted, values)),
    lineChart({
      title: words.chart,
      lines: [{ name: say.you, values }],
      top: 2 * Math.ceil(Math.max(...values, 1) / 2),
      first: all.length - values.length + 1,
      format: tenths,
    }),
  ];
}

/** @type {(games: import("../types.js").Judgement[], rates: number[]) => string} */
function trendWords(games, rates) {
  const { trend, run } = trendOf(rates);
  const [before, lately] = [games.slice(0, -run), games.slice(-run)].map(errorRateOf);
  // The ranks decide, but a sentence must never go against the two figures that it quotes.
  const rise = Math.round(10 * lately) - Math.round(10 * before);
  if (trend === "unclear" || Math.sign(rise) !== (trend === "growing" ? 1 : -1))
    return words.noTrend({ count: games.length, rate: tenths(errorRateOf(games)) });
  return words.trend({ trend, count: run, before: tenths(before), lately: tenths(lately) });
}
