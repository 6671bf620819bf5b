// Opens the database before the first screen, and loads the little that every screen needs.

import { PREFIX, quietly } from "../core/prefs.js";
import { tableKeys } from "./keys.js";
import { isOldName, upgradedValues } from "./migrations.js";
import { listings } from "./tables.js";
import { makeToken, token, values } from "./values.js";

export async function openStorage() {
  const hasFailed = await moveOldValues().catch(() => true);
  await Promise.all([values, listings, tableKeys].map((mirror) => mirror.load()));
  if (token()) return;
  // Storing a new token while the old one waits to be moved would cost this browser its seats.
  const old = hasFailed && oldValues().token;
  if (!old) return makeToken();
  values.hold("token", old);
  values.unsaved.add("token");
}

/** @returns {[key: string, text: string][]} */
const oldEntries = () =>
  (quietly(() => Object.entries(localStorage)) ?? []).filter(
    (/** @type {string[]} */ [key]) =>
      key.startsWith(PREFIX) && isOldName(key.slice(PREFIX.length)),
  );

const oldValues = (entries = oldEntries()) =>
  upgradedValues(
    Object.fromEntries(
      entries.map(([key, text]) => [
        key.slice(PREFIX.length),
        quietly(() => JSON.parse(text)) ?? text,
      ]),
    ),
  );

/**
 * They leave localStorage only once they are in the database. If the browser is killed in between,
 * or a tab of an earlier release writes more, they are found again at the next start.
 */
async function moveOldValues() {
  const old = oldEntries();
  if (!old.length) return;
  const { takeIn } = await import("./merging.js");
  await takeIn(oldValues(old));
  for (const [key, text] of old)
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}
