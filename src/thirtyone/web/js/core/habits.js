// What you keep giving away, game after game. `coach/habits.py` is its twin, and explains it.

import {
  KINDS,
  LEAST_COST,
  OPPOSITES,
  SURE,
  SURE_OF_A_TREND,
  SURE_OF_FADING,
} from "../constants.js";
import { sumOf, trendOf } from "./trends.js";

/**
 * @typedef {import("../types.js").Judgement} Judgement
 * @typedef {import("../types.js").Leak} Leak
 * @typedef {keyof Judgement["leaks"]} Kind
 */

export const RECENT_GAMES = 20;
const NO_LEAK = { times: 0, cost: 0 };

/** @type {(games: Judgement[], kind: Kind) => Leak[]} */
const leaksOf = (games, kind) => games.map(({ leaks }) => leaks[kind] ?? NO_LEAK);

/** @type {(games: Judgement[], kind: Kind) => Leak} */
const total = (games, kind) => ({
  times: sumOf(leaksOf(games, kind).map(({ times }) => times)),
  cost: sumOf(leaksOf(games, kind).map(({ cost }) => cost)),
});

/** @type {(games: Judgement[], kind: Kind) => boolean} */
function isHabit(games, kind) {
  const { times, cost } = total(games, kind);
  const roots = leaksOf(games, kind).map(({ cost }) => Math.sign(cost) * Math.sqrt(Math.abs(cost)));
  if (sumOf(roots) <= SURE * Math.hypot(...roots) || cost <= LEAST_COST * games.length)
    return false;
  const other = /** @type {Partial<Record<Kind, Kind>>} */ (OPPOSITES)[kind];
  const opposite = other ? total(games, other) : NO_LEAK;
  return cost > opposite.cost && times > 2 * opposite.times;
}

/** Those that chance doesn't explain, the costliest first. The games are oldest first. */
export function habitsIn(/** @type {Judgement[]} */ games) {
  return /** @type {Kind[]} */ (KINDS)
    .filter((kind) => isHabit(games, kind))
    .map((habit) => ({ habit, ...total(games, habit) }))
    .sort((one, other) => other.cost - one.cost)
    .map(({ habit, times, cost }, place) => {
      const rates = leaksOf(games, habit).map((leak, game) =>
        leak.times ? Math.max(leak.cost, 0) / games[game].decisions : 0,
      );
      const { trend } = trendOf(rates, place ? SURE_OF_A_TREND : SURE_OF_FADING);
      return { habit, times, cost: cost / games.length, trend };
    });
}

/** Pennies given away in 100 decisions. @type {(games: Judgement[]) => number} */
export function errorRateOf(games) {
  const sum = (/** @type {"pennies" | "decisions"} */ part) =>
    sumOf(games.map((game) => game[part]));
  return Math.max((100 * sum("pennies")) / (sum("decisions") || 1), 0);
}
