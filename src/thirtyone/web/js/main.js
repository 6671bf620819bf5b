// Chooses a screen from the address. A screen is loaded only when it is needed.

import { checkEdition } from "./core/api.js";
import { dropSheet, redraw, showScreen, toast } from "./core/app.js";
import { watchLayout } from "./core/layout.js";
import { watchPrefs } from "./core/prefs.js";
import "./core/sound.js";
import { watchTaps } from "./core/taps.js";
import { loadWords, say } from "./words.js";

/** @type {[RegExp, () => Promise<{ open: (part: string) => import("./core/app.js").Screen }>][]} */
const SCREENS = [
  [/^(\/t\/[^/]+\/review\/\d+|\/review)/, () => import("./screens/review/index.js")],
  [/^\/pass/, () => import("./screens/pass.js")],
  [/^\/score/, () => import("./screens/score.js")],
  [/^\/games/, () => import("./screens/games.js")],
  [/^\/daily/, () => import("./screens/daily.js")],
  [/^\/puzzles/, () => import("./screens/puzzles.js")],
  [/^\/progress/, () => import("./screens/progress.js")],
  [/^\/t\/([^/]+)/, () => import("./screens/table/index.js")],
  [/^/, () => import("./screens/home.js")],
];

let shownPath = "";

async function route() {
  // A chat app may leave a full stop or a bracket on the end of a link.
  const link = location.pathname.match(/^\/t\/[a-z]+(?=[^/a-z][^/]*$)/i);
  if (link) history.replaceState(null, "", link[0]);
  const path = location.pathname;
  if (!history.state?.sheet) dropSheet();
  if (path === shownPath) return;
  // A screen that is loaded now may be newer than the scripts that are already here.
  if (shownPath) checkEdition();
  for (const [pattern, load] of SCREENS) {
    const found = path.match(pattern);
    if (!found) continue;
    const screen = await load().catch(() => toast(say.unreachable));
    if (!screen || path !== location.pathname) return;
    shownPath = path;
    return showScreen(() => screen.open(found[1]));
  }
}

function start() {
  watchTaps();
  watchLayout(redraw);
  watchPrefs(redraw);
  addEventListener("keydown", () => document.documentElement.classList.add("keys"));
  addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"));
  addEventListener("popstate", route);
  route();
}

loadWords().then(start);
