// The text of the saved file, and whether it is whole. docs/site.md has its format.

import { checksum } from "../protocol/bytes.js";
import { FILE_VERSION, isSummedSorted, upgradedFile } from "../storage/migrations.js";

const FORMAT = "Thirty-One games";

/** For `JSON.stringify`, so that a tool which reorders a file's keys doesn't spoil it. @type {(key: string, value: any) => unknown} */
const sortingKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** @type {(contents: unknown, replacer?: typeof sortingKeys) => number} */
const sumOf = (contents, replacer) => checksum(JSON.stringify(contents, replacer));

export const textOf = (/** @type {import("../storage/merging.js").Contents} */ contents) =>
  JSON.stringify({
    format: FORMAT,
    version: FILE_VERSION,
    checksum: sumOf(contents, sortingKeys),
    contents,
  });

/** @type {(text: string) => import("../storage/merging.js").Contents | "foreign" | "newer" | "damaged"} */
export function contentsOf(text) {
  try {
    const saved = JSON.parse(text);
    if (saved?.format !== FORMAT) return "foreign";
    if (saved.version > FILE_VERSION) return "newer";
    const sum = sumOf(saved.contents, isSummedSorted(saved) ? sortingKeys : undefined);
    return sum === saved.checksum ? upgradedFile(saved) : "damaged";
  } catch {
    return /Thirty-One games|"checksum"/.test(text.slice(0, 100)) ? "damaged" : "foreign";
  }
}
