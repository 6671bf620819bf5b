// The daily deal: today's one try, its score, and the last seven days.

import { urlOf } from "../core/address.js";
import { askAbout, fetchRecord, openNewTable } from "../core/api.js";
import { navigate, redraw } from "../core/app.js";
import { dateOf, dayOf } from "../core/calendar.js";
import { h, times } from "../core/dom.js";
import { errorRateOf } from "../core/habits.js";
import { findUnlisted } from "../core/listing.js";
import { prefs } from "../core/prefs.js";
import { rateMissedGames } from "../core/rating.js";
import { frame, panel } from "../parts/frame.js";
import { send } from "../parts/sending.js";
import { allGames, codeOf, games, isDecided, noteGame, numberOf } from "../storage/history.js";
import { dateWords, locale, say } from "../words.js";

/** @typedef {import("../storage/history.js").PlayedGame} PlayedGame */

const words = say.daily;
/** The error rate at which the score is halved. */
const HALVING_RATE = 1.5;
const DAYS_SHOWN = 7;
/** They differ in shade too, for those who can't tell green from red. */
const SQUARES = { safe: "🟩", paid: "⬛" };

const scoreFor = (/** @type {import("../types.js").Judgement} */ judged) =>
  Math.round(100 * 0.5 ** (errorRateOf([judged]) / HALVING_RATE));

/** A score stays as it was first given. */
function scoreOf(/** @type {PlayedGame} */ { givenScore, judged }) {
  if (givenScore || !judged) return givenScore;
  return { ...judged, score: scoreFor(judged) };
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

/** Without it, the score is still shown, and it is asked for again at the next visit. */
async function addRecap(/** @type {string} */ date) {
  const game = tryOf(date);
  if (!isScored(game) || game.recap) return;
  const quietly = { complain() {} };
  const record = await fetchRecord(codeOf(game), numberOf(game), quietly);
  const found = record && (await askAbout(record, { type: "recap", date }, quietly));
  if (found)
    await noteGame(game.id, { recap: { paid: found.paid, fairScore: scoreFor(found.fairPlay) } });
}

export const prepare = () => games.load();

/** @returns {import("../core/app.js").Screen} */
export function open() {
  let isRating = true;
  findUnlisted()
    .then(() => rateMissedGames())
    .then(() => Promise.all([dayOf(), ...lateDays()].map(addRecap)))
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
  );
  const late = lateDays().map((day) => panel(dateWords(dateOf(day)), result(day, isRating)));
  return frame(
    { title: words.title, bar },
    ...(game?.outcome ? [today, ...late] : [...late, today]),
    week(),
  );
}

function week() {
  const days = times(DAYS_SHOWN, (place) => dayOf(new Date(), DAYS_SHOWN - 1 - place));
  const dayView = (/** @type {string} */ day) => {
    const scored = tryOf(day) && scoreOf(tryOf(day));
    const name = (/** @type {"short" | "long"} */ weekday) =>
      dateOf(day).toLocaleString(locale, { weekday });
    return h(
      "li",
      { class: { played: scored } },
      h("small", { "aria-hidden": true }, name("short")),
      h("b", { "aria-hidden": true }, scored ? scored.score : "–"),
      h("span.unseen", {}, `${name("long")}: ${scored ? words.score(scored) : words.notPlayed}`),
    );
  };
  return panel(
    words.week,
    h("ol.week", {}, days.map(dayView)),
    streak() > 0 && h("p.streak", {}, words.streak({ count: streak() })),
  );
}

/** It tells how the game went, and nothing of the cards. @type {(day: string, game: PlayedGame, score: number) => string} */
function message(day, { recap, outcome }, score) {
  const squares = recap?.paid.map((paid) => (paid ? SQUARES.paid : SQUARES.safe)).join("");
  return [
    words.line({ date: dateWords(dateOf(day)), score, count: streakTo(day) }),
    recap && `${squares} ${words.ending({ outcome, round: recap.paid.length })}`,
    new URL(urlOf("/daily"), location.href).href,
  ]
    .filter(Boolean)
    .join("\n");
}

/** @type {(day: string, isRating: boolean) => import("../core/dom.js").Content} */
function result(day, isRating) {
  const game = tryOf(day);
  const scored = scoreOf(game);
  if (!scored && game.outcome === "over") return h("p", {}, words.endedEarly);
  if (!scored) return h("p", { role: "status" }, isRating ? say.coach.thinking : words.unrated);
  const { score, decisions, mistakes } = scored;
  const text = message(day, game, score);
  return [
    h("p.daily-score", {}, words.score({ score })),
    game.recap && h("p", {}, words.fair({ score: game.recap.fairScore })),
    h("p", {}, words.basis({ count: decisions, mistakes })),
    h("p.address.lines", {}, text),
    game.recap && h("small", {}, words.squares(SQUARES)),
    h(
      "button.button.go",
      { onclick: () => send(text, words.copied), disabled: isRating && !game.recap },
      words.share,
    ),
    h(
      "button.button",
      { onclick: () => navigate(`/t/${codeOf(game)}/review/${numberOf(game)}`) },
      say.coach.review,
    ),
  ];
}
