// What this browser remembers of a table's games.

import { allGames, noteGame, noteInPlay } from "../../core/games.js";

/** @param {import("../../types.js").TableShown} table */
export const gameId = ({ code, game }) => `${code}/${game?.number}`;

/** @param {import("../../types.js").Snapshot} snapshot */
export function noteResult({ table, you }) {
  const { code, game, seats } = table;
  const own = seats.flatMap((seat, place) => (you.seatIds.includes(seat.id) ? [place] : []));
  const id = gameId(table);
  noteInPlay(code, inPlayAt(table, you, own.length > 0));
  if (!game || game.guide || !own.length) return;
  const known = allGames().find((each) => each.id === id);
  const levels = seats.flatMap(({ bot }) => bot ?? []);
  const isAlone = levels.length === seats.length - 1 && new Set(levels).size === 1;
  const outcome = outcomeFor(own, game);
  noteGame(id, {
    at: known?.at ?? Date.now(),
    names: seats.filter((_, place) => own.length > 1 || place !== own[0]).map(({ name }) => name),
    players: seats.length,
    level: isAlone ? levels[0] : undefined,
    daily: table.daily ?? undefined,
    outcome,
    endedAt: outcome && !known?.outcome ? Date.now() : known?.endedAt,
    winner: game.winner === null ? undefined : seats[game.winner].name,
  });
  if (outcome && (!known?.outcome || game.winner !== null))
    import("../../core/rating.js").then(
      ({ rateGame }) => rateGame(id),
      () => {},
    );
}

/** @type {(table: import("../../types.js").TableShown, you: import("../../types.js").You, isDealtIn: boolean) => string} */
function inPlayAt(table, you, isDealtIn) {
  const { game, daily } = table;
  if (game?.guide) return isDealtIn && game.winner === null ? "lesson" : "";
  if (game && isDealtIn) return gameId(table);
  return (you.host || you.seatIds.length > 0) && !daily ? "lobby" : "";
}

/**
 * A game is lost as soon as you are out, whether or not you stay to see it end.
 * @param {number[]} own
 * @param {import("../../types.js").GameShown} game
 * @returns {import("../../core/prefs.js").PlayedGame["outcome"]}
 */
function outcomeFor(own, { winner, pennies }) {
  const isOut = own.every((seat) => pennies[seat] === null);
  if (own.length > 1) return isOut || winner !== null ? "over" : undefined;
  return isOut ? "lost" : winner === null ? undefined : "won";
}
