// Questions for the table service and for its server, each with one answer.

import { say, tell } from "../words.js";
import { navigate, toast } from "./app.js";
import { prefs } from "./prefs.js";

/**
 * @typedef {import("../types.js").Question} Question
 * @typedef {{ offer: "offers", tables: "created", score: "standing" | "whoknocked", record: "gamerecord", review: "reviewed", puzzle: "posed" }} Answers
 * @typedef {{ complain?: (why: string) => void, unwanted?: AbortSignal }} Options
 */

/** Which files the page was made from. A server with other ones has been upgraded. */
export const EDITION = document.documentElement.dataset.edition ?? "";
const OUTDATED = 409;
const PATIENCE_MS = 8000;
const REVIEW_PATIENCE_MS = 180_000;
const LONGER_THAN_ANY_RECORD = 302_000;

/**
 * The service's answer, or null once the player has been told why there is none.
 * @template {Question["type"]} Type
 * @param {Question & { type: Type }} question
 * @param {Options} [options] The service drops a review that is `unwanted`.
 * @returns {Promise<Extract<import("../types.js").ServiceReply, { type: Answers[Type] }> | null>}
 */
export function ask(question, options = {}) {
  const path = `${"code" in question ? `/t/${question.code}` : "/api"}/${question.type}`;
  const patience = question.type === "review" ? REVIEW_PATIENCE_MS : PATIENCE_MS;
  return request(path, { method: "POST", body: JSON.stringify(question) }, options, patience);
}

/** @typedef {Promise<import("../types.js").Reach | null>} Reaching */

/** @type {(options?: Options) => Reaching} */
export const askReach = (options = {}) => request("/api/server", {}, options);
/** @type {() => Reaching} */
export const openToHome = () => request("/api/lan", { method: "POST" }, {});
export const checkEdition = () => askReach({ complain() {} });

/** @type {(path: string, how: RequestInit, options: Options, patience?: number) => Promise<any>} */
async function request(path, how, { complain = toast, unwanted }, patience = PATIENCE_MS) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  unwanted?.addEventListener("abort", () => asking.abort());
  try {
    const headers = { "X-Edition": EDITION, "X-Token": prefs.token };
    const response = await fetch(path, { ...how, headers, signal: asking.signal });
    if (response.status === OUTDATED) {
      location.reload();
      return null;
    }
    const answer = await response.json();
    if (response.ok) return answer;
    complain(tell(answer.why));
  } catch {
    if (!unwanted?.aborted) complain(say.unreachable);
  } finally {
    clearTimeout(timer);
  }
  return null;
}

let isCreating = false;

/**
 * Make a table and go to it. A double tap makes one.
 * @param {Omit<import("../types.js").NewTableRequest, "type">} wish
 */
export async function openNewTable(wish) {
  if (isCreating) return;
  isCreating = true;
  const made = await ask({ type: "tables", ...wish });
  if (made) navigate(`/t/${made.code}`);
  // The home page stays until the table's screen has loaded.
  setTimeout(
    () => {
      isCreating = false;
    },
    made ? 600 : 0,
  );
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
 * @param {{ file: Blob, seat: number }} record
 * @param {Options} options
 */
export async function fetchReview({ file, seat }, options) {
  const reader = new FileReader();
  // The service refuses a file that is too large, and needs only the start of it to see that.
  reader.readAsDataURL(file.slice(0, LONGER_THAN_ANY_RECORD));
  await new Promise((done) => reader.addEventListener("loadend", done));
  return ask({ type: "review", record: String(reader.result).split(",")[1] ?? "", seat }, options);
}
