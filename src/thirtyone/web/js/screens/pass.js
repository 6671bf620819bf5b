// Sets up a table whose people share this device.

import { aids } from "../core/aids.js";
import { openNewTable } from "../core/api.js";
import { h } from "../core/dom.js";
import { LEVELS, prefs } from "../core/prefs.js";
import { dropDown, stepper, toggle } from "../parts/controls.js";
import { choose, chooseAid, menuButton } from "../parts/device.js";
import { frame, panel } from "../parts/frame.js";
import { childHelp } from "../parts/look.js";
import {
  audienceOf,
  countedNames,
  headStartOf,
  keepLooks,
  looksOf,
  namesField,
  rulesPanel,
  typedNames,
} from "../parts/roster.js";
import { say } from "../words.js";

const words = say.pass;
const MOST_PEOPLE = 10;

const level = () => (LEVELS.includes(aids().level) ? aids().level : "medium");

function start() {
  const people = countedNames(MOST_PEOPLE);
  if (!people) return;
  keepLooks(people);
  openNewTable({
    people,
    looks: looksOf(people),
    bots: Array(prefs.sharedBots).fill(level()),
    rules: prefs.rules,
    settings: { pace: aids().pace, openHands: aids().openHands },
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
            (chosen) => chooseAid({ level: chosen }),
          ),
        toggle(words.openHands, aids().openHands, (openHands) => chooseAid({ openHands })),
      ),
      rulesPanel(),
    ),
});
