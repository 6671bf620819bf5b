// Runs Python off the page's thread, and carries messages to and from `thirtyone.standalone.door`.

import * as database from "./kept-tables.js";
import { DownloadError, startPython } from "./runtime.js";

const post = (/** @type {import("./python.js").Post} */ message) => postMessage(message);
const stop = () => post({ failure: "stopped" });

async function openDoor() {
  const python = await startPython((share) => post({ share }));
  const door = python
    .pyimport("thirtyone.standalone.door")
    .Door(
      database,
      (/** @type {number} */ channel, /** @type {string} */ text) => post({ channel, text }),
      stop,
    );
  database.watchOtherTabs((code) => door.note_change(code));
  post({ ready: true });
  return door;
}

const opening = openDoor().catch((error) => {
  console.error(error);
  post({ failure: error instanceof DownloadError ? "download" : "stopped" });
});
// Nothing in here is meant to be left unhandled, so Python itself has broken down.
addEventListener("unhandledrejection", stop);

addEventListener("message", async ({ data: { method, values } }) => {
  const door = await opening;
  if (!door) return;
  if (method) door[method](...values);
  else post({});
});
