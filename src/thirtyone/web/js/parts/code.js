// Join a table: by its link, with any words around it, or by a server's code.

import { CODE_LETTERS } from "../constants.js";
import { decoded } from "../core/address.js";
import { toast } from "../core/app.js";
import { way } from "../core/way.js";
import { say } from "../words.js";
import { textForm } from "./controls.js";

const INVITATION = /(https?:\/\/[^\s#]+)?#?(\/join\/[0-9a-z]+)/i;
const SERVED_LINK = /(https?:\/\/[^\s/]+)?\/t\/([a-z]+)/i;
/** It may be written in two halves. */
const CODE = new RegExp(`\\b[${CODE_LETTERS}]{3}[ -]?[${CODE_LETTERS}]{3}\\b`, "i");

function go(/** @type {string} */ typed) {
  const text = decoded(typed);
  const invitation = text.match(INVITATION);
  if (invitation) return way.goToShared(invitation[2], invitation[1]);
  const link = text.match(SERVED_LINK);
  const code = link?.[2] ?? text.match(CODE)?.[0] ?? text.replace(/[\s-]/g, "").match(CODE)?.[0];
  if (code) way.goToServed(code.replace(/[ -]/, "").toUpperCase(), link?.[1]);
  else toast(say.front.noLink);
}

export const codeForm = () =>
  textForm(say.front.codeLabel, say.join, go, { autocapitalize: "off", autofocus: true });
