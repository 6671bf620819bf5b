// Loads a module when it is first needed.

import { fileUrl } from "./address.js";

let hasFailed = false;

/**
 * For work that nobody is waiting for. If it fails, that work is simply not done.
 * @type {<T>(load: () => Promise<T>) => Promise<T | null>}
 */
export const loadQuietly = (load) =>
  load().catch(() => {
    hasFailed = true;
    return null;
  });

/**
 * Chromium remembers a failed import until the page is loaded again. So a second try reloads the
 * page, which loses nothing, as soon as the page itself can be fetched.
 * @type {<T>(load: () => Promise<T>) => Promise<T>}
 */
export async function loadModule(load) {
  const isSecondTry = hasFailed;
  try {
    return await load();
  } catch (error) {
    hasFailed = true;
    if (isSecondTry && (await fetch(location.pathname)).ok) location.reload();
    throw error;
  }
}

/** @type {Map<string, number>} By name. */
const failures = new Map();

/** A library imports nothing, so under another address it is fetched afresh. @returns {Promise<any>} */
export function loadLibrary(/** @type {string} */ name) {
  const failed = failures.get(name) ?? 0;
  return import(fileUrl(`vendor/${name}.js${failed ? `?try=${failed}` : ""}`)).catch((error) => {
    failures.set(name, failed + 1);
    throw error;
  });
}
