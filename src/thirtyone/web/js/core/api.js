// Plain requests to the server.

import { say } from "../words.js";
import { navigate, toast } from "./app.js";
import { prefs } from "./prefs.js";

/**
 * The server's answer, or null once the player has been told why there is none.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  try {
    const options = body && {
      method: "POST",
      body: body instanceof Blob ? body : JSON.stringify(body),
    };
    const response = await fetch(path, options);
    const answer = await response.json();
    if (response.ok) return answer;
    toast(answer.why);
  } catch {
    toast(say.unreachable);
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
