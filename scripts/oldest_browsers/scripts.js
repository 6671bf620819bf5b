// Finds what is too new in JavaScript. TypeScript says which built-in each name means.
// A built-in may be optional: write `?.` after it, or ask `"name" in owner` in the same file.

import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { feature, whyNot } from "./support.js";

/** @typedef {import("typescript/sync").Project} Project */

const STRINGS = [
  SyntaxKind.StringLiteral,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.TemplateHead,
  SyntaxKind.TemplateMiddle,
  SyntaxKind.TemplateTail,
];

/**
 * @param {string} text
 * @param {boolean} isModule A classic script is there for the browsers that are too old.
 * @returns {import("./support.js").Fault[]}
 */
export function syntaxFaults(text, isModule) {
  try {
    parse(text, isModule ? { ecmaVersion: 2023, sourceType: "module" } : { ecmaVersion: 5 });
    return [];
  } catch (/** @type {any} */ error) {
    return [{ line: error.loc.line, why: `not ${isModule ? "ES2023" : "ES5"}: ${error.message}` }];
  }
}

/**
 * @param {Project} project
 * @returns {(path: string) => import("./support.js").Fault[]}
 */
export function builtInFaults({ program, checker }) {
  const hosts = mixinHosts(program);

  /**
   * @param {any} node
   * @param {import("typescript/sync").Symbol | undefined} symbol
   */
  function whyNotSymbol(node, symbol) {
    if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return;
    const parent = symbol.getParent()?.name;
    // What is wholly new, such as a `WakeLock`, is judged where it is got, not at each use.
    if (whyNot(`api.${parent}`)) return;
    // The DOM's static members, such as `URL.canParse`, belong to a type with no name.
    const paths = (
      parent === "__type"
        ? [`api.${node.parent.expression?.text}.${symbol.name}_static`]
        : pathsOf(symbol.name, parent, hosts)
    ).filter(feature);
    const reasons = paths.map((path) => whyNot(path));
    return reasons.every(Boolean) ? reasons[0] : undefined;
  }

  return (path) => {
    const file = /** @type {any} */ (program.getSourceFile(path));
    const nodes = descendants(file);
    const asked = nodes.filter((node) => node.operatorToken?.kind === SyntaxKind.InKeyword);
    const names = nodes.filter(
      (node) =>
        node.kind === SyntaxKind.Identifier &&
        !(node.parent.name === node && node.parent.parent.questionDotToken) &&
        !asked.some(({ left }) => left.text === node.text),
    );
    const symbols = checker.getSymbolAtLocation(names);
    const strings = nodes.filter((node) => STRINGS.includes(node.kind));
    return [
      ...names.map((node, at) => [node, whyNotSymbol(node, symbols[at])]),
      ...strings.map((node) => [node, whyNotSelector(node.text)]),
    ]
      .filter(([, why]) => why)
      .map(([node, why]) => ({ line: file.text.slice(0, node.end).split("\n").length, why }));
  };
}

/** Any string may end up in `querySelector`. */
const whyNotSelector = (/** @type {string} */ text) =>
  [...text.matchAll(/:([a-z-]+)/g)]
    .map(([, name]) => whyNot(`css.selectors.${name}`))
    .find(Boolean);

/**
 * The paths under which MDN may list a built-in.
 * @param {string} name
 * @param {string | undefined} owner
 * @param {Map<string, string[]>} hosts
 */
function pathsOf(name, owner, hosts) {
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const builtIn = owner.replace(/^Readonly|Constructor$/, "");
  return [
    `javascript.builtins.${builtIn}.${name}`,
    `javascript.builtins.Intl.${builtIn}.${name}`,
    ...[owner, ...(hosts.get(owner) ?? [])].map((host) => `api.${host}.${name}`),
    `api.${owner}.${name}_static`, // Of a namespace, such as `CSS`.
  ];
}

/**
 * MDN lists a member of `ARIAMixin`, say, under the interfaces that take it in.
 * @param {Project["program"]} program
 */
function mixinHosts(program) {
  const dom = program.getSourceFileNames().find((name) => name.endsWith("/lib.dom.d.ts"));
  const text = program.getSourceFile(String(dom))?.text ?? "";
  /** @type {Map<string, string[]>} */
  const hosts = new Map();
  for (const [, host, bases] of text.matchAll(/^interface (\w+) extends ([\w, ]+) \{/gm))
    for (const base of bases.split(", ")) hosts.set(base, [...(hosts.get(base) ?? []), host]);
  return hosts;
}

/**
 * @param {any} node
 * @param {any[]} found
 */
function descendants(node, found = []) {
  if (node.kind === SyntaxKind.TypeReference) return found;
  found.push(node);
  node.forEachChild((/** @type {any} */ child) => void descendants(child, found));
  return found;
}
