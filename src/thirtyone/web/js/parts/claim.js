// The question that is put to the table when someone asks for a seat from another browser.

import { say } from "../words.js";
import { notice } from "./notice.js";

const words = say.table;

/**
 * @param {Pick<import("../types.js").Snapshot, "table" | "you">} snapshot
 * @param {(request: import("../types.js").AtTable) => unknown} send
 */
export function claimNotice({ table, you }, send) {
  if (!you.claims.length) return null;
  const [{ seat, ticket, isMine, asksHolder, judges }] = you.claims;
  const everyone = [...table.seats, ...table.waiting];
  // Both screens show it, so that a yes goes to the right browser.
  const number = 100 + (ticket % 900);
  if (isMine) {
    const others = everyone.filter(({ id, bot }) => !bot && id !== seat);
    const text = asksHolder
      ? words.claimThere({ number })
      : judges.length
        ? words.claimWait({ players: judges.filter(Boolean), number })
        : words.claimUnheard({ players: others.map(({ name }) => name) });
    return notice(text, [say.cancel, () => send({ type: "unclaim" })]);
  }
  const answer = (/** @type {boolean} */ yes) => () => send({ type: "approve", seat, ticket, yes });
  const name = everyone.find(({ id }) => id === seat)?.name;
  return notice(
    you.seatIds.includes(seat) ? words.claimOwn({ number }) : words.claimAsk({ name, number }),
    [words.claimYes, answer(true)],
    [words.claimNo, answer(false)],
  );
}
