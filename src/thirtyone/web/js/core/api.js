// Plain requests to the server.

import { say } from "../words.js";
import { navigate, toast } from "./app.js";
import { prefs } from "./prefs.js";

/**
 * The server's answer, or null once the player has been told why there is none.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @param {(why: string) => void} [complain]
 * @returns {Promise<any>}
 */
export async function request(path, body, complain = toast) {
  try {
    const options = body && {
      method: "POST",
      body: body instanceof Blob ? body : JSON.stringify(body),
    };
    const response = await fetch(path, options);
    const answer = await response.json();
    if (response.ok) return answer;
    complain(answer.why);
  } catch {
    complain(say.unreachable);
  }
  return null;
}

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
  const found = await request(`/t/${code}/record`, { token: prefs.token, game }, complain);
  return found && { file: new Blob([found.record]), seat: found.seat, isYou: found.isYou };
}

/**
 * @param {{ file: Blob, seat: number }} record
 * @param {(why: string) => void} complain
 * @returns {Promise<import("../types.js").Review | null>}
 */
export const fetchReview = ({ file, seat }, complain) =>
  request(`/api/review?seat=${seat}`, file, complain);
