// A QR code.

import { encode } from "../../vendor/uqr.js";
import { h } from "../core/dom.js";

let drawn = { text: "", size: 0, path: "" };

/** @type {(text: string, label: string) => import("../core/dom.js").View} */
export function qrCode(text, label) {
  if (text !== drawn.text) {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((/** @type {boolean[]} */ row, /** @type {number} */ y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    drawn = { text, size, path: squares.join("") };
  }
  const viewBox = `0 0 ${drawn.size} ${drawn.size}`;
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: drawn.path }));
}
