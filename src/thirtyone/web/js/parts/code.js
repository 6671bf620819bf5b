// Going to a table by its link, or by a server's code.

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
  const invitation = typed.match(/\/join\/[0-9a-z]+/i)?.[0];
  if (invitation) navigate(invitation);
  else if (codeIn(typed)) way.goToServed(codeIn(typed));
}

export const codeForm = (initial = "") =>
  textForm(say.front.codeLabel, say.join, go, {
    initial,
    autocapitalize: "characters",
    autofocus: true,
  });
