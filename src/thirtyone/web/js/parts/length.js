// The choice between a short game and the usual one, with about how long each takes.

import { BOTS } from "../constants.js";
import { USUAL_RULES } from "../core/prefs.js";
import { GAME_LENGTHS } from "../game-lengths.js";
import { say } from "../words.js";
import { choice } from "./controls.js";

/**
 * @typedef {import("../types.js").Rules} Rules
 * @typedef {{ people: number, bots: number, isShared?: boolean }} Company
 */

/** Estimates: a person's turn, handing a shared device on, and a round's deal and reveal. */
const SECONDS = { turn: 5, handingOn: 3, round: 15 };

/** @type {(rules: Rules, company: Company) => number} */
function minutesOf({ pennies, free_ride, who_pays }, { people, bots, isShared }) {
  const sizes = GAME_LENGTHS[`${who_pays} ${pennies + Number(free_ride)}`];
  const seats = Math.max(2, people + bots);
  const [turns, rounds] = sizes[Math.min(seats - 2, sizes.length - 1)];
  const ofPerson = SECONDS.turn + (isShared ? SECONDS.handingOn : 0);
  const ofBot = Math.min(Math.max(BOTS.lap / (bots || 1), BOTS.shortest), BOTS.longest);
  const turn = ((seats - bots) * ofPerson + bots * ofBot) / seats;
  const minutes = (turns * turn + rounds * SECONDS.round) / 60;
  return minutes < 20 ? Math.max(1, Math.round(minutes)) : 5 * Math.round(minutes / 5);
}

/** @type {(rules: Rules, company: Company, change: (rules: Rules) => void) => import("../core/dom.js").View} */
export const lengthChoice = (rules, company, change) =>
  choice(
    say.rules.length,
    [1, USUAL_RULES.pennies].map((pennies) => [
      pennies,
      say.rules.lasts({
        isShort: pennies === 1,
        minutes: minutesOf({ ...rules, pennies }, company),
      }),
    ]),
    rules.pennies,
    (pennies) => change({ ...rules, pennies }),
  );
