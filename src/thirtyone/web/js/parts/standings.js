// A table's standings: games played and won by each person, worked out from its results.

import { ask } from "../core/api.js";
import { redraw } from "../core/app.js";
import { dateOf, dayOf } from "../core/calendar.js";
import { h } from "../core/dom.js";
import { dateWords, say } from "../words.js";
import { face } from "./art.js";
import { send } from "./sending.js";

/**
 * @typedef {import("../types.js").Result} Result
 * @typedef {Pick<import("../types.js").SeatShown, "who" | "name" | "face" | "bot" | "earlierWins">} Seat
 * @typedef {{ won: number, played: number }} Count
 * @typedef {{ name: string, face: number, isBot: boolean, earlierWins: number, year: Count, all: Count }} Row
 */

const words = say.standings;
const LATEST_SHOWN = 10;

/** Games that two phones ran at once have numbers far apart, so the date comes first. */
const inOrder = (/** @type {Result[]} */ results) =>
  [...results].sort((one, other) => one.date.localeCompare(other.date) || one.game - other.game);

/** Everyone who has played or has a seat, and the bots that still do. @type {(results: Result[], seats: Seat[], year: string) => Row[]} */
export function standingsOf(results, seats, year) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  /** @type {(who: string, known: Pick<Row, "name" | "face" | "isBot" | "earlierWins">) => Row} */
  const rowOf = (who, known) => {
    const row = {
      year: { won: 0, played: 0 },
      all: { won: 0, played: 0 },
      ...rows.get(who),
      ...known,
    };
    rows.set(who, row);
    return row;
  };
  for (const { date, players } of inOrder(results))
    for (const { who, name, face, isBot, place } of players) {
      if (isBot && !seats.some((seat) => seat.who === who)) continue;
      const row = rowOf(who, { name, face, isBot, earlierWins: 0 });
      for (const count of date.startsWith(year) ? [row.year, row.all] : [row.all]) {
        count.played++;
        count.won += Number(place === 1);
      }
    }
  for (const { who, name, face, bot, earlierWins } of seats)
    rowOf(who, { name, face, isBot: Boolean(bot), earlierWins: Number(earlierWins) });
  return [...rows.values()].sort(
    (one, other) =>
      other.year.won - one.year.won ||
      other.all.won + other.earlierWins - one.all.won - one.earlierWins ||
      one.name.localeCompare(other.name),
  );
}

/** One table's standings. The results are read when they are first shown, and again after each game. */
export class Standings {
  /** @type {Result[] | null} */
  #results = null;
  #readAt = "";
  #failure = "";

  /** @param {{ table: import("../types.js").TableShown }} snapshot */
  view({ table }, isBrief = false) {
    const moment = `${table.games} ${table.game?.winner}`;
    if (moment !== this.#readAt) this.#read(table.code);
    this.#readAt = moment;
    if (!this.#results) return h("p", { role: "status" }, this.#failure || words.reading);
    return standingsView(this.#results, [...table.seats, ...table.waiting], isBrief);
  }

  /** Another phone may have brought some since. */
  forget() {
    this.#readAt = "";
  }

  async #read(/** @type {string} */ code) {
    const complain = (/** @type {string} */ why) => {
      this.#failure = why;
    };
    this.#results = (await ask({ type: "results", code }, { complain }))?.results ?? this.#results;
    redraw();
  }
}

/** @type {(results: Result[], seats: Seat[], isBrief: boolean) => import("../core/dom.js").Content} */
function standingsView(results, seats, isBrief) {
  const year = dayOf().slice(0, 4);
  const rows = standingsOf(results, seats, year);
  if (!results.length && !rows.some(({ earlierWins }) => earlierWins))
    return h("p", {}, words.none);
  const lines = rows.map((row) =>
    [
      words.line({
        name: row.name,
        year,
        thisYear: words.count(row.year),
        inAll: words.count(row.all),
      }),
      row.earlierWins > 0 && `(${words.earlier({ count: row.earlierWins })})`,
    ]
      .filter(Boolean)
      .join(" "),
  );
  const text = [words.heading, ...lines].join("\n");
  const heading = (/** @type {string} */ label) => h("th", { scope: "col" }, label);
  const latest = inOrder(results).slice(-LATEST_SHOWN).reverse();
  const parts = [
    h(
      "table.standings",
      {},
      h("caption", {}, words.caption),
      h(
        "thead",
        {},
        h("tr", {}, heading(words.player), heading(words.thisYear), heading(words.inAll)),
      ),
      h("tbody", {}, rows.map(rowView)),
    ),
    h("button.button", { onclick: () => send(text, words.copied) }, words.share),
    !("share" in navigator) && !isSecureContext && h("p.address.lines", {}, text),
    latest.length > 0 && h("h3", {}, words.latest),
    h("ul.latest-games", {}, latest.map(resultView)),
  ];
  return isBrief ? parts[0] : parts;
}

const rowView = (/** @type {Row} */ row) =>
  h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h(
        "div",
        {},
        face(row.face),
        h(
          "span",
          {},
          row.name,
          row.earlierWins > 0 && h("small", {}, words.earlier({ count: row.earlierWins })),
        ),
      ),
    ),
    h("td", {}, words.count(row.year)),
    h("td", {}, words.count(row.all)),
  );

function resultView(/** @type {Result} */ { date, players }) {
  const order = [...players].sort((one, other) => one.place - other.place);
  const places = order.map(({ place, name }) => `${place}.\u00a0${name}`).join(", ");
  return h("li", {}, h("small", {}, dateWords(dateOf(date))), places);
}
