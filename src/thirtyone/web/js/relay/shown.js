// What a table's phone sends is taken for the game alone. Whatever of it is stored here must be what
// it claims, and must pass for no game of this browser's own.

import { asResult } from "../protocol/replica.js";

/**
 * @typedef {import("../types.js").Snapshot} Snapshot
 * @typedef {import("../types.js").GamePlayed} GamePlayed
 */

const PASSED_ON = ["hint", "reacted", "refused", "gamerecord"];
const OUTCOMES = ["won", "lost", "over"];

/** Null for a message that no table has cause to send. @type {(code: string, message: any) => object | null} */
export function asHeard(code, message) {
  if (message.type === "table") return asShown(code, message);
  if (message.type === "resultsfound")
    return { ...message, results: message.results.map(asResult).filter(Boolean) };
  if (message.type !== "overview") return PASSED_ON.includes(message.type) ? message : null;
  const games = message.games.map(asListed);
  return { ...message, snapshot: asShown(code, message.snapshot), games };
}

/** @type {(code: string, snapshot: Snapshot) => Snapshot} */
function asShown(code, { table, you, reveal }) {
  const named = (/** @type {Snapshot["table"]["seats"]} */ seats) =>
    seats.map((seat) => ({
      ...seat,
      name: String(seat.name),
      bot: seat.bot && String(seat.bot),
      face: Number(seat.face),
      isChild: Boolean(seat.isChild),
    }));
  const game = table.game && { ...table.game, number: Number(table.game.number), guide: null };
  const [seats, waiting] = [named(table.seats), named(table.waiting)];
  return {
    type: "table",
    table: {
      ...table,
      code,
      daily: null,
      rung: null,
      games: Number(table.games),
      game,
      seats,
      waiting,
    },
    you: { ...you, hasPlace: Boolean(you.hasPlace), played: you.played && asListed(you.played) },
    reveal,
  };
}

/** @type {(game: GamePlayed) => GamePlayed} */
const asListed = ({ number, names, seats, outcome, winner, level }) => ({
  number: Number(number),
  names: names.map(String),
  seats: seats.map(Number),
  outcome: outcome && OUTCOMES.includes(outcome) ? outcome : null,
  winner: winner && String(winner),
  level: level && String(level),
  daily: null,
  rung: null,
});
