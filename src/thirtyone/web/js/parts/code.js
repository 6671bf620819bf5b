// Going to a table by its code.

import { navigate } from "../core/app.js";
import { say } from "../words.js";
import { textForm } from "./controls.js";

/** @param {string} typed */
function go(typed) {
  const code = typed.replace(/[^a-z]/gi, "").toUpperCase();
  if (code) navigate(`/t/${code}`);
}

export const codeForm = (initial = "") =>
  textForm(say.front.codeLabel, say.join, go, {
    initial,
    autocapitalize: "characters",
    autofocus: true,
  });
