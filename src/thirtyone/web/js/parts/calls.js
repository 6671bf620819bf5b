// Keeps an eye on tables that are not on the screen, and calls you back to them.

import { currentPath } from "../core/address.js";
import { navigate, redraw, showAbove } from "../core/app.js";
import { sound } from "../core/sound.js";
import { announce } from "../core/speech.js";
import { stayAt } from "../core/stay.js";
import { say } from "../words.js";
import { claimNotice } from "./claim.js";
import { notice } from "./notice.js";

/**
 * @typedef {import("../types.js").Snapshot} Snapshot
 * @typedef {{ reason: "turn" | "game" | "waiting", players: string[] }} Call
 */

/** @type {Set<Watch>} */
const watches = new Set();

showAbove(() => {
  const views = [...watches].filter((watch) => watch.isHeeded);
  views.sort((one, other) => Number(other.isUrgent) - Number(one.isUrgent));
  return views.map((watch) => watch.view()).find(Boolean);
});

export class Watch {
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Call | null} */
  #call = null;
  #isDismissed = false;
  #ended = new AbortController();
  #staying;

  /**
   * @param {string} code
   * @param {boolean} isAside Its player has left the table's screens, and doesn't count as there.
   */
  constructor(code, isAside) {
    this.code = code;
    this.isAside = isAside;
    watches.add(this);
    /** @type {import("../core/way.js").Listener} */
    const listener = {
      online() {},
      message: (message) =>
        message.type === "table" && !message.isRemembered && this.#hear(message),
    };
    this.#staying = stayAt(code, listener, { until: this.#ended.signal, isAside });
  }

  /** Not while the table is on the screen, or a nearer watch is kept on it. */
  get isHeeded() {
    const hasNearer = [...watches].some(({ code, isAside }) => code === this.code && !isAside);
    return currentPath() !== `/t/${this.code}` && !(this.isAside && hasNearer);
  }

  get isUrgent() {
    return this.#call?.reason === "turn";
  }

  view() {
    const send = async (/** @type {import("../types.js").AtTable} */ request) =>
      (await this.#staying).send(request);
    const claim = this.#snapshot && claimNotice(this.#snapshot, send);
    if (claim || !this.#call || this.#isDismissed) return claim;
    const dismiss = () => {
      this.#isDismissed = true;
      redraw();
    };
    const back = () => navigate(`/t/${this.code}`);
    return notice(say.call(this.#call), [say.coach.backToTable, back], [say.close, dismiss]);
  }

  close() {
    watches.delete(this);
    this.#ended.abort();
  }

  #hear(/** @type {Snapshot} */ snapshot) {
    const call = callFor(snapshot, this.isAside);
    const isNews = JSON.stringify(call) !== JSON.stringify(this.#call);
    [this.#snapshot, this.#call] = [snapshot, call];
    if (isNews) this.#isDismissed = false;
    if (isNews && call && this.isHeeded) {
      announce(say.call(call));
      if (call.reason !== "game") sound("turn");
    }
    redraw();
  }
}

/**
 * Nobody is kept waiting at a table alone, or by someone who is out. A watch that is aside is kept
 * only while someone else has the table open.
 * @type {(snapshot: Snapshot, isAside: boolean) => Call | null}
 */
function callFor({ table: { game, seats, waiting, isAlone }, you }, isAside) {
  if (isAlone) return null;
  const others = [...seats, ...waiting].filter(({ id, bot }) => !bot && !you.seatIds.includes(id));
  const names = (/** @type {typeof others} */ some) => some.map(({ name }) => name);
  if (you.legal.length) return { reason: "turn", players: names(others) };
  if (game?.winner === null)
    return you.played?.seats.length && !you.played.outcome
      ? { reason: "game", players: names(others) }
      : null;
  return isAside ? { reason: "waiting", players: names(others.filter(({ away }) => !away)) } : null;
}
