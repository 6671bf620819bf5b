// Where the screens and the page's files are.

/** A static host has no file at a screen's path, so there the path follows a "#". */
export const IS_STATIC = "static" in document.documentElement.dataset;

export const currentPath = () => (IS_STATIC ? location.hash.slice(1) || "/" : location.pathname);
export const urlOf = (/** @type {string} */ path) => (IS_STATIC ? `#${path}` : path);
export const fileUrl = (/** @type {string} */ name) =>
  new URL(`../../${name}`, import.meta.url).href;

/** The screen from which this one was opened, which a reload remembers. */
export const cameFrom = () => /** @type {string | undefined} */ (history.state?.from);
