// Whether today's deal has been played, for a home page that must not load every game to know.

import { reading } from "./database.js";

export async function isDealPlayed(/** @type {string} */ day) {
  const tries = await reading(["games"], (transaction) =>
    transaction.objectStore("games").index("daily").getAll(day),
  ).catch(() => []);
  return tries.some(({ outcome }) => outcome === "won" || outcome === "lost");
}
