// How a player stands: pennies, or a place on the bus.

import { h, times } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { say } from "../words.js";
import { icon, use } from "./art.js";

/** @typedef {(number | null)} Pennies */

const MOST_DRAWN = 5;

/** @type {(held: Pennies, brief?: boolean) => string} */
const inWords = (held, brief = false) => say.standing[brief ? "brief" : "inFull"]({ held });

/**
 * @param {Pennies} held
 * @param {Pennies} first What the player started with.
 * @param {string} room How crowded the table is: "few", "some" or "many".
 */
export function standing(held, first, room) {
  const brief = room !== "few";
  const isNumber = room === "many" || (brief && Number(held) > 3);
  if (held === null) return h("span.standing", {}, inWords(held, brief));
  const props = { role: "img", "aria-label": inWords(held) };
  if (prefs.bus && !isNumber) return h("span.standing", props, ownBus(held), held > 3 && `${held}`);
  if (brief)
    return h(
      "span.standing",
      props,
      h("b.count", { class: { none: !held, riding: prefs.bus } }, held),
    );
  if (held === 0) return h("span.standing", {}, icon("waves"), inWords(held));
  const coins =
    held > MOST_DRAWN
      ? [icon("penny"), `× ${held}`]
      : times(Math.min(first ?? held, MOST_DRAWN), (n) => icon(n < held ? "penny" : "no-penny"));
  return h("span.standing", props, coins);
}

/** A bus with one rider, for a child who can't read a place's name. */
const ownBus = (/** @type {number} */ held) =>
  h(
    "svg.own-bus",
    { viewBox: "0 0 66 24" },
    use("icons.svg#bus"),
    use("icons.svg#rider", { x: 46 - 14 * Math.min(held, 3), y: 3.5, width: 12, height: 12 }),
  );

/**
 * The pennies that have been paid into the centre.
 * @param {Pennies[]} first
 * @param {Pennies[]} now
 */
export function dish(first, now) {
  if (prefs.bus) return null;
  const total = (/** @type {Pennies[]} */ all) => all.map(Number).reduce((a, b) => a + b);
  const paid = total(first) - total(now);
  const coins = times(Math.min(paid, 12), (n) => {
    const reach = paid < 6 ? 14 : 8 + n;
    const [x, y] = [Math.cos(n * 2.4), Math.sin(n * 2.4)].map((way) => 28 + way * reach);
    return use("icons.svg#penny", { x, y, width: 24, height: 24 });
  });
  return h(
    "div.dish",
    {},
    h("svg", { viewBox: "0 0 80 80", "aria-hidden": true }, use("icons.svg#dish"), coins),
    h("span", {}, say.table.paid({ count: paid })),
  );
}
