// The daily deal: today's one try, its score, and the streak.

import { openNewTable } from "../core/api.js";
import { navigate, redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { allGames, codeOf, numberOf, rateGame } from "../core/games.js";
import { prefs } from "../core/prefs.js";
import { copy } from "../parts/copying.js";
import { frame, panel } from "../parts/frame.js";
import { dateWords, say } from "../words.js";

/** @typedef {import("../core/prefs.js").PlayedGame} PlayedGame */

const words = say.daily;
/** The error rate at which the score is halved. */
const HALVING_RATE = 4;

/** By this device's calendar, as 2026-12-25. */
function day(daysAgo = 0) {
  const now = new Date();
  const then = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(then).toISOString().slice(0, 10);
}

/** Only the first try counts. */
const tryOf = (/** @type {string} */ date) => allGames().find(({ daily }) => daily === date);

/** Today's deal is still to come, so it breaks no streak. */
function streak() {
  const isPlayed = (/** @type {number} */ daysAgo) => tryOf(day(daysAgo))?.errorRate !== undefined;
  const first = isPlayed(0) ? 0 : 1;
  let days = 0;
  while (isPlayed(first + days)) days++;
  return days;
}

/** @returns {import("../core/app.js").Screen} */
export function open() {
  // A rating is missed if the page is closed as the game ends.
  const unrated = allGames().filter(
    (game) => game.daily && game.outcome && game.errorRate === undefined,
  );
  let isRating = true;
  Promise.all(unrated.slice(-2).map(rateGame)).then(() => {
    isRating = false;
    redraw();
  });
  return { view: () => view(isRating) };
}

/** @param {boolean} isRating */
function view(isRating) {
  const game = tryOf(day());
  const play = () =>
    game
      ? navigate(`/t/${codeOf(game)}`)
      : openNewTable({ people: [say.player], daily: day(), settings: { pace: prefs.pace } });
  const bar =
    !game?.outcome && h("button.button.go", { onclick: play }, game ? words.resume : words.play);
  return frame(
    { title: words.title, bar },
    panel(
      dateWords(new Date()),
      game?.outcome ? result(game, isRating) : h("p", {}, words.about),
      streak() > 0 && h("p.streak", {}, words.streak({ count: streak() })),
    ),
  );
}

/** @type {(game: PlayedGame, isRating: boolean) => import("../core/dom.js").Content} */
function result(game, isRating) {
  const { errorRate, decisions = 0, mistakes = 0 } = game;
  if (errorRate === undefined)
    return h("p", { role: "status" }, isRating ? say.coach.thinking : words.unrated);
  const score = Math.round(100 * 0.5 ** (errorRate / HALVING_RATE));
  const line = words.line({ date: dateWords(new Date()), score, count: streak() });
  return [
    h("p.daily-score", {}, words.score({ score })),
    h("p", {}, words.basis({ good: decisions - mistakes, count: decisions })),
    h("p.address", {}, line),
    h("button.button.go", { onclick: () => copy(line, words.copied) }, words.share),
    h(
      "button.button",
      { onclick: () => navigate(`/t/${codeOf(game)}/review/${numberOf(game)}`) },
      say.coach.review,
    ),
    h("p", {}, words.tomorrow),
  ];
}
