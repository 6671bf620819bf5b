// Typing the names for a game on one device, with its house rules and head starts.

import { closeSheet, openSheet, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { prefs, remember } from "../core/prefs.js";
import { say } from "../words.js";
import { face } from "./art.js";
import { choose } from "./device.js";
import { panel } from "./frame.js";
import { headStartStepper, rulesForm, rulesSummary, startingPennies } from "./rules.js";

const words = say.roster;
export const FACES = 20;

const typedNames = () =>
  prefs.roster
    .split(/[,،，、;\n]/)
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter(Boolean);

/** Have these names stand in the field when it is next shown. */
export const offerNames = (/** @type {string[]} */ names) => remember({ roster: names.join(", ") });

export const headStartOf = (/** @type {string} */ name) => Number(prefs.headStarts[name]) || 0;

/** The names, or null if there are too few or too many. The service judges the names themselves. */
export function countedNames(/** @type {number} */ most) {
  const names = typedNames();
  if (names.length >= 2 && names.length <= most) return names;
  toast(words.howMany({ least: 2, most }));
  return null;
}

export const namesField = () => [
  h(
    "label.field.stacked",
    {},
    words.names,
    h("textarea", {
      initial: prefs.roster,
      placeholder: words.example,
      rows: 3,
      autocapitalize: "words",
      spellcheck: "false",
      oninput: (/** @type {any} */ event) => {
        remember({ roster: event.target.value });
        toast("");
      },
    }),
  ),
  h(
    "ul.roster",
    {},
    typedNames().map((name, at) => h("li", {}, face(at % FACES), h("bdi.name", {}, name))),
  ),
];

export const rulesPanel = () =>
  panel(
    say.rules.withHeadStarts,
    rulesSummary(
      prefs.rules,
      typedNames().map((name) => [name, startingPennies(prefs.rules, headStartOf(name))]),
    ),
    h("button.button", { onclick: changeRules }, say.front.change),
  );

function changeRules() {
  const form = rulesForm(prefs.rules);
  openSheet(say.rules.title, () => options(form));
}

/** @param {ReturnType<typeof rulesForm>} form */
const options = (form) => [
  form(prefs.rules, (rules) => choose({ rules })),
  typedNames().length > 0 && h("h3", {}, words.headStarts()),
  typedNames().map((name) =>
    headStartStepper(name, prefs.rules, headStartOf(name), (extra) =>
      choose({ headStarts: { ...prefs.headStarts, [name]: extra } }),
    ),
  ),
  h("button.button.go", { onclick: closeSheet }, say.done),
];
