// My games: each one played in this browser, the latest first.

import { navigate, redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { allGames, codeOf, numberOf } from "../core/games.js";
import { way } from "../core/way.js";
import { frame, panel } from "../parts/frame.js";
import { dateWords, say } from "../words.js";

const words = say.games;
const PAGE = 30;

/** @returns {import("../core/app.js").Screen} */
export function open() {
  let shown = PAGE;
  const showMore = () => {
    shown += PAGE;
    redraw();
  };
  const list = () => {
    const games = allGames().reverse();
    return [
      games.length ? h("ol.games", {}, games.slice(0, shown).map(row)) : h("p", {}, words.none),
      games.length > shown && h("button.link", { onclick: showMore }, words.more),
    ];
  };
  return {
    view: () => frame({ title: words.title }, panel(words.latest, list()), way.keeping?.()),
  };
}

/** @param {import("../core/prefs.js").PlayedGame} game */
function row(game) {
  const { outcome = null, winner = null, at, daily, level, players = 0, names = [], hinted } = game;
  const table = `/t/${codeOf(game)}`;
  const company = daily
    ? say.daily.title
    : level
      ? words.againstBots({ count: players - 1, level })
      : words.withOthers({ players: names, code: codeOf(game) });
  const notes = [at && dateWords(new Date(at)), hinted && words.hinted].filter(Boolean);
  return h(
    "li",
    { key: game.id, class: { won: outcome === "won" } },
    h(
      "div",
      {},
      h("b", {}, words.outcome({ outcome, winner })),
      h("p", {}, company),
      h("small", {}, notes.join(", ")),
    ),
    h(
      "button.button",
      { onclick: () => navigate(outcome ? `${table}/review/${numberOf(game)}` : table) },
      outcome ? words.review : words.resume,
    ),
  );
}
