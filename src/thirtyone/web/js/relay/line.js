// At a guest: a line to a session on the leader's phone. That phone's word is taken for the game alone.

import { askOver } from "../core/connection.js";
import { changeKeys, roleAt } from "../storage/keys.js";
import { callerOf } from "./caller.js";
import { changed } from "./changes.js";
import { withSecret } from "./invitations.js";
import { parsed } from "./packets.js";
import { canShare } from "./setup.js";

/**
 * @typedef {import("../types.js").Snapshot} Snapshot
 * @typedef {import("../types.js").GamePlayed} GamePlayed
 * @typedef {import("../core/connection.js").Ear} Ear
 * @typedef {{ nudged: () => void, changed: () => void, turnedAway: (why: "builds" | "crowded") => void }} Watcher
 */

const QUESTION_PATIENCE_MS = 8000;
const PASSED_ON = ["hint", "reacted", "refused", "pong", "gamerecord"];
const OUTCOMES = ["won", "lost", "over"];
/** @type {Watcher} */
const NOBODY = { nudged() {}, changed() {}, turnedAway() {} };

const refusal = (/** @type {string} */ code) => ({
  type: "refused",
  why: { code, values: {} },
  final: true,
});

/** @type {(code: string, ear: Ear, watcher: Watcher) => import("../core/connection.js").Line} */
export function openLine(code, ear, watcher) {
  const isGuest = roleAt(code) === "guest";
  if (!canShare || !isGuest) {
    queueMicrotask(() => ear.hear(refusal(isGuest ? "relay.notHere" : "refused.noSuchTable")));
    return { send() {}, close() {} };
  }
  /** @type {Snapshot | null} */
  let snapshot = null;
  const caller = callerOf(code);
  return caller.open({
    ...watcher,
    answered(admission) {
      if (admission === "welcome") ear.opened();
      else if (admission === "editions") watcher.turnedAway("builds");
      else if (admission === "crowded") watcher.turnedAway(admission);
      else ear.hear(refusal(admission === "broken" ? "relay.broken" : "relay.replaced"));
      // An old link may have been opened after the right one, which must then work again.
      if (admission === "replaced") changeKeys(code, ({ secret }) => ({ seenSecrets: [secret] }));
    },
    hear(text) {
      const message = parsed(text);
      if (!text) ear.lost();
      else if (PASSED_ON.includes(message?.type)) ear.hear(message);
      else if (message?.type === "overview")
        ear.hear({
          ...message,
          snapshot: asShown(code, message.snapshot),
          games: message.games.map(asListed),
        });
      else if (message?.changes) {
        if (message.page) caller.followLeader(String(message.page));
        snapshot = /** @type {Snapshot} */ (changed(snapshot, message.changes));
        ear.hear(asShown(code, snapshot));
      } else if (/^[0-9a-f]{32}$/.test(message?.secret))
        changeKeys(code, (known) => withSecret(known, message.secret)).then(watcher.changed);
    },
  });
}

/** Whatever of it is stored here must be what it claims, and must pass for no game of our own. */
function asShown(/** @type {string} */ code, /** @type {Snapshot} */ { table, you, reveal }) {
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
    table: { ...table, code, daily: null, games: Number(table.games), game, seats, waiting },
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
});

/** @type {(question: Extract<import("../types.js").Question, { code: string }>) => Promise<import("../types.js").ServiceReply | null>} */
export const askLeader = (question) =>
  askOver(
    (ear) => openLine(question.code, ear, NOBODY),
    question,
    AbortSignal.timeout(QUESTION_PATIENCE_MS),
  );
