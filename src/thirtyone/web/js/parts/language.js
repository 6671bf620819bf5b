// The choice of language.

import { whyUnreachable } from "../core/api.js";
import { closeSheet, redraw, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { remember } from "../core/prefs.js";
import { LANGUAGES, language, loadWords, say } from "../words.js";

async function change(/** @type {any} */ event) {
  const chosen = event.target.value;
  await loadWords(chosen).then(
    () => remember({ language: chosen }),
    () => toast(whyUnreachable()),
  );
  closeSheet();
  redraw();
}

/** Each language goes by its own name, so that it can be found from any other. */
export const languageSelect = () =>
  h(
    "select.language",
    { "aria-label": say.language, value: language, onchange: change, translate: "no" },
    Object.entries(LANGUAGES).map(([code, name]) => h("option", { value: code, lang: code }, name)),
  );

export const languageField = () =>
  h("label.field", {}, h("span", {}, say.language), languageSelect());
