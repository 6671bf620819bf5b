// Chooses a screen from the address. A screen is loaded only when it is needed.

import { currentPath, shown, urlOf } from "./core/address.js";
import { whyUnreachable } from "./core/api.js";
import { dropSheet, navigate, redraw, showAbove, showScreen } from "./core/app.js";
import { h } from "./core/dom.js";
import { watchLayout } from "./core/layout.js";
import { loadModule } from "./core/modules.js";
import { watchPrefs } from "./core/prefs.js";
import "./core/sound.js";
import { watchTaps } from "./core/taps.js";
import { loadWay, way } from "./core/way.js";
import { notice } from "./parts/notice.js";
import { whenBlocked } from "./storage/database.js";
import { watchMirrors, whenUnsaved } from "./storage/mirror.js";
import { openStorage } from "./storage/opening.js";
import { loadWords, say } from "./words.js";

/**
 * @typedef {object} ScreenModule
 * @property {(part: string) => import("./core/app.js").Screen} open
 * @property {() => Promise<unknown>} [prepare] Loads what the screen reads from the database.
 */

/** @type {[RegExp, () => Promise<ScreenModule>][]} */
const SCREENS = [
  [/^(\/t\/[^/]+\/review\/\d+|\/review)/, () => import("./screens/review/index.js")],
  [/^\/pass/, () => import("./screens/pass.js")],
  [/^\/score/, () => import("./screens/score/index.js")],
  [/^\/games/, () => import("./screens/games.js")],
  [/^\/daily/, () => import("./screens/daily.js")],
  [/^\/ladder/, () => import("./screens/ladder.js")],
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
  await way.arrive(path, !shown.path);
  for (const [pattern, load] of SCREENS) {
    const found = path.match(pattern);
    if (!found) continue;
    const screen = await loadModule(() => prepared(load)).catch(offerAnotherTry);
    if (!screen || path !== currentPath() || path === shown.path) return;
    shown.path = path;
    return showScreen(() => screen.open(found[1]));
  }
}

function offerAnotherTry() {
  shown.path = "";
  const view = () =>
    h(
      "main.waiting",
      {},
      h("h1", {}, whyUnreachable()),
      h("button.button.go", { onclick: route }, say.standalone.retry),
      h("button.button", { onclick: () => navigate("/") }, say.menu.leave),
    );
  showScreen(() => ({ view }));
}

async function prepared(/** @type {() => Promise<ScreenModule>} */ load) {
  const screen = await load();
  await screen.prepare?.();
  return screen;
}

/** @type {"unseen" | "shown" | "read"} The word that this browser stores nothing more. */
let unsavedWarning = "unseen";

function warnOfUnsaved() {
  if (unsavedWarning === "unseen") unsavedWarning = "shown";
}

function unsavedNotice() {
  const dismiss = () => {
    unsavedWarning = "read";
    redraw();
  };
  return unsavedWarning === "shown" && notice(say.unsaved, [say.ok, dismiss]);
}

function start() {
  showAbove(unsavedNotice);
  watchTaps();
  watchPrefs(redraw, warnOfUnsaved);
  watchMirrors(redraw);
  addEventListener("keydown", () => document.documentElement.classList.add("keys"));
  addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"));
  addEventListener("popstate", route);
  way.start();
  route();
}

const loadingWords = loadWords();
watchLayout(redraw);
whenUnsaved(warnOfUnsaved);
whenBlocked(async () => {
  await loadingWords;
  if (!shown.path)
    showScreen(() => ({ view: () => h("main.waiting", {}, h("h1", {}, say.closeOtherTabs)) }));
});
Promise.all([loadingWords, loadWay(), openStorage()]).then(start);
