// A player's name, where it may have to be shortened.

import { h } from "../core/dom.js";

/** Names that share this many first letters may look the same once they are cut. */
const CONFUSABLE = 4;
const LETTERS_BEFORE = 2;
/** A longer name is set smaller, and on two lines where there is room. */
const SHORT = 8;

/**
 * A name loses its end first, unless another starts the same way: then it loses what they share.
 * @param {string} name
 * @param {string[]} everyone
 */
export function nameTag(name, everyone) {
  const letters = [...name];
  const shared = Math.max(0, ...everyone.map((other) => sharedStart(letters, other, name)));
  if (shared < CONFUSABLE)
    return h("bdi.name", { translate: "no", class: { long: letters.length > SHORT } }, name);
  const word = letters[shared] === " " ? shared + 1 : letters.lastIndexOf(" ", shared - 1) + 1;
  const cut = word && shared - word < CONFUSABLE ? word : shared - LETTERS_BEFORE;
  return h(
    "bdi.name.split",
    { translate: "no" },
    h("span", {}, letters.slice(0, cut).join("")),
    h("span", {}, letters.slice(cut).join("")),
  );
}

/**
 * @param {string[]} letters
 * @param {string} other
 * @param {string} name
 */
function sharedStart(letters, other, name) {
  if (other === name) return 0;
  const theirs = [...other];
  const at = letters.findIndex((letter, place) => letter !== theirs[place]);
  return at < 0 ? letters.length : at;
}
