// Chooses a screen from the address. A screen is loaded only when it is needed.

import { currentPath, shown, urlOf } from "./core/address.js";
import { whyUnreachable } from "./core/api.js";
import { dropSheet, redraw, showAbove, showScreen, toast } from "./core/app.js";
import { watchLayout } from "./core/layout.js";
import { watchPrefs } from "./core/prefs.js";
import "./core/sound.js";
import { watchTaps } from "./core/taps.js";
import { loadWay, way } from "./core/way.js";
import { notice } from "./parts/notice.js";
import { loadWords, say } from "./words.js";

/** @type {[RegExp, () => Promise<{ open: (part: string) => import("./core/app.js").Screen }>][]} */
const SCREENS = [
  [/^(\/t\/[^/]+\/review\/\d+|\/review)/, () => import("./screens/review/index.js")],
  [/^\/pass/, () => import("./screens/pass.js")],
  [/^\/score/, () => import("./screens/score.js")],
  [/^\/games/, () => import("./screens/games.js")],
  [/^\/daily/, () => import("./screens/daily.js")],
  [/^\/ask(?:\/(.*))?/, () => import("./screens/ask/index.js")],
  [/^\/puzzles(?:\/(.*))?/, () => import("./screens/puzzles.js")],
  [/^\/progress/, () => import("./screens/progress.js")],
  [/^\/t\/([^/]+)/, () => import("./screens/table/index.js")],
  [/^(.*)/, () => import("./screens/home.js")],
];

async function route() {
  // A chat app may leave a full stop or a bracket on the end of a link.
  const link = currentPath().match(/^\/t\/[a-z]+(?=[^/a-z][^/]*$)/i);
  if (link) history.replaceState(null, "", urlOf(link[0]));
  const path = currentPath();
  if (!history.state?.sheet) dropSheet();
  if (path === shown.path) return;
  way.arrive(path, !shown.path);
  for (const [pattern, load] of SCREENS) {
    const found = path.match(pattern);
    if (!found) continue;
    const screen = await load().catch(() => toast(whyUnreachable()));
    if (!screen || path !== currentPath()) return;
    shown.path = path;
    return showScreen(() => screen.open(found[1]));
  }
}

function warnOfUnsaved() {
  let isRead = false;
  const dismiss = () => {
    isRead = true;
    redraw();
  };
  showAbove(() => !isRead && notice(say.unsaved, [say.ok, dismiss]));
}

function start() {
  watchTaps();
  watchLayout(redraw);
  watchPrefs(redraw, warnOfUnsaved);
  addEventListener("keydown", () => document.documentElement.classList.add("keys"));
  addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"));
  addEventListener("popstate", route);
  route();
}

Promise.all([loadWords(), loadWay()]).then(start);
