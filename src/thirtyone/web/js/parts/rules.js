// The house rules: the form that sets them, and the rules as they then read.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, USUAL_RULES } from "../core/prefs.js";
import { named, say } from "../words.js";
import { dropDown, stepper } from "./controls.js";

/** @typedef {import("../types.js").Rules} Rules */

/** @typedef {[name: string, pennies: number | null][]} Starts What each player begins with. */

const MOST_PENNIES = 10;

/** @type {(rules: Rules, extra: number) => number} */
export const startingPennies = (rules, extra) => Math.min(rules.pennies + extra, MOST_PENNIES);

/**
 * It shows the head start that will be played, which the most that a player can hold may cut.
 * @param {string} label
 * @param {Rules} rules
 * @param {number} extra
 * @param {(extra: number) => void} change
 */
export const headStartStepper = (label, rules, extra, change) =>
  stepper(
    label,
    startingPennies(rules, extra) - rules.pennies,
    [0, MOST_PENNIES - rules.pennies],
    change,
  );

/** @type {(rules: Rules, starts: Starts) => string[]} */
export const headStartLines = (rules, starts) =>
  starts.flatMap(([name, held]) =>
    held !== null && held > rules.pennies ? say.rules.startsWith(named(name), held) : [],
  );

const unusual = (/** @type {Rules} */ rules) =>
  say.rules.form.filter(([name]) => rules[name] !== USUAL_RULES[name]);

export const areUsual = (/** @type {Rules} */ rules) => !unusual(rules).length;

/**
 * @param {Rules} rules
 * @param {(rules: Rules) => void} change
 */
export const rulesForm = (rules, change) => [
  ...say.rules.form.map(([name, question, answers]) =>
    dropDown(question, answers, rules[name], (value) => change({ ...rules, [name]: value })),
  ),
  h(
    "button.link",
    { disabled: areUsual(rules), onclick: () => change(USUAL_RULES) },
    say.rules.reset,
  ),
];

/**
 * Only what differs from the usual game.
 * @param {Rules} rules
 * @param {Starts} starts
 */
export function rulesSummary(rules, starts) {
  const lines = unusual(rules).map(([name, question, answers]) => {
    const answer = answers.find(([value]) => value === rules[name])?.[1] ?? rules[name];
    return `${question}: ${String(answer).toLowerCase()}.`;
  });
  return h("p", {}, [...lines, ...headStartLines(rules, starts)].join(" ") || say.rules.usual);
}

export const guideLink = () =>
  h("a.link", { href: "/web/guide.html", target: "_blank" }, say.coach.guide);

/** @type {(rules: Rules, starts: Starts) => void} */
export const showRules = (rules, starts) =>
  openSheet(say.menu.rules, () => [
    headStartLines(rules, starts).length > 0 && [
      h("h3", {}, say.rules.headStarts),
      h("p", {}, headStartLines(rules, starts).join(" ")),
    ],
    ...say.rules
      .text(rules, prefs.bus)
      .map(([heading, sentences]) => [
        h("h3", {}, heading),
        h("p", {}, sentences.filter(Boolean).join(" ")),
      ]),
    guideLink(),
  ]);
