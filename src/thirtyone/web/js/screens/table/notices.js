// The one thing, apart from the cards, that needs your attention.

import { redraw, toast } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { iconButton } from "../../parts/controls.js";
import { risks } from "../../parts/risks.js";
import { named, say } from "../../words.js";

const words = say.table;

/**
 * @param {string} text
 * @param {[string, () => void][]} answers
 */
const notice = (text, ...answers) =>
  h(
    "aside.notice",
    { "aria-live": "polite" },
    h("p", {}, text),
    answers.map(([label, onclick]) => h("button.button", { onclick }, label)),
  );

/** @param {import("./store.js").Store} store */
export function noticeView(store) {
  if (!store.isOnline) return notice(words.reconnecting);
  const { mover } = store;
  const claimed = store.everyone.find(({ id }) => store.you.claims.includes(id));
  if (claimed && !store.you.host) {
    return notice(words.claimWait, [say.cancel, () => store.send("unclaim")]);
  }
  if (claimed) {
    const answer = (/** @type {boolean} */ yes) => () =>
      store.send("approve", { seat: claimed.id, yes });
    return notice(
      words.claimAsk(named(claimed.name)),
      [words.claimYes, answer(true)],
      [words.claimNo, answer(false)],
    );
  }
  if (store.table.seats.some((seat, place) => seat.standIn && store.isMine(place))) {
    return notice(words.standingIn, [words.back, () => store.send("back")]);
  }
  if (store.hint) {
    const dismiss = () => {
      store.advice = null;
      redraw();
    };
    return h(
      "aside.advice",
      { "aria-label": say.coach.hint },
      h("p", {}, store.hint.reason),
      iconButton("close", say.close, dismiss),
      risks(store.hint.moves),
    );
  }
  if (mover?.missed && !mover.standIn && store.isPlayer && !store.isMyTurn) {
    return h(
      "div.patient",
      {},
      notice(words.missed(named(mover.name)), [
        words.seatStandIn,
        () => store.send("standin", { seat: mover.id }),
      ]),
    );
  }
  return null;
}

/**
 * Mention what has changed that the table itself doesn't show.
 * @param {import("./store.js").Store} store
 * @param {import("../../types.js").Snapshot} next
 */
export function tellNews(store, { table, you }) {
  const latecomer = table.waiting.find(
    ({ id }) => !store.table.waiting.some((seat) => seat.id === id),
  );
  const hasSatDown = you.seatIds.length > store.you.seatIds.length;
  const isTimeUp = store.isMyTurn && store.deadline > 0 && Date.now() > store.deadline - 700;
  if (hasSatDown) toast("");
  else if (table.game && you.seatIds.length < store.you.seatIds.length) toast(words.seatMoved);
  else if (table.settings.hints !== store.table.settings.hints) {
    toast(table.settings.hints ? say.coach.hintsOn : say.coach.hintsOff);
  } else if (latecomer) toast(words.latecomer(named(latecomer.name)));
  else if (
    isTimeUp &&
    table.version > store.table.version &&
    store.answered !== store.table.version
  ) {
    toast(words.timeUp);
  }
}
