// Buttons and form fields.

import { h } from "../core/dom.js";
import { say } from "../words.js";
import { icon } from "./art.js";

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (picture, label, onclick, props = {}) =>
  h("button.plain", { "aria-label": label, onclick, ...props }, icon(picture));

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export const toggle = (label, checked, change, props = {}) =>
  h(
    "label.field",
    {},
    h("span", {}, label),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: () => change(!checked),
      ...props,
    }),
  );

/**
 * A few answers, all in sight.
 * @template T
 * @param {string} label
 * @param {[T, string][]} answers
 * @param {T} chosen
 * @param {(value: T) => void} change
 */
export const choice = (label, answers, chosen, change) =>
  h(
    "div.field.stacked",
    { role: "group", "aria-label": label },
    h("span", {}, label),
    h(
      "div.choices",
      {},
      answers.map(([value, words]) =>
        h("button", { "aria-pressed": value === chosen, onclick: () => change(value) }, words),
      ),
    ),
  );

/**
 * Many answers, in a drop-down list.
 * @template T
 * @param {string} label
 * @param {[T, string][]} answers
 * @param {T} chosen
 * @param {(value: T) => void} change
 */
export const dropDown = (label, answers, chosen, change) =>
  h(
    "label.field",
    {},
    h("span", {}, label),
    h(
      "select",
      {
        value: String(
          Math.max(
            0,
            answers.findIndex(([value]) => value === chosen),
          ),
        ),
        onchange: (/** @type {any} */ event) => change(answers[event.target.value][0]),
      },
      answers.map(([, words], index) => h("option", { value: String(index) }, words)),
    ),
  );

/**
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} range
 * @param {(value: number) => void} change
 */
export const stepper = (label, value, [least, most], change) =>
  h(
    "div.field",
    { role: "group", "aria-label": label },
    h("span", {}, label),
    h(
      "div.stepper",
      {},
      iconButton("minus", say.less({ what: label }), () => change(value - 1), {
        disabled: value <= least,
      }),
      h("output", {}, value),
      iconButton("plus", say.more({ what: label }), () => change(value + 1), {
        disabled: value >= most,
      }),
    ),
  );

/** @type {Map<string, string>} By label. */
const drafts = new Map();

/** For a form that starts afresh. */
export const forgetDraft = (/** @type {string} */ label) => drafts.delete(label);

/**
 * A text box and its button. What is typed stays, even if the screen around it changes.
 * @param {string} label
 * @param {string} action
 * @param {(text: string) => void} submit
 * @param {import("../core/dom.js").Props} [props]
 */
export function textForm(label, action, submit, { initial = "", ...props } = {}) {
  /** @param {any} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.querySelector("input").value.trim());
  };
  return h(
    "form.text-form",
    { onsubmit },
    h("input", {
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      name: label,
      initial: drafts.get(label) ?? initial,
      oninput: (/** @type {any} */ event) => drafts.set(label, event.target.value),
      ...props,
    }),
    h("button.button.go", { type: "submit" }, action),
  );
}
