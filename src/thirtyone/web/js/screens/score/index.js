// Keeps score for a game with real cards. The table service settles each round.

import { ask } from "../../core/api.js";
import { closing, navigate, openSheet, redraw, toast } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { layout } from "../../core/layout.js";
import { headStartOf } from "../../core/people.js";
import { prefs, USUAL_RULES } from "../../core/prefs.js";
import { sound } from "../../core/sound.js";
import { announce } from "../../core/speech.js";
import { face, icon } from "../../parts/art.js";
import { bus } from "../../parts/bus.js";
import { iconButton } from "../../parts/controls.js";
import { menuButton } from "../../parts/device.js";
import { frame, panel } from "../../parts/frame.js";
import { nameTag } from "../../parts/names.js";
import { MOST_PLAYERS as MOST_ASKED_ABOUT, pathOf } from "../../parts/position-link.js";
import {
  audienceOf,
  countedNames,
  keepLooks,
  looksOf,
  namesField,
  offerNames,
  rulesPanel,
  typedNames,
} from "../../parts/roster.js";
import { rulesSummary, startingPennies } from "../../parts/rules.js";
import { standing } from "../../parts/standing.js";
import { changeTally, tally } from "../../storage/values.js";
import { say, verdictWords } from "../../words.js";
import { changePlayers } from "./players.js";

/**
 * @typedef {import("../../types.js").ScoreRequest} Sheet
 * @typedef {import("../../types.js").Standing} Standing
 * @typedef {import("../../storage/values.js").Tally} Tally
 */

const words = say.score;
const MOST_PLAYERS = 100;
const RETRY_MS = 2000;

/** @type {Set<number>} */
const picked = new Set();
let isSettingUp = false;
/** @type {{ isOverdue: boolean } | null} The question that the service has yet to answer. */
let asking = null;
/** The score that `picked` is about. */
let pickedAt = "";

/** @returns {Tally} */
const score = () => tally() ?? { names: [], rules: USUAL_RULES, standings: [] };

/** Another tab can change the score at any time. */
const scoreNow = () => JSON.stringify(score());

const latest = () => /** @type {Standing} */ (score().standings.at(-1));

/** @returns {import("../../core/app.js").Screen} */
export function open() {
  picked.clear();
  isSettingUp = false;
  return {
    view,
    audience: () => audienceOf(isSettingUp || !latest() ? typedNames() : score().names),
    isInPlay: () => latest()?.winner === null,
    close: giveUp,
  };
}

function view() {
  if (pickedAt !== scoreNow()) picked.clear();
  pickedAt = scoreNow();
  return isSettingUp || !latest() ? setupView() : scoreView();
}

/** @param {boolean} value */
function setUp(value) {
  isSettingUp = value;
  asking = null;
  if (value) offerNames(score().names);
  redraw();
}

function setupView() {
  const isUnfinished = latest()?.winner === null;
  return frame(
    {
      title: words.title,
      tools: menuButton(false),
      bar: overdue() || h("button.button.go", { onclick: start }, say.start),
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

function askCoach() {
  const stillIn = latest().pennies.filter((held) => held !== null);
  const pennies = stillIn.slice(0, MOST_ASKED_ABOUT);
  navigate(pathOf({ players: Math.max(pennies.length, 2), pennies, rules: score().rules }));
}

function playAgain() {
  const { names, rules, standings } = score();
  begin(names, rules, standings[0].pennies);
}

/**
 * The game before is kept, so that Undo can bring it back.
 * @param {string[]} names
 * @param {import("../../types.js").Rules} rules
 * @param {(number | null)[]} pennies
 */
async function begin(names, rules, pennies) {
  const first = await askService({ type: "score", names, rules, pennies });
  if (first?.type !== "standing") return;
  keepLooks(names);
  await keep(({ earlier, undone, later, ...last }) => ({
    names,
    rules,
    standings: [first],
    earlier: last.standings.length > 1 ? last : earlier,
  }));
}

/**
 * @param {Sheet["ending"]} ending
 * @param {number | null} [knocker] The service asks for it, if it needs it.
 */
async function settle(ending, knocker) {
  if (!picked.size) return toast(words.choose(score().rules));
  const { names, rules, standings } = score();
  const { pennies, dealer } = latest();
  const round = { ending, picked: [...picked], knocker };
  const next = await askService({ type: "score", names, rules, pennies, dealer, ...round });
  if (next?.type === "whoknocked") askWhoKnocked(ending, next.seats);
  else if (next) {
    sound(next.winner === null ? "penny" : "win");
    // The round was settled from these standings, so it counts only on top of them.
    let isOvertaken = false;
    await keep((now) => {
      isOvertaken = JSON.stringify(now.standings) !== JSON.stringify(standings);
      if (isOvertaken) return now;
      return { names, rules, standings: [...standings, next], earlier: now.earlier };
    });
    if (isOvertaken) toast(words.overtaken);
  }
}

/**
 * @param {Sheet["ending"]} ending
 * @param {(number | null)[]} seats
 */
function askWhoKnocked(ending, seats) {
  const answer = (/** @type {number | null} */ seat) => {
    const onclick = closing(() => settle(ending, seat));
    return h("button.button", { onclick }, seat === null ? words.nobody : score().names[seat]);
  };
  openSheet(words.whoKnocked, () => seats.map(answer));
}

/**
 * The answer, unless it is a refusal, is no longer wanted, or the score has changed in the meantime.
 * The service keeps nothing of a score, so it is safe to ask until it answers.
 */
async function askService(/** @type {Sheet} */ sheet) {
  if (asking) return null;
  const [question, askedAt] = [{ isOverdue: false }, scoreNow()];
  const complain = (/** @type {string} */ why) => {
    question.isOverdue = why === say.unreachable;
    if (!question.isOverdue) toast(why);
  };
  asking = question;
  redraw();
  let answer = await ask(sheet, { complain });
  while (!answer && question.isOverdue && asking === question && askedAt === scoreNow()) {
    redraw();
    await new Promise((done) => setTimeout(done, RETRY_MS));
    answer = await ask(sheet, { complain });
  }
  if (asking !== question) return null;
  giveUp();
  if (askedAt === scoreNow()) return answer;
  toast(words.overtaken);
  return null;
}

function giveUp() {
  asking = null;
  redraw();
}

/** It takes the buttons' place until the service answers. */
const overdue = () =>
  asking?.isOverdue &&
  h(
    "div.overdue",
    {},
    h(
      "p",
      { role: "alert" },
      words.unanswered({
        round: picked.size && !isSettingUp ? score().standings.length : null,
      }),
    ),
    h("button.button", { onclick: giveUp }, say.cancel),
  );

/** @type {(now: Tally) => Tally} */
function undo(now) {
  const { earlier, ...game } = now;
  const { standings, undone = [] } = game;
  if (standings.length > 1)
    return {
      ...now,
      standings: standings.slice(0, -1),
      undone: [...standings.slice(-1), ...undone],
    };
  return earlier ? { ...earlier, undone: [], later: game } : now;
}

/** @type {(now: Tally) => Tally} */
function redo(now) {
  const { later, undone: [next, ...undone] = [], ...game } = now;
  if (next) return { ...now, standings: [...game.standings, next], undone };
  return later ? { ...later, earlier: game } : now;
}

function undoneWords() {
  const { standings, undone = [], later } = score();
  const [first, count] = [standings.length, undone.length];
  return count || later ? words.undone({ count, first, last: first + count - 1 }) : "";
}

const undoneView = () =>
  undoneWords() &&
  h(
    "div.undone",
    {},
    h("b", {}, undoneWords()),
    h("button.button", { onclick: () => keep(redo) }, words.redo),
  );

/** The new score is on the disk before it is shown. @param {(now: Tally) => Tally} change */
async function keep(change) {
  picked.clear();
  await changeTally((now) => ({ ...change(now ?? score()), at: Date.now() }));
  isSettingUp = false;
  toast("");
  announce([undoneWords(), ...news()].join(" "));
  document.querySelector(".panels")?.scrollTo(0, 0);
}

/** What happened, and what comes next. */
function news() {
  const { told, winner, dealer, decks } = latest();
  const name = score().names[winner ?? dealer];
  const deals = score().standings.length > 1 ? words.dealsNext : words.dealsFirst;
  return [
    told ? verdictWords(told) : "",
    winner === null ? deals({ name, decks }) : say.reveal.wins({ players: [name] }),
  ];
}

function mostWithLargeTiles() {
  if (layout.shape === "wide") return 6;
  if (layout.shape === "sideways") return 0;
  return prefs.bus || layout.isShort ? 2 : 4;
}

function scoreView() {
  const { names, standings, earlier } = score();
  const { winner, pennies } = latest();
  const tools = [
    iconButton("undo", words.undo, () => keep(undo), {
      disabled: standings.length < 2 && !earlier,
    }),
    menuButton(false),
  ];
  const answers = [
    h("button.button.go", { onclick: () => settle("shown") }, words.shown(score().rules)),
    h(
      "button.button.danger",
      { onclick: () => settle("lost-knock") },
      words.lostKnock(score().rules),
    ),
    h("button.button", { onclick: () => settle("thirty-one") }, words.had31),
  ];
  // In a crowd, those who are out make way.
  const isCrowd = names.length > 6;
  const rank = (/** @type {number} */ seat) => Number(isCrowd && pennies[seat] === null);
  const seats = [...names.keys()].sort((one, other) => rank(one) - rank(other));
  const [happened, next] = news();
  const faces = looksOf(names).map(({ face }) => face);
  return frame(
    {
      title: words.title,
      tools,
      bar:
        overdue() ||
        (winner === null
          ? h("div.answers", { "aria-busy": Boolean(asking) }, answers)
          : h("button.button.go", { onclick: playAgain }, say.reveal.again)),
    },
    h(
      "section.scoreboard",
      { class: { snug: names.length > mostWithLargeTiles() } },
      prefs.bus && bus(faces, pennies, false),
      h(
        "div.news",
        {},
        undoneView(),
        h("p", {}, happened || words.choose(score().rules)),
        h("h2", {}, next),
      ),
      h(
        "div.tiles",
        {},
        seats.map((seat) => tile(seat, faces[seat])),
      ),
      h(
        "div.terms",
        {},
        rulesSummary(
          score().rules,
          names.map((name, seat) => [name, standings[0].pennies[seat]]),
        ),
        h(
          "div.links",
          {},
          h(
            "button.link",
            { onclick: () => setUp(true) },
            winner === null ? words.newGame : words.newPlayers,
          ),
          winner === null &&
            h(
              "button.link",
              { onclick: () => changePlayers(score(), MOST_PLAYERS, keep) },
              words.players,
            ),
          h("button.link", { onclick: askCoach }, say.ask.title),
        ),
      ),
    ),
  );
}

/** @type {(seat: number, animal: number) => import("../../core/dom.js").View} */
function tile(seat, animal) {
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
      disabled: pennies[seat] === null || winner !== null || Boolean(asking),
      onclick,
    },
    seat === winner && icon("crown"),
    face(animal),
    nameTag(score().names[seat], score().names),
    " ",
    standing(pennies[seat], score().standings[0].pennies[seat], "few"),
    seat === dealer && winner === null && h("small", {}, " ", words.dealer),
  );
}
