// Chooses a screen from the address. A screen is loaded only when it is needed.

import { dropSheet, redraw, showScreen, toast } from "./core/app.js";
import { watchLayout } from "./core/layout.js";
import "./core/sound.js";
import { say } from "./words.js";

/** @type {[RegExp, () => Promise<{ open: (part: string) => import("./core/app.js").Screen }>][]} */
const SCREENS = [
  [/^(\/t\/[^/]+\/review\/\d+|\/review)/, () => import("./screens/review/index.js")],
  [/^\/pass/, () => import("./screens/pass.js")],
  [/^\/score/, () => import("./screens/score.js")],
  [/^\/progress/, () => import("./screens/progress.js")],
  [/^\/t\/([^/]+)/, () => import("./screens/table/index.js")],
  [/^/, () => import("./screens/home.js")],
];

let shownPath = "";

async function route() {
  const path = location.pathname;
  if (!history.state?.sheet) dropSheet();
  if (path === shownPath) return;
  for (const [pattern, load] of SCREENS) {
    const found = path.match(pattern);
    if (!found) continue;
    const screen = await load().catch(() => toast(say.unreachable));
    if (!screen || path !== location.pathname) return;
    shownPath = path;
    return showScreen(() => screen.open(found[1]));
  }
}

watchLayout(redraw);
addEventListener("keydown", () => document.documentElement.classList.add("keys"));
addEventListener("pointerdown", () => document.documentElement.classList.remove("keys"));
addEventListener("popstate", route);
route();
