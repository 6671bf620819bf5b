// The tables that this browser shares with friends, as host or as guest, and their links.

import { CODE_LETTERS } from "../constants.js";
import { invited } from "./address.js";
import { prefs, remember } from "./prefs.js";

/**
 * @typedef {object} Shared Keys and secrets are in hexadecimal.
 * @property {string} hostKey The host's public key for this table.
 * @property {string} secret The link's.
 * @property {string[]} [seenSecrets] An old link, opened again, must not replace a newer one.
 * @property {import("../relay/sealing.js").Identity} [own] This browser's keys for this table.
 * @property {string[]} [seated] At the host: the public keys of guests who have a seat.
 * @property {string | null} [host] The host's name.
 * @property {string[]} [others] The other people there, if this browser has a place among them.
 * @property {number} [at] When it was last open.
 */

const [VERSION, DIGITS] = ["1", 124];
const LINK = new RegExp(`^/join/${VERSION}([0-9a-z]{${DIGITS}})`, "i");
const [SECRET_LENGTH, POINT_LENGTH] = [32, 128];
const UNCOMPRESSED = "04";
const GUEST_CODE_LENGTH = 14;

/** A guest knows a table by a code of its own, which no table of this browser can have. */
export const isGuestAt = (/** @type {string} */ code) => code.length === GUEST_CODE_LENGTH;

/** @type {(code: string, changes: Partial<Shared>) => void} */
export function noteShared(code, changes) {
  const entry = { ...prefs.shared[code], ...changes };
  if (JSON.stringify(entry) !== JSON.stringify(prefs.shared[code]))
    remember({ shared: { ...prefs.shared, [code]: entry } });
}

/** Letters and digits alone, since chat apps cut or restyle anything else. */
export function invitationPath(/** @type {string} */ code) {
  const shared = prefs.shared[code];
  const digits = shared && BigInt(`0x${shared.secret}${shared.hostKey.slice(2)}`).toString(36);
  return digits && `/join/${VERSION}${digits.padStart(DIGITS, "0")}`;
}

/** @returns {(Shared & { code: string }) | null} */
export function invitationIn(/** @type {string} */ path) {
  const digits = path.match(LINK)?.[1];
  if (!digits) return null;
  const number = [...digits].reduce((sum, digit) => 36n * sum + BigInt(parseInt(digit, 36)), 0n);
  const hex = number.toString(16).padStart(SECRET_LENGTH + POINT_LENGTH, "0");
  const [secret, point] = [hex.slice(0, SECRET_LENGTH), hex.slice(SECRET_LENGTH)];
  const hostKey = UNCOMPRESSED + point;
  const known = Object.keys(prefs.shared).find((code) => prefs.shared[code].hostKey === hostKey);
  // Both ends of the key count, so that a link with a slip in it can't take the right one's place.
  const pairs = `${point.slice(0, GUEST_CODE_LENGTH)}${point.slice(-GUEST_CODE_LENGTH)}`.match(
    /../g,
  );
  const letters = pairs?.map((pair) => CODE_LETTERS[parseInt(pair, 16) % CODE_LETTERS.length]);
  return { code: known ?? String(letters?.join("")), hostKey, secret };
}

invited.codeIn = (path) => invitationIn(path)?.code;
invited.pathOf = invitationPath;

/** Whether this path holds a link that is new to this browser. */
export function acceptInvitation(/** @type {string} */ path) {
  const invitation = invitationIn(path);
  if (!invitation || !isGuestAt(invitation.code)) return false;
  const { code, hostKey, secret } = invitation;
  const known = prefs.shared[code];
  // Until keys have been agreed on, what is known may come from a link with a slip in it.
  if (known?.hostKey === hostKey ? known.seenSecrets?.includes(secret) : known?.own) return false;
  noteShared(code, { hostKey });
  noteSecret(code, secret);
  return true;
}

/** @type {(code: string, secret: string) => void} */
export function noteSecret(code, secret) {
  const seenSecrets = [...new Set([...(prefs.shared[code].seenSecrets ?? []), secret])];
  noteShared(code, { secret, seenSecrets });
}

/** @type {(code: string, snapshot: import("../types.js").Snapshot) => void} */
export function noteCompany(code, { table, you }) {
  const people = [...table.seats, ...table.waiting].filter((seat) => !seat.bot && !seat.isLeaving);
  const others = people.filter(({ id }) => !you.seatIds.includes(id));
  noteShared(code, {
    host: people.find((seat) => seat.host)?.name ?? null,
    others: you.host || others.length < people.length ? others.map(({ name }) => name) : [],
  });
}

/** Those that are worth going back to, the latest first. */
export const sharedTables = () =>
  Object.entries(prefs.shared)
    .filter(([, { others }]) => others?.length)
    .sort(([, one], [, other]) => (other.at ?? 0) - (one.at ?? 0));
