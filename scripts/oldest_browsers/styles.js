// Finds what is too new in CSS. Anything goes inside `@supports`.

import { parse, walk } from "@eslint/css-tree";
import { feature, whyNot } from "./support.js";

/** Properties and values whose lack does no harm. */
const HARMLESS = [
  "-webkit-tap-highlight-color",
  "align-content.safe", // MDN's versions are for flexbox, and the page uses it on a grid.
  "cursor",
  "forced-color-adjust",
  "resize",
  "text-size-adjust",
];
const FUNCTION_GROUPS = ["", "color.", "image.", "gradient.", "easing-function.", "basic-shape."];

/** @param {string} text */
export function styleFaults(text) {
  /** @type {import("./support.js").Fault[]} */
  const faults = [];
  const tree = parse(text, {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => faults.push({ line, why: message }),
  });
  walk(tree, function (/** @type {any} */ node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const note = (/** @type {string} */ why) => faults.push({ line: node.loc.start.line, why });
    if (node.type === "Rule" && this.rule && node.prelude.children?.some(startsWithTag))
      note("a nested rule that starts with a tag name needs `& ` before it");
    for (const path of featuresOf(node, this)) {
      const why = !isHarmless(path) && whyNot(path, prefixBeside(this.declaration ?? node, this));
      if (why) note(why);
    }
  });
  return faults;
}

/** @param {string} path */
const isHarmless = (path) =>
  HARMLESS.some((name) => `${path}.`.startsWith(`css.properties.${name}.`));

/** @param {any} selector */
const startsWithTag = ({ children: { first } }) =>
  first.type === "TypeSelector" && first.name !== "*";

/**
 * @param {any} declaration
 * @param {any} around
 */
const prefixBeside = ({ property }, { block }) =>
  block?.children.some((/** @type {any} */ other) => other.property === `-webkit-${property}`)
    ? "-webkit-"
    : undefined;

/**
 * The paths under which MDN may list a node.
 * @param {any} node
 * @param {any} around
 * @returns {string[]}
 */
function featuresOf(node, { declaration, atrule }) {
  const asValue = `css.properties.${declaration?.property}.${node.name}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [asValue];
    case "Function":
      return [
        asValue,
        ...FUNCTION_GROUPS.map((group) => `css.types.${group}${node.name}`)
          .filter(feature)
          .slice(-1),
        ...(node.children.first?.name === "from"
          ? [`css.types.color.${node.name}.relative_syntax`]
          : []),
      ];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}
