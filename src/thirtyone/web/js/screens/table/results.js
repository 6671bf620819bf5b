// What this browser remembers of its games.

import { fetchRecord, fetchReview } from "../../core/api.js";
import { prefs, remember } from "../../core/prefs.js";

/**
 * Games played alone against bots go to the progress screen.
 * @param {import("../../types.js").Snapshot} snapshot
 */
export async function noteResult({ table, you }) {
  const { code, game, seats } = table;
  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const isAlone =
    you.seat !== null && levels.length === seats.length - 1 && new Set(levels).size === 1;
  const id = `${code}/${game?.number}`;
  if (
    game?.winner == null ||
    game.guide ||
    !isAlone ||
    prefs.results.some((result) => result.id === id)
  )
    return;
  const result = { id, level: levels[0], players: seats.length, won: game.winner === you.seat };
  remember({ results: [...prefs.results, result] });
  // Nobody asked for this review, so if it fails the result just has no rating.
  const quietly = { complain() {} };
  const record = await fetchRecord(code, game.number, quietly);
  const errorRate = record && (await fetchReview(record, quietly))?.players[0].error_rate;
  if (errorRate == null) return;
  remember({
    results: prefs.results.map((kept) => (kept.id === id ? { ...kept, errorRate } : kept)),
  });
}

/**
 * The home page offers the latest unfinished game.
 * @param {string} code
 * @param {boolean} isUnfinished
 */
export function markUnfinished(code, isUnfinished) {
  if (isUnfinished ? prefs.unfinished.at(-1) === code : !prefs.unfinished.includes(code)) return;
  const others = prefs.unfinished.filter((other) => other !== code);
  remember({ unfinished: isUnfinished ? [...others, code] : others });
}
