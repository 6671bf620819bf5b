// The link that invites someone to a table on a phone. docs/relay.md has its format.

import { CODE_LETTERS } from "../constants.js";
import { invited } from "../core/address.js";
import { tableKeys } from "../storage/keys.js";
import { commit } from "../storage/mirror.js";
import { listings } from "../storage/tables.js";

/** @typedef {import("../storage/keys.js").TableKeys} TableKeys */

const [VERSION, DIGITS] = ["1", 124];
const LINK = new RegExp(`^/join/${VERSION}([0-9a-z]{${DIGITS}})`, "i");
const [SECRET_LENGTH, POINT_LENGTH] = [32, 128];
const UNCOMPRESSED = "04";
/** Longer than the code of any table that is made here, so that the two never clash. */
const GUEST_CODE_LENGTH = 14;

/** Letters and digits alone, since chat apps cut or restyle anything else. */
export function invitationPath(/** @type {string} */ code) {
  const keys = tableKeys.get(code);
  const digits = keys && BigInt(`0x${keys.secret}${keys.founderKey.slice(2)}`).toString(36);
  return digits && `/join/${VERSION}${digits.padStart(DIGITS, "0")}`;
}

/** @returns {Pick<TableKeys, "code" | "founderKey" | "secret"> | null} */
export function invitationIn(/** @type {string} */ path) {
  const digits = path.match(LINK)?.[1];
  if (!digits) return null;
  const number = [...digits].reduce((sum, digit) => 36n * sum + BigInt(parseInt(digit, 36)), 0n);
  const hex = number.toString(16).padStart(SECRET_LENGTH + POINT_LENGTH, "0");
  const [secret, point] = [hex.slice(0, SECRET_LENGTH), hex.slice(SECRET_LENGTH)];
  const founderKey = UNCOMPRESSED + point;
  const known = tableKeys.all().find((keys) => keys.founderKey === founderKey);
  // Use both ends of the key, so a mistyped link gets its own code and can't overwrite the real
  // table's entry.
  const pairs = `${point.slice(0, GUEST_CODE_LENGTH)}${point.slice(-GUEST_CODE_LENGTH)}`.match(
    /../g,
  );
  const letters = pairs?.map((pair) => CODE_LETTERS[parseInt(pair, 16) % CODE_LETTERS.length]);
  return { code: known?.code ?? String(letters?.join("")), founderKey, secret };
}

invited.codeIn = (path) => invitationIn(path)?.code;
invited.pathOf = invitationPath;

/** If this path holds a link that is new to this browser, keep it, list its table, and say so. */
export async function acceptInvitation(/** @type {string} */ path) {
  const invitation = invitationIn(path);
  if (!invitation) return false;
  const { code, founderKey, secret } = invitation;
  const known = tableKeys.get(code);
  if (known?.role === "leader") return false;
  // Until keys have been agreed on, what is known may come from a mistyped link.
  if (known?.founderKey === founderKey ? known.seenSecrets?.includes(secret) : known?.own)
    return false;
  await commit(
    tableKeys.change(code, (kept) => ({
      ...kept,
      ...invitation,
      role: "guest",
      ...withSecret(kept, secret),
    })),
    listings.change(
      code,
      (listed) =>
        listed ?? { code, at: Date.now(), kind: "friends", doing: "unreached", canGoOn: true },
    ),
  );
  return true;
}

/** @type {(known: TableKeys | undefined, secret: string) => Pick<TableKeys, "secret" | "seenSecrets">} */
export const withSecret = (known, secret) => ({
  secret,
  seenSecrets: [...new Set([...(known?.seenSecrets ?? []), secret])],
});
