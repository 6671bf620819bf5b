// The bus, with each rider in a window. Riders keep their elements, so they slide when they move.

import { fileUrl } from "../core/address.js";
import { h } from "../core/dom.js";
import { say } from "../words.js";
import { use } from "./art.js";

/** By pennies held: the middle of the window, how many faces fit, and how far apart. */
const WINDOWS = [
  { x: 430, fits: 2, step: 30 },
  { x: 324, fits: 3, step: 33 },
  { x: 200, fits: 3, step: 33 },
  { x: 76, fits: 3, step: 33 },
];
const STOP = { x: 690, fits: 3, step: 40 };
const FACE = 52;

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
    const place = Math.min(ahead, spot.fits - 1);
    const step = together < spot.fits ? FACE + 2 : spot.step;
    const x = spot.x - FACE / 2 + step * (place - (Math.min(together, spot.fits) - 1) / 2);
    const isCount = together > spot.fits && ahead === together - 1;
    const held = pennies[seat] ?? 0;
    return h(
      "g.rider",
      { key: `rider${seat}`, style: { translate: `${x}px ${spot === STOP ? 110 : 35}px` } },
      use(`faces.svg#face-${faces[seat]}`, { width: FACE, height: FACE }),
      isCount
        ? badge(`+${together - spot.fits + 1}`, 26, 26)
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

/** @type {(text: string, centre: number, radius: number) => import("../core/dom.js").View} */
const badge = (text, centre, radius) =>
  h(
    "g.badge",
    {},
    h("circle", { cx: centre, cy: centre, r: radius }),
    h("text", { x: centre, y: centre + 7 }, text),
  );
