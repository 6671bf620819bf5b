// The home page.

import { openNewTable, request } from "../core/api.js";
import { closeSheet, navigate, openSheet, redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, USUAL_RULES } from "../core/prefs.js";
import { card, icon } from "../parts/art.js";
import { codeForm } from "../parts/code.js";
import { choice, stepper, toggle } from "../parts/controls.js";
import { choose, deviceSettings, paceChoice } from "../parts/device.js";
import { areUsual, headStartStepper, rulesForm, startingPennies } from "../parts/rules.js";
import { capital, say } from "../words.js";

const words = say.front;
/** @type {string[]} */
let levels = [];

/** @returns {import("../core/app.js").Screen} */
export function open() {
  request("/api/server").then((server) => {
    levels = server?.bots ?? [];
    if (server && !levels.includes(prefs.level)) choose({ level: "medium" });
    redraw();
  });
  return { view };
}

/** The one source for what the summary says, what the form shows, and what is played. */
const soloRules = () => (prefs.quick ? { ...prefs.rules, pennies: 1 } : prefs.rules);

/** @param {import("../types.js").Rules} rules */
function chooseRules(rules) {
  const quick = prefs.quick && rules.pennies === 1;
  choose({ quick, rules: quick ? { ...rules, pennies: prefs.rules.pennies } : rules });
}

function view() {
  const unfinished = prefs.unfinished.at(-1);
  const rules = soloRules();
  const summary = words.summary({
    bots: prefs.bots,
    level: prefs.level,
    each: rules.pennies === USUAL_RULES.pennies ? null : rules.pennies,
    hasOthers: !areUsual({ ...rules, pennies: USUAL_RULES.pennies }),
    extra: startingPennies(rules, prefs.headStart) - rules.pennies,
  });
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
      h(
        "button.summary",
        { onclick: () => openSheet(words.setup, setup) },
        summary,
        " ",
        h("u", {}, words.change),
      ),
      unfinished &&
        h("button.button.resume", { onclick: () => navigate(`/t/${unfinished}`) }, words.resume),
      way("friends", words.friends, () =>
        openNewTable({ rules: prefs.rules, settings: { pace: prefs.pace } }),
      ),
      way("rules", words.learn, learn),
      way("pass", say.pass.title, () => navigate("/pass")),
      way("tally", say.score.title, () => navigate("/score")),
      h(
        "div.links",
        {},
        h("button.link", { onclick: () => openSheet(words.code, codeForm) }, words.code),
        h("button.link", { onclick: () => navigate("/progress") }, say.progress.title),
      ),
    ),
  );
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
const way = (picture, label, onclick) => h("button.button.way", { onclick }, icon(picture), label);

const learn = () =>
  openNewTable({ people: [say.player], bots: ["easy"], lesson: true, start: true });

const playNow = () =>
  openNewTable({
    people: [say.player],
    bots: Array(prefs.bots).fill(prefs.level),
    rules: soloRules(),
    settings: { pace: prefs.pace },
    headStarts: [prefs.headStart],
    start: true,
  });

const setup = () => [
  stepper(words.bots, prefs.bots, [1, 19], (bots) => choose({ bots })),
  choice(
    words.level,
    levels.map((level) => [level, capital(level)]),
    prefs.level,
    (level) => choose({ level }),
  ),
  toggle(words.quick, soloRules().pennies === 1, (quick) =>
    choose({
      quick,
      rules:
        prefs.rules.pennies === 1 ? { ...prefs.rules, pennies: USUAL_RULES.pennies } : prefs.rules,
    }),
  ),
  paceChoice(prefs.pace, (pace) => choose({ pace })),
  deviceSettings(),
  headStartStepper(words.headStart, soloRules(), prefs.headStart, (headStart) =>
    choose({ headStart }),
  ),
  h("h3", {}, say.rules.title),
  rulesForm(soloRules(), chooseRules),
  h("button.button.go", { onclick: closeSheet }, say.done),
];
