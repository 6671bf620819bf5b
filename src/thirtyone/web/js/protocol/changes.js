// A snapshot as its difference from the one before, which is a tenth of the size.

/** @typedef {[any] | { [key: string]: Changes }} Changes A new value in brackets, or changes by the key's place. */

const shapeOf = (/** @type {any} */ value) =>
  value && typeof value === "object" ? `${Array.isArray(value)} ${Object.keys(value)}` : null;

/** @type {(before: any, after: any) => Changes | undefined} */
export function changesBetween(before, after) {
  if (before === after) return undefined;
  if (!shapeOf(after) || shapeOf(before) !== shapeOf(after)) return [after];
  const changed = Object.keys(after)
    .map((key, place) => [place, changesBetween(before[key], after[key])])
    .filter(([, changes]) => changes);
  return changed.length ? Object.fromEntries(changed) : undefined;
}

/** It makes new objects, and leaves the old ones to the screen that still shows them. @type {(before: any, changes?: Changes) => any} */
export function changed(before, changes) {
  if (!changes) return before;
  if (Array.isArray(changes)) return changes[0];
  const entries = Object.entries(before).map(([key, value], place) => [
    key,
    changed(value, changes[place]),
  ]);
  return Array.isArray(before) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
