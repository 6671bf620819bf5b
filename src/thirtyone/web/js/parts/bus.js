// The bus, with each rider in a window. Riders keep their elements, so they slide when they move.

import { fileUrl } from "../core/address.js";
import { h } from "../core/dom.js";
import { say } from "../words.js";
import { use } from "./art.js";

/** By pennies held: the middle of the window, and its width. */
const WINDOWS = [
  { x: 430, y: 61, width: 84 },
  { x: 324, y: 61, width: 120 },
  { x: 200, y: 61, width: 120 },
  { x: 76, y: 61, width: 120 },
];
const STOP = { x: 690, y: 128, width: 140 };
const FACE = 52;
const TWO_ROWS = 76;
/** More faces than this in one window would be too small to know, so the last is a count. */
const MOST_SHOWN = 8;

/**
 * @param {number[]} faces
 * @param {(number | null)[]} pennies
 * @param {boolean} withStop Also draw the stop, where riders get off.
 */
export function bus(faces, pennies, withStop) {
  const spots = pennies.map((held) => (held === null ? STOP : WINDOWS[Math.min(held, 3)]));
  const riders = spots.map((spot, seat) => {
    const together = spots.filter((other) => other === spot).length;
    const ahead = spots.slice(0, seat).filter((other) => other === spot).length;
    const { x, y, size } = placeIn(spot, Math.min(together, MOST_SHOWN), ahead);
    const isCount = together > MOST_SHOWN && ahead === together - 1;
    const held = pennies[seat] ?? 0;
    return h(
      "g.rider",
      { key: `rider${seat}`, style: { translate: `${x}px ${y}px`, scale: size / FACE } },
      use(`faces.svg#face-${faces[seat]}`, { width: FACE, height: FACE }),
      isCount
        ? badge(`+${together - MOST_SHOWN + 1}`, 26, 26)
        : held > 3 && badge(`${held}`, 42, 13),
    );
  });
  const stop = withStop && [
    h("path.post", { d: "M690 165V40" }),
    h("rect.sign", { x: 620, y: 22, width: 140, height: 32, rx: 9 }),
    h("text.on-sign", { x: 690, y: 45 }, say.standing.offBus),
  ];
  return h(
    "svg.bus",
    { viewBox: withStop ? "-60 0 830 172" : "0 0 584 172", "aria-hidden": true },
    h("image", { href: fileUrl("art/bus.svg"), width: 580, height: 170 }),
    WINDOWS.map(({ x }, held) => h("text", { x, y: 115 }, say.standing.place({ held }))),
    stop,
    riders.filter((_, seat) => withStop || spots[seat] !== STOP),
  );
}

/**
 * Faces shrink, and then stand in two rows, so that none hides another.
 * @param {typeof STOP} spot
 * @param {number} count
 * @param {number} ahead
 */
function placeIn({ x, y, width }, count, ahead) {
  const rows = count > 3 ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const size = Math.min(FACE, width / columns, TWO_ROWS / rows);
  const place = Math.min(ahead, count - 1);
  return {
    x: x + size * ((place % columns) - columns / 2),
    y: y + size * (Math.floor(place / columns) - rows / 2),
    size,
  };
}

/** @type {(text: string, centre: number, radius: number) => import("../core/dom.js").View} */
const badge = (text, centre, radius) =>
  h(
    "g.badge",
    {},
    h("circle", { cx: centre, cy: centre, r: radius }),
    h("text", { x: centre, y: centre + 7 }, text),
  );
