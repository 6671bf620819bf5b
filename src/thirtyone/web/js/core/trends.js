// Whether a figure has changed over your games. `coach/trends.py` is its twin, and explains it.

import { LATEST_GAMES, SURE_OF_A_TREND } from "../constants.js";

export const sumOf = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);

/**
 * @param {number[]} rates One for each game, oldest first.
 * @returns {{ trend: "fading" | "growing" | "unclear", run: number }} `run` counts the latest games that differ most.
 */
export function trendOf(rates, sureOfFading = SURE_OF_A_TREND) {
  const games = rates.length;
  const ranks = rates.map((rate) => sumOf(rates.map((other) => Math.sign(rate - other))));
  const squares = sumOf(ranks.map((rank) => rank * rank));
  const spreadOf = (/** @type {number} */ run) =>
    Math.sqrt((squares * run * (games - run)) / (games * (games - 1)));
  const [{ rise, run } = { rise: 0, run: 0 }] = [...LATEST_GAMES, Math.floor(games / 2)]
    .filter((run) => run > 0 && run < games && squares > 0)
    .map((run) => ({ run, rise: sumOf(ranks.slice(-run)) / spreadOf(run) }))
    .sort((one, other) => Math.abs(other.rise) - Math.abs(one.rise));
  if (rise < -sureOfFading) return { trend: "fading", run };
  return { trend: rise > SURE_OF_A_TREND && ranks[games - 1] > 0 ? "growing" : "unclear", run };
}
