// A message that stays until it is answered.

import { h } from "../core/dom.js";

/**
 * @param {string} text
 * @param {([string, () => void] | false)[]} answers
 */
export const notice = (text, ...answers) =>
  h(
    "aside.notice",
    // Keyed, so that the answers to a new question are new controls.
    { key: text, "aria-live": "polite" },
    h("p", {}, text),
    answers.some(Boolean) &&
      h(
        "div",
        {},
        answers.map((answer) => answer && h("button.button", { onclick: answer[1] }, answer[0])),
      ),
  );
