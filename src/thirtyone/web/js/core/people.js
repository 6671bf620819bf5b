// What this device remembers of each person who has played on it, by name.

import { likeness } from "./likeness.js";
import { childsHeadStart, prefs, remember } from "./prefs.js";

/** @returns {import("./prefs.js").Person} */
export const personNamed = (/** @type {string} */ name) => ({ ...prefs.people[likeness(name)] });

/** @type {(name: string, changes: import("./prefs.js").Person) => void} */
export const rememberPerson = (name, changes) =>
  remember({ people: { ...prefs.people, [likeness(name)]: { ...personNamed(name), ...changes } } });

export function headStartOf(/** @type {string} */ name) {
  const { isChild, headStart = 0, childHeadStart } = personNamed(name);
  return Number(isChild ? (childHeadStart ?? childsHeadStart(headStart)) : headStart) || 0;
}

/** A child's is kept apart, so that it goes with the mark. @type {(name: string, pennies: number) => void} */
export const rememberHeadStart = (name, pennies) =>
  rememberPerson(name, { [personNamed(name).isChild ? "childHeadStart" : "headStart"]: pennies });
