// Turns the catalogue's entries into sentences. docs/architecture.md describes their form.

import { fileUrl } from "./core/address.js";
import { prefs } from "./core/prefs.js";

/**
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").Phrase} Phrase
 * @typedef {string | { [name: string]: Entry }} Entry
 * @typedef {Record<string, any>} Values
 */

const MOST_NAMED = 3;
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

/** @type {Record<string, string>} Each one's own name, by its code. */
export const LANGUAGES = JSON.parse(String(document.documentElement.dataset.languages));
/** As "es-MX" and "es". Some systems add to a tag what `Intl` would refuse. */
const WANTED = navigator.languages.map((tag) => tag.match(/^([a-z]*)(?:-[A-Z]{2}\b)?/) ?? []);

export let language = "en";
/** The language with the reader's region, if the browser names one. It sets numbers and dates. */
export let locale = language;
let plurals = new Intl.PluralRules(locale);
let numbers = new Intl.NumberFormat(locale);

/** Every sentence: as text or, if it has values or cases, as a function of them. */
export const say = /** @type {import("./types.js").Sentences} */ ({});
/** @type {Record<string, Entry>} */
let terms = {};

const preferred = () =>
  [prefs.language, ...WANTED.map(([, code]) => code)].find((code) => code in LANGUAGES) ?? "en";

export async function loadWords(code = preferred()) {
  const { terms: found, ...sentences } = await (await fetch(fileUrl(`words/${code}.json`))).json();
  [terms, language] = [found, code];
  locale = WANTED.find(([, each]) => each === code)?.[0] ?? code;
  plurals = new Intl.PluralRules(locale);
  numbers = new Intl.NumberFormat(locale, { useGrouping: false });
  refill(say, ready(sentences));
  document.documentElement.lang = code;
  document.title = say.title;
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest-${code}.json`);
}

/** In place, since modules hold on to their groups. @type {(group: any, fresh: any) => void} */
function refill(group, fresh) {
  for (const [name, entry] of Object.entries(fresh)) {
    if (typeof group[name] === "object") refill(group[name], entry);
    else group[name] = entry;
  }
}

/** @type {(entry: Entry) => any} */
function ready(entry) {
  if (typeof entry === "string" && !entry.includes("{")) return entry;
  if (typeof entry === "string" || "?" in entry) return (values = {}) => render(entry, values);
  return Object.fromEntries(Object.entries(entry).map(([name, inner]) => [name, ready(inner)]));
}

/** @type {(sentence: string | ((values: any) => string), values: Values) => string} */
export const filled = (sentence, values) =>
  typeof sentence === "string" ? sentence : sentence(values);

/** What the table service has sent as a code with values. A stored code may have been retired. */
export const tell = (/** @type {Phrase} */ { code, values }) =>
  filled(
    code.split(".").reduce((group, name) => group?.[name], /** @type {any} */ (say)) ?? "",
    values,
  );

/** @type {(entry: Entry, values: Values) => string} */
function render(entry, values) {
  const known = /** @type {Values} */ ({ bus: prefs.bus, ...values });
  while (typeof entry !== "string") {
    const cases = entry;
    entry = cases[casesOf(known[String(cases["?"])]).find((name) => name in cases) ?? "other"];
  }
  return entry.replace(PLACEHOLDER, (_, name, form) => formed(known[name], form));
}

/** The cases that fit a value, the closest first. In a list of players, the reader is null. */
function casesOf(/** @type {any} */ value) {
  if (typeof value === "number") return [String(value), plurals.select(value)];
  if (!Array.isArray(value)) return [String(value)];
  if (value.includes(null) && value.length <= MOST_NAMED)
    return [value.length === 1 ? "you" : "you-and"];
  return [["none", "one"][value.length] ?? "other"];
}

/** @type {(value: any, form?: string) => string} */
function formed(value, form) {
  if (!form) {
    if (typeof value === "number") return numbers.format(value);
    return typeof value === "string" ? isolated(value) : tell(value);
  }
  const name = form.toLowerCase();
  const text = FORMS[name]?.(value) ?? render(terms[name], partsOf(value, name));
  return form === name ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** A language may have several terms for a card, one for each case. */
const partsOf = (/** @type {any} */ value, /** @type {string} */ term) =>
  term.startsWith("card") ? { rank: rankOf(value), suit: suitOf(value) } : { value };

/** @type {(type: Intl.ListFormatType) => (players: (string | null)[]) => string} */
const listed = (type) => (players) =>
  // British English has no comma before the last name.
  new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type }).format(
    players.map((name) => (name === null ? String(terms.you) : isolated(name))),
  );

/** @type {Record<string, ((value: any) => string) | undefined>} */
const FORMS = {
  and: listed("conjunction"),
  or: listed("disjunction"),
  who: (players) =>
    players.length > MOST_NAMED ? formed(players.length, "players") : formed(players, "and"),
  commas: (items) => items.join(", "),
  cards: (cards) =>
    formed(
      cards.map((/** @type {Card} */ card) => formed(card, "card")),
      "and",
    ),
};

/** Keeps a right-to-left name from turning the sentence around it. */
const isolated = (/** @type {string} */ text) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) && !text.includes("\u2068")
    ? `\u2068${text}\u2069`
    : text;

/**
 * A sentence with pictures in it, each where the sentence has it.
 * @template {string} Name
 * @template {object} [Rest={}]
 * @param {(values: Record<NoInfer<Name>, string> & NoInfer<Rest>) => string} sentence
 * @param {Record<Name, import("./core/dom.js").View | import("./core/dom.js").View[]>} pictures
 * @param {Rest} [rest] Its other values.
 */
export function woven(sentence, pictures, rest) {
  const marks = Object.keys(pictures).map((name) => [name, `\0${name}\0`]);
  return sentence({ ...rest, ...Object.fromEntries(marks) })
    .split("\0")
    .flatMap(
      (piece, at) => /** @type {any} */ (at % 2 ? pictures[/** @type {Name} */ (piece)] : piece),
    );
}

/** @param {import("./types.js").Verdict} verdict */
export const detailsOf = ({ details }) => details.map(tell).join(" ");

/** @param {import("./types.js").Verdict} verdict */
export const verdictWords = (verdict) =>
  say.verdict.told({
    code: verdict.headline.code,
    headline: verdict.headline,
    details: detailsOf(verdict),
  });

export const dateWords = (/** @type {Date} */ date, withTime = false) =>
  date.toLocaleString(
    locale,
    withTime ? { dateStyle: "medium", timeStyle: "short" } : { dateStyle: "long" },
  );
export const numeral = (/** @type {number} */ value) => numbers.format(value);
export const tenths = (/** @type {number} */ value) =>
  value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const suitOf = (/** @type {Card} */ card) => card.slice(-1);
export const rankOf = (/** @type {Card} */ card) => card.slice(0, -1);
/** @type {(share: number, minimumFractionDigits?: number) => string} */
export const percent = (share, minimumFractionDigits = 0) =>
  share.toLocaleString(locale, { style: "percent", minimumFractionDigits });

/** A share as points, with its sign. */
export const signed = (/** @type {number} */ share, digits = 0) =>
  new Intl.NumberFormat(locale, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: Math.abs(share) < 0.095 ? 1 : digits,
  })
    .format(100 * share)
    .replace("-", "−");
