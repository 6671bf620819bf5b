// Files, out of the page and into it.

import { h } from "../core/dom.js";

/** @type {(file: Blob, name: string) => void} */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(label: string, take: (file: File) => unknown) => import("../core/dom.js").View} */
export function fileButton(label, take) {
  /** @param {any} event */
  const onchange = ({ target }) => {
    if (target.files[0]) take(target.files[0]);
    target.value = ""; // Or else the same file could not be chosen again.
  };
  return h("label.button.file", {}, label, h("input.unseen", { type: "file", onchange }));
}
