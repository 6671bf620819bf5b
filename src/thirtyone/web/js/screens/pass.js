// Sets up a table whose people share this device.

import { openNewTable } from "../core/api.js";
import { h } from "../core/dom.js";
import { headStartOf } from "../core/people.js";
import { LEVELS, prefs, prefsFor } from "../core/prefs.js";
import { dropDown, stepper, toggle } from "../parts/controls.js";
import { choose, menuButton } from "../parts/device.js";
import { frame, panel } from "../parts/frame.js";
import { lengthChoice } from "../parts/length.js";
import { childHelp } from "../parts/look.js";
import {
  audienceOf,
  countedNames,
  keepLooks,
  looksOf,
  namesField,
  rulesPanel,
  typedNames,
} from "../parts/roster.js";
import { say } from "../words.js";

const words = say.pass;
const MOST_PEOPLE = 10;

const level = () => (LEVELS.includes(prefs.level) ? prefs.level : "medium");

const company = () => ({ people: typedNames().length, bots: prefs.sharedBots, isShared: true });

function start() {
  const people = countedNames(MOST_PEOPLE);
  if (!people) return;
  keepLooks(people);
  openNewTable({
    people,
    looks: looksOf(people),
    bots: Array(prefs.sharedBots).fill(level()),
    rules: prefs.rules,
    settings: { openHands: prefsFor(false).openHands },
    headStarts: people.map(headStartOf),
    start: true,
  });
}

/** @returns {import("../core/app.js").Screen} */
export const open = () => ({
  audience: () => audienceOf(typedNames()),
  view: () =>
    frame(
      {
        title: words.title,
        tools: menuButton(),
        bar: h("button.button.go", { onclick: start }, say.start),
      },
      panel(
        say.roster.who,
        namesField(),
        audienceOf(typedNames()).hasChild && childHelp(),
        stepper(words.bots, prefs.sharedBots, [0, 10], (sharedBots) => choose({ sharedBots })),
        prefs.sharedBots > 0 &&
          dropDown(
            say.front.level,
            LEVELS.map((name) => [name, say.level({ level: name })]),
            level(),
            (chosen) => choose({ level: chosen }),
          ),
        toggle(words.openHands, prefs.openHands, (openHands) => choose({ openHands })),
      ),
      rulesPanel(lengthChoice(prefs.rules, company(), (rules) => choose({ rules }))),
    ),
});
