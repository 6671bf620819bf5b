// Keeps score for a game with real cards. The server's engine settles each round.

import { request } from "../core/api.js";
import { closeSheet, openSheet, redraw, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, scoring, USUAL_RULES } from "../core/prefs.js";
import { sound } from "../core/sound.js";
import { announce } from "../core/speech.js";
import { face, icon } from "../parts/art.js";
import { bus } from "../parts/bus.js";
import { iconButton } from "../parts/controls.js";
import { choose, menuButton } from "../parts/device.js";
import { frame, panel } from "../parts/frame.js";
import { nameTag } from "../parts/names.js";
import { countedNames, FACES, headStartOf, namesField, rulesPanel } from "../parts/roster.js";
import { rulesSummary, startingPennies } from "../parts/rules.js";
import { standing } from "../parts/standing.js";
import { named, say } from "../words.js";

const words = say.score;
const MOST_PLAYERS = 100;

/** @type {Set<number>} */
const picked = new Set();
let isSettingUp = false;
let isAsking = false;
/** The score that `picked` is about. */
let pickedAt = "";

/** Another tab can change the score at any time. */
const scoreNow = () => JSON.stringify(prefs.score);

const latest = () => /** @type {import("../types.js").Standing} */ (prefs.score.standings.at(-1));

/** @returns {import("../core/app.js").Screen} */
export function open() {
  picked.clear();
  isSettingUp = false;
  return { view, isInPlay: () => latest()?.winner === null };
}

function view() {
  if (pickedAt !== scoreNow()) picked.clear();
  pickedAt = scoreNow();
  return isSettingUp || !latest() ? setupView() : scoreView();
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

function start() {
  const names = countedNames(MOST_PLAYERS);
  const pennies = names?.map((name) => startingPennies(prefs.rules, headStartOf(name)));
  if (names && pennies) begin(names, prefs.rules, pennies);
}

function playAgain() {
  const { names, rules, standings } = prefs.score;
  begin(names, rules, standings[0].pennies);
}

/**
 * The game before is kept, so that Undo can bring it back.
 * @param {string[]} names
 * @param {import("../types.js").Rules | undefined} rules
 * @param {import("../types.js").Pennies[]} pennies
 */
async function begin(names, rules, pennies) {
  const first = await ask({ names, rules, pennies });
  if (!first) return;
  isSettingUp = false;
  const { earlier, ...last } = prefs.score;
  keep({ names, rules, standings: [first], earlier: last.standings.length > 1 ? last : earlier });
}

/** @param {{ lowest?: number[], thirty_ones?: number[], knocker?: number }} outcome */
async function settle(outcome) {
  if (!picked.size) return toast(words.choose);
  const { names, rules, standings } = prefs.score;
  const { pennies, dealer } = latest();
  const next = await ask({ names, rules, pennies, dealer, outcome });
  if (!next) return;
  sound(next.winner === null ? "penny" : "win");
  keep({ ...prefs.score, standings: [...standings, next] });
}

/**
 * The next standing, unless there is no answer, or the score has changed in the meantime.
 * @param {object} sheet
 * @returns {Promise<import("../types.js").Standing | null>}
 */
async function ask(sheet) {
  if (isAsking) return null;
  const askedAt = scoreNow();
  const complain = (/** @type {string} */ why) =>
    toast(why === say.unreachable && picked.size ? words.notCounted : why);
  isAsking = true;
  redraw();
  const answer = await request("/api/score", sheet, { complain });
  isAsking = false;
  redraw();
  if (!answer || askedAt === scoreNow()) return answer;
  toast(words.overtaken);
  return null;
}

function undo() {
  const { standings, earlier } = prefs.score;
  if (standings.length > 1) keep({ ...prefs.score, standings: standings.slice(0, -1) });
  else if (earlier) keep(earlier);
}

/** @param {typeof prefs.score} score */
function keep(score) {
  picked.clear();
  choose({ score });
  toast("");
  announce(news().join(" "));
  document.querySelector(".panels")?.scrollTo(0, 0);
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
  const { names, rules = USUAL_RULES, standings, earlier } = prefs.score;
  const { winner, pennies } = latest();
  const tools = [
    iconButton("undo", words.undo, undo, { disabled: standings.length < 2 && !earlier }),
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
          ? h("div.answers", { "aria-busy": isAsking }, answers)
          : h("button.button.go", { onclick: playAgain }, say.reveal.again),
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
        "div.terms",
        {},
        rulesSummary(
          rules,
          names.map((name, seat) => [name, standings[0].pennies[seat]]),
        ),
        h(
          "button.link",
          { onclick: () => setUp(true) },
          winner === null ? words.newGame : words.newPlayers,
        ),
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
    nameTag(prefs.score.names[seat], prefs.score.names),
    " ",
    standing(pennies[seat], prefs.score.standings[0].pennies[seat], "few"),
    seat === dealer && winner === null && h("small", {}, " ", words.dealer),
  );
}
