// Everything that this browser keeps, to a file and back. It needs no Python.

import { chosenPrefs } from "../core/prefs.js";
import { causeOf, reading } from "../storage/database.js";
import { isOwnTable } from "../storage/keys.js";
import { takeIn } from "../storage/merging.js";
import { NO_PRACTICE, PRACTICE_KEY } from "../storage/puzzles.js";
import { withoutRoundInPlay } from "../storage/records.js";
import { tally } from "../storage/values.js";
import { tellOtherTabs } from "./kept-tables.js";
import { contentsOf, textOf } from "./saved-file.js";

/** For saving and loading alike. A browser can't hold a much longer text. */
export const MOST_MEGABYTES = 400;

/** Without what is true only of this browser: its token, its keys, and the tables that need them. */
function readEverything() {
  const { knowsOfHomeScreen, bigScreenAt, ...prefs } = chosenPrefs();
  return reading(
    ["tables", "records", "results", "games", "listings", "practice"],
    async (stores) => {
      const listings = await stores.objectStore("listings").getAll();
      const tables = await stores.objectStore("tables").getAll();
      const records = await stores.objectStore("records").getAll();
      return /** @satisfies {import("../storage/merging.js").Contents} */ ({
        prefs,
        tables: tables.map((row) => (isOwnTable(row.code) ? row : { ...row, state: "" })),
        records: records.map((row) => (isOwnTable(row.code) ? row : withoutRoundInPlay(row))),
        results: await stores.objectStore("results").getAll(),
        games: await stores.objectStore("games").getAll(),
        listings: listings.filter(({ code }) => isOwnTable(code)),
        practice: (await stores.objectStore("practice").get(PRACTICE_KEY)) ?? NO_PRACTICE,
        tally: tally(),
      });
    },
  );
}

/** @returns {Promise<Blob | "tooMuch" | import("../storage/database.js").Cause>} */
export async function packEverything() {
  const contents = await readEverything().catch(causeOf);
  if (typeof contents === "string") return contents;
  const file = new Blob([textOf(contents)], { type: "application/json" });
  return file.size > MOST_MEGABYTES * 1e6 ? "tooMuch" : file;
}

/**
 * Add a file's games to those that are here. A fault changes nothing.
 * @param {Blob} file
 * @returns {Promise<"loaded" | "parted" | "large" | "foreign" | "newer" | "damaged" | import("../storage/database.js").Cause>}
 */
export async function loadEverything(file) {
  if (file.size > MOST_MEGABYTES * 1e6) return "large";
  const contents = contentsOf(await file.text().catch(() => ""));
  if (typeof contents === "string") return contents;
  const placed = await takeIn(contents).catch(causeOf);
  if (typeof placed === "string") return placed;
  for (const { code } of placed.tables) tellOtherTabs(code);
  return placed.hasParted ? "parted" : "loaded";
}
