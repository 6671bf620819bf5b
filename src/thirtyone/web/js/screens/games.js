// My games: every table that can be gone back to, and each game played here, the latest first.

import { closeSheet, closing, navigate, openSheet, redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { catchUp } from "../core/listing.js";
import { way } from "../core/way.js";
import { iconButton } from "../parts/controls.js";
import { frame, panel } from "../parts/frame.js";
import { allGames, codeOf, games, numberOf } from "../storage/history.js";
import { openTables, removeTable } from "../storage/tables.js";
import { dateWords, say } from "../words.js";

/** @typedef {import("../storage/tables.js").Listing} Listing */

const words = say.games;
const [TABLES_A_PAGE, GAMES_A_PAGE] = [10, 30];

/** @type {() => import("../core/dom.js").Content} */
let keeping;

export async function prepare() {
  [keeping] = await Promise.all([way.keeping(), games.load()]);
}

/** @returns {import("../core/app.js").Screen} */
export function open() {
  catchUp();
  const tableList = pagedList("ol.tables", TABLES_A_PAGE, () => say.tables.more);
  const gameList = pagedList("ol.games", GAMES_A_PAGE, () => words.more);
  function view() {
    const [tables, played] = [tablesToShow(), [...allGames()].reverse()];
    return frame(
      { title: words.title },
      tables.length > 0 && panel(say.tables.title, tableList(tables, tableRow)),
      panel(words.latest, played.length ? gameList(played, gameRow) : h("p", {}, words.none)),
      keeping(),
    );
  }
  return { view };
}

/** A table alone is found by its unfinished game, if it has one. */
function tablesToShow() {
  const inPlay = new Set(allGames().flatMap((game) => (game.outcome ? [] : codeOf(game))));
  return openTables().filter(({ code, kind }) => kind === "friends" || !inPlay.has(code));
}

/** @type {(selector: string, page: number, more: () => string) => <T>(items: T[], row: (item: T) => import("../core/dom.js").View) => import("../core/dom.js").Content} */
function pagedList(selector, page, more) {
  let shown = page;
  const showMore = () => {
    shown += page;
    redraw();
  };
  return (items, row) => [
    h(selector, {}, items.slice(0, shown).map(row)),
    items.length > shown && h("button.link", { onclick: showMore }, more()),
  ];
}

/** @param {Listing} listing */
function tableRow(listing) {
  const { code, kind = null, people = [], doing = null, at } = listing;
  const name = say.tables.name({ players: people, kind, doing });
  return h(
    "li",
    { key: code },
    h(
      "div",
      {},
      h("b", {}, name),
      h("p", {}, say.tables.doing({ doing })),
      at > 0 && h("small", {}, say.tables.lastOpen({ date: dateWords(new Date(at), true) })),
    ),
    h(
      "button.button",
      { "aria-label": `${say.tables.open}: ${name}`, onclick: () => navigate(`/t/${code}`) },
      say.tables.open,
    ),
    iconButton("close", `${say.tables.remove}: ${name}`, () => confirmRemoval(code, name)),
  );
}

/** @type {(code: string, name: string) => void} */
function confirmRemoval(code, name) {
  openSheet(name, () => [
    h("p", {}, way.whatRemovingDoes(code)),
    h("button.button.danger", { onclick: closing(() => removeTable(code)) }, say.tables.remove),
    h("button.button", { onclick: closeSheet }, say.cancel),
  ]);
}

/** @param {import("../storage/history.js").PlayedGame} game */
function gameRow(game) {
  const { outcome = null, winner = null, at, daily, level, players = 0, names = [], hinted } = game;
  const table = `/t/${codeOf(game)}`;
  const company = daily
    ? say.daily.title
    : game.rung
      ? say.ladder.game({ players: names })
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
