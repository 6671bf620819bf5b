// Cards, faces and icons, put together from the SVG files in art/.

import { fileUrl } from "../core/address.js";
import { h } from "../core/dom.js";
import { rankOf, say, suitOf } from "../words.js";

const ART = fileUrl("art/");

/**
 * @param {string} reference
 * @param {import("../core/dom.js").Props} [props]
 */
export const use = (reference, props = {}) => h("use", { href: `${ART}${reference}`, ...props });

/** @type {(id: string, x: number, y: number, scale: number) => import("../core/dom.js").View} */
const shape = (id, x, y, scale) =>
  use(`cards.svg#${id}`, { transform: `translate(${x} ${y}) scale(${scale})` });

export const icon = (/** @type {string} */ name) =>
  h("svg.icon", { "aria-hidden": true }, use(`icons.svg#${name}`));

export const face = (/** @type {number} */ number) =>
  h("svg.face", { viewBox: "0 0 40 40", "aria-hidden": true }, use(`faces.svg#face-${number}`));

export const cardBack = () =>
  h("svg.card", { viewBox: "0 0 100 140", "aria-hidden": true }, use("cards.svg#back"));

/**
 * A small card is all index, so that it can still be read.
 * @param {import("../types.js").Card} name
 */
export function card(name, { small = false, dim = false } = {}) {
  const [rank, suit] = [rankOf(name), suitOf(name)];
  const index = `rank-${say.index({ rank })}`;
  const picture = "JQK".includes(rank)
    ? shape(`court-${rank}`, 0, 0, 1)
    : shape(`suit-${suit}`, 20, 63, 3);
  return h(
    `svg.card.suit-${suit}`,
    {
      viewBox: "0 0 100 140",
      class: { small, dim },
      role: "img",
      "aria-label": say.card({ card: name }),
    },
    h("rect", { x: 1, y: 1, width: 98, height: 138, rx: 10 }),
    small
      ? [shape(index, rank === "10" ? 27 : 32, 16, 1.75), shape(`suit-${suit}`, 25, 80, 2.5)]
      : [shape(index, 13, 13, 1.3), shape(`suit-${suit}`, 60, 13, 1.5), picture],
  );
}

export const pip = (/** @type {string} */ suit) =>
  h(
    `svg.pip.suit-${suit}`,
    { viewBox: "0 0 20 20", "aria-hidden": true },
    shape(`suit-${suit}`, 0, 0, 1),
  );

/** A card within a line of text. */
export const chip = (/** @type {import("../types.js").Card} */ name, dim = false) =>
  h(
    `b.chip.suit-${suitOf(name)}`,
    { class: { dim }, role: "img", "aria-label": say.cardInText({ card: name }), translate: "no" },
    say.index({ rank: rankOf(name) }),
    pip(suitOf(name)),
  );
