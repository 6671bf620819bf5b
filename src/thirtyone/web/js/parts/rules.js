// The house rules: the form that sets them, and the rules as they then read.

import { whyUnreachable } from "../core/api.js";
import { openSheet, redraw, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { loadModule } from "../core/modules.js";
import { USUAL_RULES } from "../core/prefs.js";
import { HOUSE_RULES } from "../house-rules.js";
import { filled, say } from "../words.js";
import { icon } from "./art.js";
import { dropDown, stepper } from "./controls.js";

/**
 * @typedef {import("../types.js").Rules} Rules
 * @typedef {(typeof HOUSE_RULES)[number]} Rule
 * @typedef {[name: string | null, pennies: number | null][]} Starts What each player begins with.
 */

const MOST_PENNIES = HOUSE_RULES.find(({ name }) => name === "pennies")?.choices.at(-1);
const TOPICS = ["pennies", "paying", "knocking", "cards"];
const OFTEN_CHANGED = ["pennies", "knocker_pays", "three_of_a_kind"];

/** For a language in which another game goes by this one's name. */
const otherGame = () => say.rules.otherGame && h("p.aside", {}, say.rules.otherGame);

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
  starts.flatMap(([name, count]) =>
    count !== null && count > rules.pennies ? say.rules.startsWith({ players: [name], count }) : [],
  );

/** Those that the others don't make pointless. */
const inForce = (/** @type {Rules} */ rules) =>
  HOUSE_RULES.filter(({ moot }) =>
    Object.entries(moot).every(
      ([name, value]) => rules[/** @type {keyof Rules} */ (name)] !== value,
    ),
  );

const unusual = (/** @type {Rules} */ rules) =>
  inForce(rules).filter(({ name, usual }) => rules[name] !== usual);

export const areUsual = (/** @type {Rules} */ rules) => !unusual(rules).length;

/**
 * The form for one opening of a sheet. The rules that are changed by then lead it, and no rule
 * moves while it is open.
 * @param {Rules} atFirst
 * @returns {(rules: Rules, change: (rules: Rules) => void) => import("../core/dom.js").View}
 */
export function rulesForm(atFirst) {
  const leading = unusual(atFirst);
  let showsAll = false;
  return (rules, change) => {
    const field = (/** @type {Rule} */ { name, usual, choices }) => {
      const { question, answer } = say.houseRules[name];
      const answers = choices.map(
        (value) => /** @type {[any, string]} */ ([value, answer({ value })]),
      );
      return h(
        "div",
        { key: name, class: { changed: rules[name] !== usual } },
        dropDown(filled(question, {}), answers, rules[name], (value) =>
          change({ ...rules, [name]: value }),
        ),
      );
    };
    /** @type {(heading: string, fits: (rule: Rule) => boolean) => import("../core/dom.js").View | false} */
    const group = (heading, fits) => {
      const some = inForce(rules).filter(fits);
      return some.length > 0 && h("fieldset", {}, h("legend", {}, heading), some.map(field));
    };
    const isShownAnyway = (/** @type {Rule} */ rule) =>
      leading.includes(rule) || OFTEN_CHANGED.includes(rule.name);
    const toggleMore = () => {
      showsAll = !showsAll;
      redraw();
    };
    return h(
      "div.rules-form",
      {},
      otherGame(),
      group(say.rules.changed, (rule) => leading.includes(rule)),
      group(say.rules.often, (rule) => isShownAnyway(rule) && !leading.includes(rule)),
      h(
        "button.button",
        { "aria-expanded": showsAll, onclick: toggleMore },
        say.rules.more,
        icon(showsAll ? "up" : "down"),
      ),
      TOPICS.map((topic) =>
        group(
          say.rules.topic({ topic }),
          (rule) =>
            rule.topic === topic &&
            !isShownAnyway(rule) &&
            (showsAll || rules[rule.name] !== rule.usual),
        ),
      ),
      h(
        "button.link",
        { disabled: areUsual(rules), onclick: () => change(USUAL_RULES) },
        say.rules.reset,
      ),
    );
  };
}

/**
 * Only what differs from the usual game.
 * @param {Rules} rules
 * @param {Starts} starts
 */
export function rulesSummary(rules, starts) {
  const lines = unusual(rules).map(({ name }) => {
    const { question, answer } = say.houseRules[name];
    return say.rules.setting({
      question: filled(question, {}),
      answer: answer({ value: rules[name] }),
    });
  });
  return h("p", {}, [...lines, ...headStartLines(rules, starts)].join(" ") || say.rules.usual);
}

/** @type {(rules: Rules, starts: Starts) => void} */
export const showRules = (rules, starts) =>
  openSheet(say.menu.rules, () => [
    otherGame(),
    headStartLines(rules, starts).length > 0 && [
      h("h3", {}, say.rules.headStarts),
      h("p", {}, headStartLines(rules, starts).join(" ")),
    ],
    ...Object.values(say.howToPlay).map(({ heading, ...sentences }) => [
      h("h3", {}, heading),
      h(
        "p",
        {},
        Object.values(sentences)
          .map((sentence) => filled(sentence, rules))
          .filter(Boolean)
          .join(" "),
      ),
    ]),
    guideLink(),
  ]);

/** Few open it, so the first visit does without it. */
export const guideLink = () =>
  h(
    "button.link",
    {
      onclick: () =>
        loadModule(() => import("./guide.js")).then(
          ({ openGuide }) => openGuide(),
          () => toast(whyUnreachable()),
        ),
    },
    say.guide.title,
  );
