// Where the screens and the page's files are.

/** A static host has no file at a screen's path, so there the path follows a "#". */
export const IS_STATIC = "static" in document.documentElement.dataset;

/**
 * A shared table's address is its invitation, and the page knows it by its code.
 * `relay/invitations.js` fills this in, since only the site loads that.
 * @type {{ codeIn?: (path: string) => string | undefined, pathOf?: (code: string) => string | undefined }}
 */
export const invited = {};

/** Some apps write a link's # and its slashes as %23 and %2F, and some do it twice. */
export const decoded = (/** @type {string} */ link) =>
  link.replace(/%(25)?23/gi, "#").replace(/%(25)?2F/gi, "/");

/** On a static host, what follows the "#". */
export const pathInHash = () => decoded(location.hash.slice(1)) || "/";

export function currentPath() {
  if (!IS_STATIC) return location.pathname;
  const path = pathInHash();
  const code = invited.codeIn?.(path);
  return code ? `/t/${code}` : path;
}

export const urlOf = (/** @type {string} */ path) =>
  IS_STATIC ? `#${(path.startsWith("/t/") && invited.pathOf?.(path.slice(3))) || path}` : path;

/** Keep the page's address the link that works. */
export function showLink() {
  const url = urlOf(currentPath());
  if (url.startsWith("#/join/") && url !== location.hash)
    history.replaceState(history.state, "", url);
}

/** The path of the screen that is open. */
export const shown = { path: "" };

/** For a screen whose address follows what is on it. */
export function showPath(/** @type {string} */ path) {
  history.replaceState(history.state, "", urlOf(path));
  shown.path = path;
}

export const fileUrl = (/** @type {string} */ name) =>
  new URL(`../../${name}`, import.meta.url).href;

/** The screen from which this one was opened, which a reload remembers. */
export const cameFrom = () => /** @type {string | undefined} */ (history.state?.from);
