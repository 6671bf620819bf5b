// This device's settings. They are in localStorage, which a browser writes to its disk late, so
// nothing belongs here that would be missed. All else is in the database: see `storage/`.

import { CHILD_HEAD_START } from "../constants.js";
import { HOUSE_RULES } from "../house-rules.js";

/**
 * @typedef {{ face: number | null, isChild: boolean }} Look
 * @typedef {Partial<Look> & { headStart?: number, childHeadStart?: number }} Person
 * @typedef {{ hasChild?: boolean, isLesson?: boolean }} Audience Who is at the device now.
 * @typedef {typeof DEFAULTS} Prefs
 */

export const PREFIX = "thirtyone.";
export const LEVELS = ["easy", "medium", "hard", "expert"];
export const USUAL_RULES = /** @type {import("../types.js").Rules} */ (
  Object.fromEntries(HOUSE_RULES.map(({ name, usual }) => [name, usual]))
);

/** How the game is played and shown. What is changed here while a child plays is hers alone. */
const OF_THE_GAME = {
  bots: 2,
  level: "medium",
  rules: USUAL_RULES,
  /** Play now has one penny each, whatever `rules` says. */
  quick: false,
  /** @type {import("../types.js").Settings["pace"]} */
  pace: "normal",
  fourColour: false,
  bus: false,
  sum: false,
  speech: false,
  headStart: 0,
  sharedBots: 0,
  openHands: false,
  /** Before a hopeless knock or a ruinous discard. */
  asksFirst: true,
};

const DEFAULTS = {
  ...OF_THE_GAME,
  /** @type {Partial<typeof OF_THE_GAME>} */
  forChild: {},
  name: "",
  /** @type {Look} */
  look: { face: null, isChild: false },
  /** @type {Record<string, Person>} Those who have played on this one device. See `people.js`. */
  people: {},
  /** The names last typed for a game on one device, as they were typed. */
  roster: "",
  /** None means the browser's own. */
  language: "",
  muted: false,
  reactionsMuted: false,
  /** The code of the table for which this device is a big screen. */
  bigScreenAt: "",
  /** Has been told that the app on an iPhone's home screen has games of its own. */
  knowsOfHomeScreen: false,
};

/** @type {Partial<Prefs>} What has been chosen on this device. */
let chosen = {};
/** @type {Audience} */
let audience = {};
let isUnsaved = false;
let tellUnsaved = () => {};

/** The settings for whoever is at the device now. */
export const prefs = structuredClone(DEFAULTS);

/** A child starts from the grown-ups' settings, with help on top. @returns {Prefs} */
export function prefsFor(/** @type {boolean} */ isChild) {
  const grownUps = { ...DEFAULTS, ...chosen };
  if (!isChild) return grownUps;
  const headStart = childsHeadStart(grownUps.headStart);
  const help = {
    sum: true,
    speech: true,
    openHands: true,
    asksFirst: true,
    level: "easy",
    headStart,
  };
  return { ...grownUps, ...help, pace: "slow", ...wellFormed(grownUps.forChild) };
}

/** Until another is chosen for her. `Seat.extra_pennies` is its twin. */
export const childsHeadStart = (/** @type {number} */ asGrownUp) =>
  Math.max(asGrownUp, CHILD_HEAD_START);

const hasChild = () => audience.hasChild ?? Boolean(chosen.look?.isChild);
const workOut = () => Object.assign(prefs, prefsFor(hasChild()));

export const isLesson = () => Boolean(audience.isLesson);
export const chosenPrefs = () => chosen;

export function noteAudience(/** @type {Audience} */ now) {
  audience = now;
  workOut();
}

/** @param {Partial<Prefs>} changes */
export function remember(changes, isForChild = hasChild()) {
  for (const [key, value] of Object.entries(changes)) {
    if (isForChild && key in OF_THE_GAME) write("forChild", { ...chosen.forChild, [key]: value });
    else write(key, value);
  }
  workOut();
}

/** Take on settings from elsewhere, but undo no choice that was made here. */
export function adoptPrefs(/** @type {Record<string, unknown>} */ others) {
  const { people, forChild, ...plain } = wellFormed(others);
  const isNew = (/** @type {[string, unknown]} */ [key, value]) =>
    !(key in chosen) &&
    JSON.stringify(value) !== JSON.stringify(DEFAULTS[/** @type {keyof Prefs} */ (key)]);
  const byName = {
    people: { ...people, ...chosen.people },
    forChild: { ...forChild, ...chosen.forChild },
  };
  remember({ ...Object.fromEntries(Object.entries(plain).filter(isNew)), ...byName }, false);
}

/** Null if storage is blocked or full, or a value is damaged. */
export function quietly(/** @type {() => any} */ use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Only the known settings, each of its own type and with all its parts. @returns {Partial<Prefs>} */
function wellFormed(/** @type {Record<string, any>} */ found) {
  const fitting = Object.entries(DEFAULTS).flatMap(([key, usual]) => {
    if (found[key]?.constructor !== usual.constructor) return [];
    return [[key, typeof usual === "object" ? { ...usual, ...found[key] } : found[key]]];
  });
  return Object.fromEntries(fitting);
}

/** Each is stored apart, so that two tabs don't undo each other's changes. */
function load() {
  const read = (/** @type {string} */ key) =>
    quietly(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));
  chosen = wellFormed(Object.fromEntries(Object.keys(DEFAULTS).map((key) => [key, read(key)])));
  workOut();
}

/** @type {(key: string, value: unknown) => void} */
function write(key, value) {
  chosen = { ...chosen, [key]: value };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The choice holds until the page closes.
    isUnsaved = true;
    tellUnsaved();
  }
}

/**
 * Follow what other tabs store. One that was asleep has missed the events.
 * @param {() => void} changed
 * @param {() => void} unsaved Called whenever something can't be stored.
 */
export function watchPrefs(changed, unsaved) {
  tellUnsaved = unsaved;
  const reload = () => {
    if (!isUnsaved) load();
    changed();
  };
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, reload);
  document.addEventListener("visibilitychange", reload);
}

load();
