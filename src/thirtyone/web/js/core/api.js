// Plain requests to the server.

import { say } from "../words.js";
import { navigate, toast } from "./app.js";
import { prefs } from "./prefs.js";

/** Which files the page was made from. A server with other ones has been upgraded. */
export const EDITION = document.documentElement.dataset.edition ?? "";
const OUTDATED = 409;
const PATIENCE_MS = 8000;
const REVIEW_PATIENCE_MS = 180_000;

/**
 * The server's answer, or null once the player has been told why there is none.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @param {{ complain?: (why: string) => void, patience?: number, unwanted?: AbortSignal }} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, options = {}) {
  const { complain = toast, patience = PATIENCE_MS, unwanted } = options;
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), patience);
  unwanted?.addEventListener("abort", () => asking.abort());
  try {
    const response = await fetch(path, {
      headers: { "X-Edition": EDITION },
      signal: asking.signal,
      ...(body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) }),
    });
    if (response.status === OUTDATED) {
      location.reload();
      return null;
    }
    const answer = await response.json();
    if (response.ok) return answer;
    complain(answer.why);
  } catch {
    if (!unwanted?.aborted) complain(say.unreachable);
  } finally {
    clearTimeout(timer);
  }
  return null;
}

export const checkEdition = () => request("/api/server", undefined, { complain() {} });

let isCreating = false;

/**
 * Make a table and go to it. A double tap makes one.
 * @param {object} wish
 */
export async function openNewTable(wish) {
  if (isCreating) return;
  isCreating = true;
  const made = await request("/api/tables", { token: prefs.token, ...wish });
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
 * @param {(why: string) => void} complain
 */
export async function fetchRecord(code, game, complain) {
  const found = await request(`/t/${code}/record`, { token: prefs.token, game }, { complain });
  return found && { file: new Blob([found.record]), seat: found.seat, isYou: found.isYou };
}

/**
 * @param {{ file: Blob, seat: number }} record
 * @param {(why: string) => void} complain
 * @param {AbortSignal} [unwanted] The server drops a review that nobody awaits.
 * @returns {Promise<import("../types.js").Review | null>}
 */
export const fetchReview = ({ file, seat }, complain, unwanted) =>
  request(`/api/review?seat=${seat}`, file, { complain, patience: REVIEW_PATIENCE_MS, unwanted });
