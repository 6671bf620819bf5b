// A stay at a table that is on a friend's phone. That phone's word is taken for the game alone.

import { showLink } from "../core/address.js";
import { askOver, Connection } from "../core/connection.js";
import { noteCompany, noteSecret, noteShared } from "../core/invitations.js";
import { prefs } from "../core/prefs.js";
import { callerOf } from "./caller.js";
import { changed } from "./changes.js";
import { parsed } from "./packets.js";
import { canShare, sharingOf } from "./sharing.js";

/**
 * @typedef {import("../types.js").Snapshot} Snapshot
 * @typedef {import("../core/connection.js").Ear} Ear
 * @typedef {import("./sharing.js").Trouble} Trouble
 * @typedef {{ nudged: () => void, changed: () => void, turnedAway: (why: Trouble) => void }} Watcher
 */

const TIMING = { beat: 15_000, answer: 4000, waking: 2500 };
const [FIRST_PATIENCE_MS, QUESTION_PATIENCE_MS] = [2000, 8000];
const PASSED_ON = ["hint", "reacted", "refused", "pong", "gamerecord"];
/** @type {Watcher} */
const NOBODY = { nudged() {}, changed() {}, turnedAway() {} };

const refusal = (/** @type {string} */ code) => ({
  type: "refused",
  why: { code, values: {} },
  final: true,
});

/** @type {(code: string, ear: Ear, watcher: Watcher) => import("../core/connection.js").Line} */
function openLine(code, ear, watcher) {
  if (!canShare || !prefs.shared[code]) {
    queueMicrotask(() => ear.hear(refusal(canShare ? "refused.noSuchTable" : "relay.notHere")));
    return { send() {}, close() {} };
  }
  /** @type {Snapshot | null} */
  let snapshot = null;
  return callerOf(code).open({
    ...watcher,
    answered(admission) {
      if (admission === "welcome") ear.opened();
      else if (admission === "editions" || admission === "crowded") watcher.turnedAway(admission);
      else ear.hear(refusal(admission === "broken" ? "relay.broken" : "relay.replaced"));
      // An old link may have been opened after the right one, which must then work again.
      if (admission === "replaced") noteShared(code, { seenSecrets: [prefs.shared[code].secret] });
    },
    hear(text) {
      const message = parsed(text);
      if (!text) ear.lost();
      else if (PASSED_ON.includes(message?.type)) ear.hear(message);
      else if (message?.changes) {
        snapshot = /** @type {Snapshot} */ (changed(snapshot, message.changes));
        ear.hear(asShown(code, snapshot));
      } else if (/^[0-9a-f]{32}$/.test(message?.secret)) {
        noteSecret(code, message.secret);
        watcher.changed();
      }
    },
  });
}

/** Whatever of it is stored here must be what it claims, and must pass for no game of our own. */
function asShown(/** @type {string} */ code, /** @type {Snapshot} */ { table, you, reveal }) {
  const named = (/** @type {Snapshot["table"]["seats"]} */ seats) =>
    seats.map((seat) => ({ ...seat, name: String(seat.name), bot: seat.bot && String(seat.bot) }));
  const game = table.game && { ...table.game, number: Number(table.game.number), guide: null };
  const [seats, waiting] = [named(table.seats), named(table.waiting)];
  return {
    type: "table",
    table: { ...table, code, daily: null, game, seats, waiting },
    you,
    reveal,
  };
}

/** @type {(code: string, listener: import("../core/way.js").Listener, outdated: () => void) => Connection} */
export function stayAt(code, listener, outdated) {
  /** @type {Trouble} */
  let trouble = null;
  let isHeard = false;
  const tell = (/** @type {Trouble} */ now) => {
    trouble = now;
    if (!canShare || !prefs.shared[code] || connection.isClosed) return;
    showLink();
    listener.message(sharingOf(code, callerOf(code).relays?.isDown ? "relays" : trouble));
  };
  /** @type {Watcher} */
  const watcher = {
    nudged: () => connection.wake(),
    changed: () => tell(trouble),
    turnedAway(why) {
      if (why === "editions") outdated();
      tell(why);
    },
  };
  const carrier = {
    greeting: {},
    timing: TIMING,
    open: (/** @type {Ear} */ ear) => openLine(code, ear, watcher),
  };
  const connection = new Connection(carrier, {
    online(isOnline) {
      if (!isOnline || trouble || !isHeard) tell(isOnline ? null : (trouble ?? "host"));
      isHeard ||= isOnline;
      listener.online(isOnline);
    },
    message(message) {
      if (message.type === "table") noteCompany(code, message);
      listener.message(message);
    },
  });
  if (prefs.shared[code]) noteShared(code, { at: Date.now() });
  setTimeout(() => isHeard || tell(trouble ?? "host"), FIRST_PATIENCE_MS);
  return connection;
}

/** @type {(code: string, game: number) => Promise<import("../types.js").ServiceReply | null>} */
export const askHostForRecord = (code, game) =>
  askOver(
    (ear) => openLine(code, ear, NOBODY),
    { type: "record", code: "", game },
    AbortSignal.timeout(QUESTION_PATIENCE_MS),
  );
