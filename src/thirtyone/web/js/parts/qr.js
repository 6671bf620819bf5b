// A QR code. Its library is loaded only when one is first shown.

import { redraw } from "../core/app.js";
import { h } from "../core/dom.js";
import { loadLibrary } from "../core/modules.js";

const RETRY_MS = 2000;
const BLANK = { size: 1, path: "" };
/** @type {Map<string, typeof BLANK>} By text. */
const drawn = new Map();

function forget(/** @type {string} */ text) {
  drawn.delete(text);
  redraw();
}

async function draw(/** @type {string} */ text) {
  drawn.set(text, BLANK);
  const { size, data } = (await loadLibrary("uqr")).encode(text, { border: 3 });
  const squares = data.flatMap((/** @type {boolean[]} */ row, /** @type {number} */ y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  drawn.set(text, { size, path: squares.join("") });
  redraw();
}

/** @type {(text: string, label: string) => import("../core/dom.js").View} */
export function qrCode(text, label) {
  // Without the picture, the link beside it still works.
  if (!drawn.has(text)) draw(text).catch(() => setTimeout(forget, RETRY_MS, text));
  const { size, path } = drawn.get(text) ?? BLANK;
  const props = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return h("svg.qr", props, h("path", { d: path }));
}
