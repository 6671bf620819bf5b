// Keeps score for a game with real cards. The server's engine settles each round.

import { request } from "../core/api.js";
import { closeSheet, openSheet, redraw, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, scoring } from "../core/prefs.js";
import { sound } from "../core/sound.js";
import { announce } from "../core/speech.js";
import { face, icon } from "../parts/art.js";
import { bus } from "../parts/bus.js";
import { iconButton } from "../parts/controls.js";
import { choose, menuButton } from "../parts/device.js";
import { frame, panel } from "../parts/frame.js";
import { checkedNames, FACES, headStartOf, namesField, rulesPanel } from "../parts/roster.js";
import { standing } from "../parts/standing.js";
import { named, say } from "../words.js";

const words = say.score;
const MOST_PLAYERS = 100;
const MOST_PENNIES = 10;

/** @type {Set<number>} */
const picked = new Set();
let isSettingUp = false;
let isAsking = false;

const latest = () => /** @type {import("../types.js").Standing} */ (prefs.score.standings.at(-1));

/** @returns {import("../core/app.js").Screen} */
export function open() {
  picked.clear();
  isSettingUp = false;
  return { view: () => (isSettingUp || !latest() ? setupView() : scoreView()) };
}

/** @param {boolean} value */
function setUp(value) {
  isSettingUp = value;
  redraw();
}

function setupView() {
  const isUnfinished = latest()?.winner === null;
  return frame(
    {
      title: words.title,
      tools: menuButton(false),
      bar: h("button.button.go", { onclick: start }, say.start),
    },
    isUnfinished &&
      h(
        "section.panel",
        {},
        h("p", {}, words.abandon),
        h("button.button", { onclick: () => setUp(false) }, words.keepPlaying),
      ),
    panel(say.roster.who, namesField()),
    rulesPanel(),
  );
}

async function start() {
  const names = checkedNames(MOST_PLAYERS);
  if (!names) return;
  const { rules } = prefs;
  const pennies = names.map((name) => Math.min(rules.pennies + headStartOf(name), MOST_PENNIES));
  const first = await request("/api/score", { names, rules, pennies });
  if (!first) return;
  isSettingUp = false;
  keep({ names, rules, standings: [first] });
}

/** @param {{ lowest?: number[], thirty_ones?: number[], knocker?: number }} outcome */
async function settle(outcome) {
  if (!picked.size) return toast(words.choose);
  if (isAsking) return;
  isAsking = true;
  const { names, rules, standings } = prefs.score;
  const { pennies, dealer } = latest();
  const next = await request("/api/score", { names, rules, pennies, dealer, outcome });
  isAsking = false;
  if (!next) return;
  sound(next.winner === null ? "penny" : "win");
  keep({ names, rules, standings: [...standings, next] });
}

/** @param {typeof prefs.score} score */
function keep(score) {
  picked.clear();
  choose({ score });
  toast("");
  announce(news().join(" "));
}

/** What happened, and what comes next. */
function news() {
  const { verdict, winner, dealer, decks } = latest();
  const name = named(prefs.score.names[winner ?? dealer]);
  return [
    verdict?.[scoring()] ?? "",
    winner === null ? words.next(name, decks, !verdict) : say.reveal.wins(name),
  ];
}

function knocked() {
  const lowest = [...picked];
  if (lowest.length < 2) return settle({ lowest, knocker: lowest[0] });
  const blame = (/** @type {number} */ knocker) => () => {
    closeSheet();
    settle({ lowest, knocker });
  };
  openSheet(words.whoKnocked, () =>
    lowest.map((seat) => h("button.button", { onclick: blame(seat) }, prefs.score.names[seat])),
  );
}

function scoreView() {
  const { names, standings } = prefs.score;
  const { winner, pennies } = latest();
  const undo = () => keep({ ...prefs.score, standings: standings.slice(0, -1) });
  const tools = [
    iconButton("undo", words.undo, undo, { disabled: standings.length < 2 }),
    menuButton(false),
  ];
  const answers = [
    h("button.button.go", { onclick: () => settle({ lowest: [...picked] }) }, words.lowest),
    h("button.button.danger", { onclick: knocked }, words.knocked),
    h("button.button", { onclick: () => settle({ thirty_ones: [...picked] }) }, words.had31),
  ];
  // In a crowd, those who are out make way.
  const isCrowd = names.length > 6;
  const rank = (/** @type {number} */ seat) => Number(isCrowd && pennies[seat] === null);
  const seats = [...names.keys()].sort((one, other) => rank(one) - rank(other));
  const [happened, next] = news();
  return frame(
    {
      title: words.title,
      tools,
      bar:
        winner === null
          ? h("div.answers", {}, answers)
          : h("button.button.go", { onclick: start }, say.reveal.again),
    },
    h(
      "section.scoreboard",
      { class: { crowd: isCrowd } },
      prefs.bus &&
        bus(
          names.map((_, seat) => seat % FACES),
          pennies,
          false,
        ),
      h("div.news", {}, h("p", {}, happened || words.choose), h("h2", {}, next)),
      h("div.tiles", {}, seats.map(tile)),
      h(
        "button.link",
        { onclick: () => setUp(true) },
        winner === null ? words.newGame : words.newPlayers,
      ),
    ),
  );
}

/** @param {number} seat */
function tile(seat) {
  const { pennies, dealer, winner } = latest();
  const onclick = () => {
    if (!picked.delete(seat)) picked.add(seat);
    redraw();
  };
  return h(
    "button.tile",
    {
      key: seat,
      "aria-pressed": picked.has(seat),
      class: { out: pennies[seat] === null, won: seat === winner },
      disabled: pennies[seat] === null || winner !== null,
      onclick,
    },
    seat === winner && icon("crown"),
    face(seat % FACES),
    h("bdi.name", {}, prefs.score.names[seat]),
    " ",
    standing(pennies[seat], prefs.score.standings[0].pennies[seat], "few"),
    seat === dealer && winner === null && h("small", {}, " ", words.dealer),
  );
}
