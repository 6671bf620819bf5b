// Fails if the page's code holds words for a player, which belong in the catalogue.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";

const folder = process.argv[2] ?? "src/thirtyone/web/js";
/** Names of keys, headers and formats, a media query's words, and commands to type. */
const NOT_PROSE =
  /^(Enter|Escape|Space|Tab|POST|DELETE|Thirty-One games|take over( now)?|input, textarea|button:.*|pkg\.cloudflare\.com|(thirtyone|brew|winget) .*)$/;
/** They are the same in every language. */
const NAMES_OF_BOTS = "rungs.js";
const SHOWN_PROPS = ["aria-label", "placeholder", "alt", "title"];
const CAPITALISED = /^\s*[A-Z][a-z]+[.!?…]?\s*$|(^|\s)[A-Za-z’']{2,},? [a-z’']+([\s.!?…]|$)/;

/** The texts that an expression may come to. */
function* outcomes(node) {
  if (node?.type === "Literal" && typeof node.value === "string") yield [node, node.value];
  else if (node?.type === "TemplateLiteral")
    yield [node, node.quasis.map(({ value }) => value.cooked).join("0")];
  else if (node?.type === "ConditionalExpression")
    for (const branch of [node.consequent, node.alternate]) yield* outcomes(branch);
  else if (node?.type === "LogicalExpression") yield* outcomes(node.right);
}

/** Where any word at all would be shown. */
function shownParts({ type, callee, arguments: given, key, value }) {
  if (type === "Property") return SHOWN_PROPS.includes(key.value ?? key.name) ? [value] : [];
  if (["toast", "announce", "speak", "notice", "openSheet"].includes(callee?.name))
    return [given[0]];
  return callee?.name === "h" ? given.slice(2) : [];
}

function* faults(node) {
  const isSelecting = /^(querySelector|closest|matches)/.test(node.callee?.property?.name ?? "");
  if (isSelecting) return;
  for (const [at, text] of outcomes(node)) if (CAPITALISED.test(text)) yield [at, text];
  for (const part of shownParts(node))
    for (const [at, text] of outcomes(part)) if (/[a-z]{2}/i.test(text)) yield [at, text];
  for (const child of Object.values(node).flat()) if (child?.type) yield* faults(child);
}

for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".js") || name === NAMES_OF_BOTS) continue;
  const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
  const found = new Map(faults(parse(readFileSync(join(folder, name), "utf8"), options)));
  for (const [{ loc }, text] of found) {
    if (NOT_PROSE.test(text)) continue;
    console.error(`${join(folder, name)}:${loc.start.line}: "${text}" belongs in the catalogue`);
    process.exitCode = 1;
  }
}
