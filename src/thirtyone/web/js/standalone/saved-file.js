// The text of the saved file, and whether it is whole. docs/site.md has its format.

import { FILE_VERSION, isSummedSorted, upgradedFile } from "../storage/migrations.js";

const FORMAT = "Thirty-One games";

/** For `JSON.stringify`, so that a tool which reorders a file's keys doesn't spoil it. @type {(key: string, value: any) => unknown} */
const sortingKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** FNV-1a. @type {(contents: unknown, replacer?: typeof sortingKeys) => number} */
function checksum(contents, replacer) {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(contents, replacer)))
    sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}

export const textOf = (/** @type {import("../storage/merging.js").Contents} */ contents) =>
  JSON.stringify({
    format: FORMAT,
    version: FILE_VERSION,
    checksum: checksum(contents, sortingKeys),
    contents,
  });

/** @type {(text: string) => import("../storage/merging.js").Contents | "foreign" | "newer" | "damaged"} */
export function contentsOf(text) {
  try {
    const saved = JSON.parse(text);
    if (saved?.format !== FORMAT) return "foreign";
    if (saved.version > FILE_VERSION) return "newer";
    const sum = checksum(saved.contents, isSummedSorted(saved) ? sortingKeys : undefined);
    return sum === saved.checksum ? upgradedFile(saved) : "damaged";
  } catch {
    return /Thirty-One games|"checksum"/.test(text.slice(0, 100)) ? "damaged" : "foreign";
  }
}
