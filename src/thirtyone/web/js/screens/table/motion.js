// Things that travel across the table. The state is already drawn; these only lead the eye.

import { BOTS, SHOWING } from "../../constants.js";
import { create, h } from "../../core/dom.js";

/** How long the table's parts take. Those that the service must wait for come from it. */
export const MS = {
  deal: 1000 * SHOWING.deal,
  knock: 1000 * SHOWING.knock,
  nextRound: 1000 * SHOWING.next_round,
  travel: 280,
  fade: 120,
  thump: 110,
  dealGap: 60,
  lastLook: 1000,
  handGap: 120,
  pause: 600,
  pay: 500,
  finale: 2200,
  knockGuard: 400,
  coverGuard: 900,
};

/** Between one hand's turning over and the next. All of them take no longer than a deal. */
export const handGap = (/** @type {number} */ hands) => Math.min(MS.handGap, MS.deal / hands);

/** A card's journey takes at most a third of a bot's turn. */
export function travelTime(/** @type {import("../../types.js").TableShown} */ { seats, settings }) {
  const turn = Math.min(Math.max(BOTS.lap / seats.length, BOTS.shortest), BOTS.longest);
  return Math.min(MS.travel, (1000 * turn * BOTS[settings.pace]) / 3);
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const find = (/** @type {string} */ selector) => document.querySelector(`#app ${selector}`);

/** Where something is, as a place to fly from or to. */
export const spot = (/** @type {string} */ selector) => find(selector)?.getBoundingClientRect();

/**
 * @param {import("../../core/dom.js").View} picture
 * @param {DOMRect | undefined} from
 * @param {string} to A selector.
 * @param {{ ms?: number, delay?: number, lands?: boolean }} options With `lands`, the picture
 *   becomes the target, which is hidden until then.
 */
export function fly(picture, from, to, { ms = MS.travel, delay = 0, lands = false } = {}) {
  const target = find(to);
  const end = target?.getBoundingClientRect();
  if (!target || !end?.width || !from?.width || document.hidden) return;
  if (stillness.matches) {
    if (lands) target.animate({ opacity: [0, 1] }, MS.fade);
    return;
  }
  const width = Math.max(from.width, end.width);
  const flier = create(
    h("div.flier", { "aria-hidden": true, style: { width: `${width}px` } }, picture),
  );
  const at = (/** @type {DOMRect} */ box) =>
    `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%) scale(${box.width / width})`;
  document.body.append(flier);
  const flight = flier.animate(
    { transform: [at(from), at(end)], opacity: [1, 1] },
    { duration: ms, delay, easing: "ease-out" },
  );
  flight.onfinish = flight.oncancel = () => flier.remove();
  if (lands) target.animate({ opacity: [0, 0] }, ms + delay);
}

/** Two raps on the table. */
export function thump() {
  if (stillness.matches) return;
  find(".cloth")?.animate({ scale: [1, 0.96, 1] }, { duration: MS.thump, iterations: 2 });
}
