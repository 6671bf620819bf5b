// The help that is given to whoever is at this device now. A child has settings of her own.

import { prefs } from "./prefs.js";

/** @typedef {{ hasChild?: boolean, isLesson?: boolean }} Audience */

/** @type {Audience} */
let audience = {};

export function noteAudience(/** @type {Audience} */ now) {
  audience = now;
}

const hasChild = () => audience.hasChild ?? prefs.look.isChild;

export const isLesson = () => Boolean(audience.isLesson);

/** @returns {typeof prefs.forChild} */
export const aids = () => (hasChild() ? prefs.forChild : prefs);

/** The same changes, as they are to be remembered. */
export const aidChanges = (/** @type {Partial<typeof prefs.forChild>} */ changes) =>
  hasChild() ? { forChild: { ...prefs.forChild, ...changes } } : changes;
