// A screen of paper panels under a strip of leaves.

import { navigate } from "../core/app.js";
import { h } from "../core/dom.js";
import { say } from "../words.js";
import { iconButton } from "./controls.js";

/** @typedef {import("../core/dom.js").Content} Content */

/**
 * @param {{ title: string, back?: [string, string], tools?: Content, bar?: Content, kind?: object }} parts
 *   `back` is a path and its name, and `kind` has classes for the page.
 * @param {Content[]} panels
 */
export const frame = ({ title, back = ["/", say.menu.leave], tools, bar, kind }, ...panels) =>
  h(
    "main.page",
    { class: kind },
    h(
      "header.leaves",
      {},
      iconButton("left", back[1], () => navigate(back[0])),
      h("h1", {}, title),
      tools,
    ),
    h("div.panels", { tabindex: 0 }, ...panels),
    bar && h("div.bar", {}, bar),
  );

/**
 * @param {string} heading
 * @param {Content[]} content
 */
export const panel = (heading, ...content) =>
  h("section.panel", {}, h("h2", {}, heading), ...content);
