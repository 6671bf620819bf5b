// Things that travel across the table. The state is already drawn; these only lead the eye.

import { create, h } from "../../core/dom.js";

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
export function fly(picture, from, to, { ms = 280, delay = 0, lands = false } = {}) {
  const target = find(to);
  const end = target?.getBoundingClientRect();
  if (!target || !end?.width || !from?.width || document.hidden) return;
  if (stillness.matches) {
    if (lands) target.animate({ opacity: [0, 1] }, 120);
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
  find(".cloth")?.animate({ scale: [1, 0.96, 1] }, { duration: 110, iterations: 2 });
}
