// The home page.

import { urlOf } from "../core/address.js";
import { ask, openNewTable } from "../core/api.js";
import { closeSheet, navigate, openSheet, redraw } from "../core/app.js";
import { dayOf } from "../core/calendar.js";
import { h } from "../core/dom.js";
import { loadQuietly } from "../core/modules.js";
import { LEVELS, prefs, USUAL_RULES } from "../core/prefs.js";
import { way } from "../core/way.js";
import { card, icon } from "../parts/art.js";
import { codeForm } from "../parts/code.js";
import { choice, stepper, toggle } from "../parts/controls.js";
import { choose, deviceSettings, paceChoice } from "../parts/device.js";
import { languageSelect } from "../parts/language.js";
import { childHelp, lookRow, ownLook } from "../parts/look.js";
import { areUsual, headStartStepper, rulesForm, startingPennies } from "../parts/rules.js";
import { isDealPlayed } from "../storage/daily.js";
import { allListings, lessonInProgress, openTables } from "../storage/tables.js";
import { isSearchDue } from "../storage/values.js";
import { say } from "../words.js";

const words = say.front;
let levels = LEVELS;
/** The latest day whose deal is known to be played. */
let playedDay = "";

/**
 * @param {string} path A site with no server of its own sends its players to "/friends".
 * @returns {import("../core/app.js").Screen}
 */
export function open(path) {
  if (path === "/friends") {
    history.replaceState(null, "", urlOf("/"));
    playWithFriends();
  }
  ask({ type: "offer" }).then((offers) => {
    levels = offers?.bots ?? levels;
    if (offers && !levels.includes(prefs.level)) choose({ level: "medium" });
    redraw();
  });
  const today = dayOf();
  isDealPlayed(today).then((isPlayed) => {
    playedDay = isPlayed ? today : "";
    redraw();
  });
  if (isSearchDue() || allListings().some(({ isBehind }) => isBehind))
    loadQuietly(() => import("../core/listing.js")).then((listing) => listing?.findUnlisted());
  return { view };
}

/** The one source for what the summary says, what the form shows, and what is played. */
const soloRules = () => (prefs.quick ? { ...prefs.rules, pennies: 1 } : prefs.rules);

/** @param {import("../types.js").Rules} rules */
function chooseRules(rules) {
  const quick = prefs.quick && rules.pennies === 1;
  choose({ quick, rules: quick ? { ...rules, pennies: prefs.rules.pennies } : rules });
}

function summary() {
  const rules = soloRules();
  const extra = startingPennies(rules, prefs.headStart) - rules.pennies;
  const terms = [
    prefs.look.isChild && words.forChild,
    rules.pennies !== USUAL_RULES.pennies && words.each({ count: rules.pennies }),
    !areUsual({ ...rules, pennies: USUAL_RULES.pennies }) && words.houseRules,
    extra > 0 && words.extra({ count: extra }),
  ].filter(Boolean);
  const { bots, level } = prefs;
  return words.summary({ bots, level, terms: terms.length ? terms : [words.usualRules] });
}

function view() {
  const [latest] = openTables();
  return h(
    "main.home",
    {},
    h(
      "div.hero",
      {},
      h("h1", {}, say.title, h("small", {}, say.motto)),
      h(
        "div.fanned",
        { "aria-hidden": true },
        ["AH", "KH", "QH"].map((name) => card(name)),
      ),
    ),
    h(
      "div.ways",
      {},
      h("button.button.go.first", { onclick: playNow }, words.playNow),
      h("button.summary", { onclick: changeSetup }, summary(), " ", h("u", {}, words.change)),
      latest && continueButton(latest),
      mode("friends", words.friends, playWithFriends),
      mode("rules", words.learn, learn),
      mode("pass", say.pass.title, () => navigate("/pass")),
      mode("tally", say.score.title, () => navigate("/score")),
      h(
        "div.habits",
        {},
        h(
          "button.button",
          { onclick: () => navigate("/daily") },
          say.daily.title,
          playedDay === dayOf() &&
            h("span.tick", { role: "img", "aria-label": say.daily.played }, icon("tick")),
        ),
        h("button.button", { onclick: () => navigate("/ladder") }, say.ladder.title),
        h("button.button", { onclick: showCoach }, words.coach),
      ),
      h(
        "div.links",
        {},
        h("button.link", { onclick: () => navigate("/games") }, say.games.title),
        h("button.link", { onclick: () => openSheet(words.join, codeForm) }, words.join),
        languageSelect(),
      ),
    ),
  );
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
const mode = (picture, label, onclick) => h("button.button.way", { onclick }, icon(picture), label);

/** @param {import("../storage/tables.js").Listing} table */
const continueButton = ({ code, kind, people = [] }) =>
  h(
    "button.button.resume",
    { onclick: () => navigate(`/t/${code}`) },
    h("span", {}, words.resume({ players: people, kind })),
  );

const playWithFriends = () => way.playWithFriends(() => openNewTable({ rules: prefs.rules }));

function showCoach() {
  /** @type {(label: string, path: string) => import("../core/dom.js").View} */
  const entry = (label, path) => h("button.button", { onclick: () => navigate(path) }, label);
  openSheet(words.coach, () => [
    entry(say.puzzles.title, "/puzzles"),
    entry(say.ask.title, "/ask"),
    entry(say.progress.title, "/progress"),
  ]);
}

function learn() {
  const begun = lessonInProgress();
  if (begun) navigate(`/t/${begun.code}`);
  else
    openNewTable({
      people: [say.player],
      looks: [prefs.look],
      bots: ["easy"],
      // They count in the real game that follows.
      headStarts: [prefs.headStart],
      lesson: true,
      start: true,
    });
}

const playNow = () =>
  openNewTable({
    people: [say.player],
    looks: [prefs.look],
    bots: Array(prefs.bots).fill(prefs.level),
    rules: soloRules(),
    headStarts: [prefs.headStart],
    start: true,
  });

function changeSetup() {
  const form = rulesForm(soloRules());
  openSheet(words.setup, () => setup(form));
}

/** @param {ReturnType<typeof rulesForm>} form */
const setup = (form) => [
  lookRow(ownLook),
  prefs.look.isChild && childHelp(),
  stepper(words.bots, prefs.bots, [1, 19], (bots) => choose({ bots })),
  choice(
    words.level,
    levels.map((level) => [level, say.level({ level })]),
    prefs.level,
    (level) => choose({ level }),
  ),
  toggle(words.quick(), soloRules().pennies === 1, (quick) =>
    choose({
      quick,
      rules:
        prefs.rules.pennies === 1 ? { ...prefs.rules, pennies: USUAL_RULES.pennies } : prefs.rules,
    }),
  ),
  headStartStepper(words.headStart(), soloRules(), prefs.headStart, (headStart) =>
    choose({ headStart }),
  ),
  paceChoice(prefs.pace, (pace) => choose({ pace })),
  deviceSettings(),
  h("h3", {}, say.rules.title),
  form(soloRules(), chooseRules),
  h("button.button.go", { onclick: closeSheet }, say.done),
];
