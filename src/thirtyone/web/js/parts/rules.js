// The house rules: the form that sets them, and the rules as they then read.

import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, USUAL_RULES } from "../core/prefs.js";
import { say } from "../words.js";
import { dropDown } from "./controls.js";

/** @typedef {import("../types.js").Rules} Rules */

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

/** Only what differs from the usual game. */
export function rulesSummary(/** @type {Rules} */ rules) {
  const lines = unusual(rules).map(([name, question, answers]) => {
    const answer = answers.find(([value]) => value === rules[name])?.[1] ?? rules[name];
    return `${question}: ${String(answer).toLowerCase()}.`;
  });
  return h("p", {}, lines.join(" ") || say.rules.usual);
}

export const guideLink = () =>
  h("a.link", { href: "/web/guide.html", target: "_blank" }, say.coach.guide);

export const showRules = (/** @type {Rules} */ rules) =>
  openSheet(say.menu.rules, () => [
    ...say.rules
      .text(rules, prefs.bus)
      .map(([heading, sentences]) => [
        h("h3", {}, heading),
        h("p", {}, sentences.filter(Boolean).join(" ")),
      ]),
    guideLink(),
  ]);
