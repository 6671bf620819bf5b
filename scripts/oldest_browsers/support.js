// The oldest browsers that the page must work in, and what MDN's data says that they lack.

import data from "@mdn/browser-compat-data/forLegacyNode";

/** @typedef {{ line: number, why: string }} Fault */

const OLDEST = { safari: 16.5, safari_ios: 16.5, firefox: 117, chrome: 112 };

/**
 * @param {string} path Such as `css.selectors.has`.
 * @returns {any}
 */
export const feature = (path) =>
  path
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : null), Object(data));

/**
 * Why a feature can't be used. Nothing if it can, or if MDN doesn't list it.
 * @param {string} path
 * @param {string} [prefix] One that the code also writes it with.
 */
export function whyNot(path, prefix) {
  const support = feature(path)?.__compat?.support;
  if (!support) return;
  const lacking = Object.entries(OLDEST).filter(
    ([browser, version]) => ![support[browser]].flat().some((way) => works(way, version, prefix)),
  );
  if (lacking.length) return `${path} is not in ${lacking.map((it) => it.join(" ")).join(", ")}`;
}

/**
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement} way
 * @param {number} version
 * @param {string} [prefix]
 */
function works(way, version, prefix) {
  if (way.flags || way.alternative_name || (way.prefix && way.prefix !== prefix)) return false;
  const isPast = (/** @type {unknown} */ when) => Number(String(when).replace("≤", "")) <= version;
  return isPast(way.version_added) && !isPast(way.version_removed);
}
