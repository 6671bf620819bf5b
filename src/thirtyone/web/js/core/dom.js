// Describes elements, and updates the page in place, so that focus and a tap in progress survive.

/**
 * @typedef {Record<string, any>} Props
 * @typedef {View | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[] | (Leaf | Leaf[])[])[]} Content
 */

const TEXT = "#text";
const SVG = "http://www.w3.org/2000/svg";

/** A class, so that no data from another phone can pass for one. */
export class View {
  /** @type {any} */
  node;

  /**
   * @param {string} selector
   * @param {Props} props
   * @param {Map<string, View>} children
   */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/**
 * `h("button.big", { onclick, class: { busy }, style: { "--x": 1 } }, "Go")`.
 * Strings only ever become text nodes, so a name can't be markup.
 * @param {string} selector
 * @param {Props} [props]
 * @param {Content[]} content
 * @returns {View}
 */
export function h(selector, props = {}, ...content) {
  return new View(selector, props, gather(content, "", new Map()));
}

/**
 * A child is known by its key, or else by its place.
 * @param {Content[]} content
 * @param {string} path
 * @param {Map<string, View>} children
 */
function gather(content, path, children) {
  content.forEach((item, index) => {
    const place = `${path}/${index}`;
    if (Array.isArray(item)) gather(item, place, children);
    else if (item instanceof View) children.set(String(item.props.key ?? place), item);
    else if (typeof item === "number" || (typeof item === "string" && item)) {
      children.set(place, h(TEXT, { text: String(item) }));
    }
  });
  return children;
}

/**
 * Make `node`, which shows `before`, show `after`.
 * @param {any} node
 * @param {View} before
 * @param {View} after
 */
export function update(node, before, after) {
  after.node = node;
  if (after.selector === TEXT) {
    if (before.props.text !== after.props.text) node.data = after.props.text;
    return;
  }
  updateChildren(node, before, after);
  for (const name in { ...before.props, ...after.props }) {
    setProp(node, name, before.props[name], after.props[name]);
  }
}

/**
 * @param {any} node
 * @param {View} before
 * @param {View} after
 */
function updateChildren(node, before, after) {
  // A browser that translates the page puts nodes of its own in place of ours. They may stay for
  // as long as they say what we would.
  const isTranslated = [...before.children.values()].some((old) => old.node.parentNode !== node);
  const staysTranslated = isTranslated && wording(before) === wording(after);
  if (isTranslated && !staysTranslated) node.replaceChildren();
  const kept = isTranslated && !staysTranslated ? new Map() : before.children;
  for (const [key, child] of kept) {
    if (after.children.get(key)?.selector !== child.selector) child.node.remove();
  }
  let place = 0;
  for (const [key, child] of after.children) {
    const old = kept.get(key);
    if (old?.selector === child.selector) update(old.node, old, child);
    else create(child, node.namespaceURI === SVG);
    const there = node.childNodes[place++] ?? null;
    if (there !== child.node && !staysTranslated) node.insertBefore(child.node, there);
  }
}

/** @type {(view: View) => string} */
const wording = ({ selector, props, children }) =>
  `${selector} ${props.text ?? ""}(${[...children].map(([key, child]) => key + wording(child))})`;

/**
 * @param {View} view
 * @returns {HTMLElement}
 */
export function create(view, inSvg = false) {
  const [tag, ...classes] = view.selector.split(".");
  let node;
  if (tag === TEXT) node = document.createTextNode("");
  else {
    node =
      inSvg || tag === "svg" ? document.createElementNS(SVG, tag) : document.createElement(tag);
    if (classes.length) node.classList.add(...classes);
    if (tag === "button") node.setAttribute("type", "button");
  }
  update(node, h(view.selector), view);
  return view.node;
}

/**
 * @param {any} node
 * @param {string} name
 * @param {any} old
 * @param {any} value
 */
function setProp(node, name, old, value) {
  if (name === "value" || name === "checked") {
    if (node[name] !== value) node[name] = value;
  } else if (name === "initial") {
    if (old === undefined) node.value = value;
  } else if (name === "class") {
    for (const key in { ...old, ...value }) node.classList.toggle(key, Boolean(value?.[key]));
  } else if (name === "style") {
    for (const key in { ...old, ...value }) node.style.setProperty(key, value?.[key] ?? "");
  } else if (name.startsWith("on")) {
    // The result is dropped, because a handler that returns false would cancel the event.
    node[name] = (/** @type {Event} */ event) => void value?.(event);
  } else if (name === "key" || value === old) return;
  else if (value == null || (value === false && !name.startsWith("aria-")))
    node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The control that had the focus has gone, or been disabled. */
export const isFocusLost = () => Boolean(document.activeElement?.matches("body, :disabled"));
