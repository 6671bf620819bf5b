// What you keep giving away over your recent games. `coach/habits.py` is its twin.

import { KINDS, LEAST_COST, SURE } from "../constants.js";
import { allGames } from "../storage/history.js";

/**
 * @typedef {import("../types.js").Judgement} Judgement
 * @typedef {keyof Judgement["leaks"]} Kind
 */

export const RECENT_GAMES = 20;
/** In standard errors. A wrong word on the trend costs less than a wrong habit. */
const SURE_OF_A_TREND = 1.5;

/** Games with hints say nothing of your own play. */
export const recentJudgements = () =>
  allGames()
    .flatMap(({ judged, hinted }) => (judged?.decisions && !hinted ? judged : []))
    .slice(-RECENT_GAMES);

/** @type {(games: Judgement[], kind: Kind) => import("../types.js").Leak} */
const total = (games, kind) =>
  games
    .flatMap(({ leaks }) => leaks[kind] ?? [])
    .reduce(
      (sum, { times, cost, squares }) => ({
        times: sum.times + times,
        cost: sum.cost + cost,
        squares: sum.squares + squares,
      }),
      { times: 0, cost: 0, squares: 0 },
    );

/** Those that chance doesn't explain, the costliest first. */
export function habitsIn(/** @type {Judgement[]} */ games) {
  return /** @type {Kind[]} */ (KINDS)
    .map((habit) => ({ habit, ...total(games, habit) }))
    .filter(
      ({ cost, squares }) => cost > Math.max(SURE * Math.sqrt(squares), LEAST_COST * games.length),
    )
    .map(({ habit, times, cost }) => ({ habit, times, cost: cost / games.length }))
    .sort((one, other) => other.cost - one.cost);
}

/** The later half of the games against the earlier, decision for decision. @type {(games: Judgement[], kind: Kind) => string} */
export function trendOf(games, kind) {
  const half = Math.floor(games.length / 2);
  const [before, lately] = [games.slice(0, half), games.slice(half)].map((some) => {
    const { cost, squares } = total(some, kind);
    const decisions = some.reduce((sum, game) => sum + game.decisions, 0) || 1;
    return { rate: cost / decisions, variance: squares / decisions ** 2 };
  });
  const change = lately.rate - before.rate;
  if (half < 2) return "unknown";
  if (Math.abs(change) <= SURE_OF_A_TREND * Math.sqrt(before.variance + lately.variance))
    return "steady";
  return change < 0 ? "fading" : "growing";
}

/** Pennies given away in 100 decisions. @type {(games: Judgement[]) => number} */
export function errorRateOf(games) {
  const sum = (/** @type {"pennies" | "decisions"} */ part) =>
    games.reduce((all, game) => all + game[part], 0);
  return Math.max((100 * sum("pennies")) / (sum("decisions") || 1), 0);
}
