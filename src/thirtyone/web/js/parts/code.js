// Going to a table by its code.

import { navigate } from "../core/app.js";
import { way } from "../core/way.js";
import { say } from "../words.js";
import { textForm } from "./controls.js";

/** From a code as it was typed, or from a whole link. */
function codeIn(/** @type {string} */ text) {
  const linked = text.match(/\/t\/([a-z]+)/i)?.[1];
  return (linked ?? text.replace(/[^a-z]/gi, "")).toUpperCase();
}

/** @param {string} typed */
function go(typed) {
  if (!codeIn(typed)) return;
  if (way.elsewhere) location.assign(`${way.elsewhere}/t/${codeIn(typed)}`);
  else navigate(`/t/${codeIn(typed)}`);
}

export const codeForm = (initial = "") =>
  textForm(say.front.codeLabel, say.join, go, {
    initial,
    autocapitalize: "characters",
    autofocus: true,
  });
