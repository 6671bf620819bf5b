// What this browser remembers. It must open in every later release: add keys, and rename none.

import { CHILD_HEAD_START } from "../constants.js";
import { HOUSE_RULES } from "../house-rules.js";

/**
 * Release 1.0 stored a round's verdict as text, and not as `told`.
 * @typedef {import("../types.js").Standing & { verdict?: { pennies: string, bus: string } | null }} Standing
 * @typedef {{ names: string[], rules?: import("../types.js").Rules, standings: Standing[], earlier?: Score }} Score
 */

/**
 * @typedef {object} PlayedGame
 * @property {string} id Its table's code and its number there, as "BCDFGH/2".
 * @property {"won" | "lost" | "over"} [outcome] None while it can be gone on with.
 * @property {string} [winner]
 * @property {number} [at] When it was first seen.
 * @property {number} [endedAt] When its outcome was first seen.
 * @property {string[]} [names] Of the others.
 * @property {number} [players]
 * @property {string} [level] If it was played alone, against bots of one level.
 * @property {string} [daily] Its date, if it was a daily deal.
 * @property {number} [seat] Yours, in the copy that is kept of a game at a friend's table.
 * @property {boolean} [isWhole] That copy goes to the game's end.
 * @property {boolean} [hinted]
 * @property {import("../types.js").Judgement} [judged]
 * @property {number} [errorRate] With the next two, the measure of releases up to 1.1. A daily score rests on it.
 * @property {number} [decisions]
 * @property {number} [mistakes]
 * @property {boolean} [unratable] The coach was asked, and will never have an answer.
 */

/** @typedef {{ face: number | null, isChild: boolean }} Look */
/** @typedef {Omit<import("../types.js").Posed, "type">} KeptPuzzle */

const PREFIX = "thirtyone.";
const GAME_PREFIX = `${PREFIX}game.`;

const DEFAULTS = {
  token: "",
  name: "",
  /** @type {Look} */
  look: { face: null, isChild: false },
  /** @type {Record<string, Look>} Of those who have played on one device, by name. */
  looks: {},
  /** These stand in for the settings of the same names while a child plays. */
  forChild: {
    sum: true,
    speech: true,
    openHands: true,
    level: "easy",
    pace: /** @type {import("../types.js").Settings["pace"]} */ ("slow"),
    headStart: CHILD_HEAD_START,
  },
  /** None means the browser's own. */
  language: "",
  bots: 2,
  level: "medium",
  rules: /** @type {import("../types.js").Rules} */ (
    Object.fromEntries(HOUSE_RULES.map(({ name, usual }) => [name, usual]))
  ),
  /** Play now has one penny each, whatever `rules` says. */
  quick: false,
  /** @type {import("../types.js").Settings["pace"]} */
  pace: "normal",
  muted: false,
  reactionsMuted: false,
  fourColour: false,
  bus: false,
  sum: false,
  speech: false,
  headStart: 0,
  /** The names last typed for a game on one device, as they were typed. */
  roster: "",
  /** @type {Record<string, number>} By name. */
  headStarts: {},
  sharedBots: 0,
  openHands: false,
  /** @type {Score} */
  score: { names: [], standings: [] },
  /** @type {PlayedGame[]} Release 1.1 stored this list. Now each game has a key of its own. */
  games: [],
  /** The table at which you last waited for a game to start, and when. */
  lobby: { code: "", at: 0 },
  /** The table of an unfinished lesson. */
  lesson: "",
  /** @type {Record<string, import("./invitations.js").Shared>} The tables shared by link, by code. */
  shared: {},
  /** @type {KeptPuzzle[]} Mistakes still to be put right, the next first. */
  puzzles: [],
  /** @type {Record<string, KeptPuzzle[]>} Your own positions of each habit's kind, the latest first. */
  examples: {},
  /** @type {string[]} Those that were, so that no saved file brings them back. */
  solved: [],
  /** Has been told that the app on an iPhone's home screen has games of its own. */
  knowsOfHomeScreen: false,
  /** @type {string[]} With `results`, what release 1.0 kept in place of `games`. */
  unfinished: [],
  /** @type {{ id: string, level: string, players: number, won: boolean, errorRate?: number }[]} */
  results: [],
};

export const USUAL_RULES = DEFAULTS.rules;
export const LEVELS = ["easy", "medium", "hard", "expert"];
export const prefs = structuredClone(DEFAULTS);

let isUnsaved = false;
/** @type {(() => void) | null} */
let warn = null;

/** Null if storage is blocked or full, or a value is damaged. */
export function quietly(/** @type {() => any} */ use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const read = (/** @type {string} */ key) =>
  quietly(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/** @returns {string[]} */
const gameKeys = () =>
  quietly(() => Object.keys(localStorage).filter((key) => key.startsWith(GAME_PREFIX))) ?? [];

/** Each key and each game is stored apart, so that two tabs don't undo each other's changes. */
function load() {
  for (const [key, usual] of Object.entries(DEFAULTS)) {
    const stored = read(PREFIX + key);
    if (stored?.constructor !== usual.constructor) continue;
    Object.assign(prefs, {
      [key]: usual.constructor === Object ? Object.assign({}, usual, stored) : stored,
    });
  }
  listGames(
    gameKeys()
      .map(read)
      .filter((game) => game?.id),
  );
}

function listGames(/** @type {PlayedGame[]} */ changed) {
  const games = new Map([...prefs.games, ...changed].map((game) => [game.id, game]));
  prefs.games = [...games.values()].sort((one, other) => (one.at ?? 0) - (other.at ?? 0));
}

/** @param {Partial<Omit<typeof prefs, "games">>} changes */
export function remember(changes) {
  Object.assign(prefs, changes);
  for (const [key, value] of Object.entries(changes)) write(PREFIX + key, value);
}

export function rememberGames(/** @type {PlayedGame[]} */ changed) {
  listGames(changed);
  for (const game of changed) write(GAME_PREFIX + game.id, game);
}

/** @type {(key: string, value: unknown) => void} */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The choice holds until the page closes.
    isUnsaved = true;
    warn?.();
    warn = null;
  }
}

/**
 * Follow what other tabs store. One that was asleep has missed the events.
 * @param {() => void} changed
 * @param {() => void} unsaved Called the first time that something can't be stored.
 */
export function watchPrefs(changed, unsaved) {
  warn = unsaved;
  const reload = () => {
    if (!isUnsaved) load();
    changed();
  };
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, reload);
  document.addEventListener("visibilitychange", reload);
}

load();
if (!/^[0-9a-f]{32,64}$/.test(prefs.token)) {
  // Unlike randomUUID, this exists over plain HTTP too.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  remember({ token: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
}
