// The daily deal: today's one try, its score, and the streak.

import { openNewTable } from "../core/api.js";
import { navigate, redraw } from "../core/app.js";
import { dateOf, dayOf } from "../core/calendar.js";
import { h } from "../core/dom.js";
import { errorRateOf } from "../core/habits.js";
import { findUnlisted } from "../core/listing.js";
import { prefs } from "../core/prefs.js";
import { rateMissedGames } from "../core/rating.js";
import { copy } from "../parts/copying.js";
import { frame, panel } from "../parts/frame.js";
import { allGames, codeOf, games, isDecided, numberOf } from "../storage/history.js";
import { dateWords, say } from "../words.js";

/** @typedef {import("../storage/history.js").PlayedGame} PlayedGame */

const words = say.daily;
/** The error rate at which the score is halved. */
const HALVING_RATE = 1.5;

/** A score stays as it was first given. */
function scoreOf(/** @type {PlayedGame} */ { givenScore, judged }) {
  if (givenScore || !judged) return givenScore;
  return { ...judged, score: Math.round(100 * 0.5 ** (errorRateOf([judged]) / HALVING_RATE)) };
}

const isScored = (/** @type {PlayedGame | undefined} */ game) => Boolean(game && scoreOf(game));

/** The first try counts. A saved file may bring another, and then a finished one goes before it. */
function tryOf(/** @type {string} */ day) {
  const tries = allGames().filter(({ daily }) => daily === day);
  const finished = tries.find(isDecided);
  return tries.find(isScored) ?? finished ?? tries.find(({ outcome }) => !outcome) ?? tries[0];
}

/** The days in a row that end with this one. */
function streakTo(/** @type {string} */ day) {
  let days = 0;
  while (isScored(tryOf(dayOf(dateOf(day), days)))) days++;
  return days;
}

/** Today's deal is still to come, so it breaks no streak. */
const streak = () => streakTo(dayOf()) || streakTo(dayOf(new Date(), 1));

/** The earlier days whose deal was finished today, as one that was begun just before midnight is. */
const lateDays = () =>
  allGames().flatMap((game) => {
    const { daily, endedAt } = game;
    const isLate = daily && daily !== dayOf() && endedAt && dayOf(new Date(endedAt)) === dayOf();
    return isLate && tryOf(daily) === game ? daily : [];
  });

export const prepare = () => games.load();

/** @returns {import("../core/app.js").Screen} */
export function open() {
  let isRating = true;
  findUnlisted()
    .then(() => rateMissedGames())
    .then(() => {
      isRating = false;
      redraw();
    });
  return { view: () => view(isRating) };
}

/** @param {boolean} isRating */
function view(isRating) {
  const game = tryOf(dayOf());
  const play = () =>
    game
      ? navigate(`/t/${codeOf(game)}`)
      : openNewTable({
          people: [say.player],
          looks: [prefs.look],
          daily: dayOf(),
        });
  const bar =
    !game?.outcome && h("button.button.go", { onclick: play }, game ? words.resume : words.play);
  const today = panel(
    dateWords(new Date()),
    game?.outcome ? result(dayOf(), isRating) : h("p", {}, words.about),
    game?.outcome && h("p", {}, words.tomorrow),
    streak() > 0 && h("p.streak", {}, words.streak({ count: streak() })),
  );
  const late = lateDays().map((day) => panel(dateWords(dateOf(day)), result(day, isRating)));
  return frame(
    { title: words.title, bar },
    ...(game?.outcome ? [today, ...late] : [...late, today]),
  );
}

/** @type {(day: string, isRating: boolean) => import("../core/dom.js").Content} */
function result(day, isRating) {
  const game = tryOf(day);
  const scored = scoreOf(game);
  if (!scored && game.outcome === "over") return h("p", {}, words.endedEarly);
  if (!scored) return h("p", { role: "status" }, isRating ? say.coach.thinking : words.unrated);
  const { score, decisions, mistakes } = scored;
  const line = words.line({ date: dateWords(dateOf(day)), score, count: streakTo(day) });
  return [
    h("p.daily-score", {}, words.score({ score })),
    h("p", {}, words.basis({ count: decisions, mistakes })),
    h("p.address", {}, line),
    h("button.button.go", { onclick: () => copy(line, words.copied) }, words.share),
    h(
      "button.button",
      { onclick: () => navigate(`/t/${codeOf(game)}/review/${numberOf(game)}`) },
      say.coach.review,
    ),
  ];
}
