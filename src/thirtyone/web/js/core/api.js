// Questions for the table service, each with one answer.

import { tell } from "../words.js";
import { currentPath } from "./address.js";
import { navigate, toast } from "./app.js";
import { prefsFor } from "./prefs.js";
import { way } from "./way.js";

/**
 * @typedef {import("../types.js").Question} Question
 * @typedef {{ offer: "offers", tables: "created", score: "standing" | "whoknocked", record: "gamerecord", survey: "overview", results: "resultsfound", findtables: "tablesfound", review: "reviewed", judge: "judged", weighround: "roundweighed", recap: "recapped", puzzle: "posed", consult: "consulted" }} Answers
 * @typedef {{ complain?: (why: string, code?: string) => void, unwanted?: AbortSignal }} Options
 */

const LONGER_THAN_ANY_RECORD = 302_000;

/**
 * The service's answer, or null once the player has been told why there is none.
 * @template {Question["type"]} Type
 * @param {Question & { type: Type }} question
 * @param {Options} [options] The service drops a review that is `unwanted`.
 * @returns {Promise<Extract<import("../types.js").ServiceReply, { type: Answers[Type] }> | null>}
 */
export const ask = (question, options = {}) =>
  answerOf(way.ask(question, options.unwanted), options);

/** @type {(asking: Promise<any>, options?: Options) => Promise<any>} */
export async function answerOf(asking, { complain = toast, unwanted } = {}) {
  try {
    const answer = await asking;
    if (answer?.type !== "refused") return answer;
    complain(tell(answer.why), answer.why.code);
  } catch {
    if (!unwanted?.aborted) complain(whyUnreachable());
  }
  return null;
}

export const whyUnreachable = () => way.whyUnreachable();

let isCreating = false;

/**
 * Make a table and go to it. A double tap makes one.
 * @param {Omit<import("../types.js").NewTableRequest, "type">} wish
 */
export async function openNewTable(wish) {
  if (isCreating) return;
  isCreating = true;
  const from = currentPath();
  // The table works out which of the two counts, from who is playing.
  const { pace, openHands } = prefsFor(true);
  const settings = { pace: prefsFor(false).pace, ...wish.settings };
  const made = await ask({ type: "tables", ...wish, settings, forChild: { pace, openHands } });
  if (made && from === currentPath()) navigate(`/t/${made.code}`);
  // The home page stays until the table's screen has loaded. Whoever comes back to it is free at once.
  await new Promise((done) => {
    setTimeout(done, made ? 600 : 0);
    addEventListener("popstate", done, { once: true });
  });
  isCreating = false;
}

/**
 * A finished game's record, and which seat in it is this browser's.
 * @param {string} code
 * @param {number} game
 * @param {Options} options
 */
export async function fetchRecord(code, game, options) {
  const found = await ask({ type: "record", code, game }, options);
  return found && { file: new Blob([found.record]), seat: found.seat, isYou: found.isYou };
}

/**
 * @template {"review" | "judge" | "weighround" | "recap"} Type
 * @param {{ file: Blob, seat: number }} record
 * @param {{ type: Type, round?: number, date?: string }} question
 * @param {Options} options
 * @returns {Promise<Extract<import("../types.js").ServiceReply, { type: Answers[Type] }> | null>}
 */
export async function askAbout({ file, seat }, question, options) {
  const reader = new FileReader();
  // The service refuses a file that is too large, and needs only the start of it to see that.
  reader.readAsDataURL(file.slice(0, LONGER_THAN_ANY_RECORD));
  await new Promise((done) => reader.addEventListener("loadend", done));
  const record = String(reader.result).split(",")[1] ?? "";
  return ask(/** @type {any} */ ({ ...question, record, seat }), options);
}
