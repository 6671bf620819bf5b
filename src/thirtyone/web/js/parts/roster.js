// Typing the names for a game on one device, with its house rules and head starts.

import { FACES } from "../constants.js";
import { closeSheet, openSheet, redraw, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { headStartOf, personNamed, rememberHeadStart, rememberPerson } from "../core/people.js";
import { prefs, remember } from "../core/prefs.js";
import { say } from "../words.js";
import { choose } from "./device.js";
import { panel } from "./frame.js";
import { freeFace, lookRow } from "./look.js";
import { headStartStepper, rulesForm, rulesSummary, startingPennies } from "./rules.js";

const words = say.roster;

export const typedNames = () =>
  prefs.roster
    .split(/[,،，、;\n]/)
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter(Boolean);

/** Have these names stand in the field when it is next shown. */
export const offerNames = (/** @type {string[]} */ names) => remember({ roster: names.join(", ") });

const isChild = (/** @type {string} */ name) => Boolean(personNamed(name).isChild);

export const audienceOf = (/** @type {string[]} */ names) => ({ hasChild: names.some(isChild) });

/** Whoever has had an animal keeps it. Of two with the same, the first in the row does. */
export function looksOf(/** @type {string[]} */ names) {
  const kept = names.map((name) => personNamed(name).face ?? null);
  const faces = kept.map((face, at) => (kept.indexOf(face) === at ? face : null));
  return names.map((name, at) => {
    const taken = faces.filter((face) => face !== null);
    const face =
      faces[at] ?? (taken.length < FACES ? freeFace(0, taken) : (kept[at] ?? at % FACES));
    faces[at] = face;
    return { face, isChild: isChild(name) };
  });
}

/** As a game begins, or one of them chooses, the others' animals become theirs to keep. */
export function keepLooks(/** @type {string[]} */ names) {
  looksOf(names).forEach(({ face }, at) => {
    if (personNamed(names[at]).face == null) rememberPerson(names[at], { face });
  });
}

/** @type {(name: string, names?: string[], looks?: ReturnType<typeof looksOf>) => import("./look.js").Wearer} */
function wearer(name, names = typedNames(), looks = looksOf(names)) {
  const look = looks[names.indexOf(name)] ?? looksOf([name])[0];
  return {
    name,
    look,
    taken: looks.filter((other) => other !== look).map(({ face }) => face),
    change(changes) {
      keepLooks(names);
      rememberPerson(name, { face: look.face, ...changes });
      redraw();
    },
  };
}

/** The names, or null if there are too few or too many. The service judges the names themselves. */
export function countedNames(/** @type {number} */ most) {
  const names = typedNames();
  if (names.length >= 2 && names.length <= most) return names;
  toast(words.howMany({ least: 2, most }));
  return null;
}

function rosterList(/** @type {string[]} */ names) {
  const looks = looksOf(names);
  const row = (/** @type {string} */ name) =>
    lookRow(() => wearer(name), wearer(name, names, looks));
  return h(
    "ul.roster",
    {},
    names.map((name) => h("li", {}, row(name))),
  );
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
  rosterList(typedNames()),
];

export const rulesPanel = (/** @type {import("../core/dom.js").Content} */ first = null) =>
  panel(
    say.rules.withHeadStarts,
    first,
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
    headStartStepper(name, prefs.rules, headStartOf(name), (extra) => {
      rememberHeadStart(name, extra);
      redraw();
    }),
  ),
  h("button.button.go", { onclick: closeSheet }, say.done),
];
