// What passes through a relay, and on which topics. docs/relay.md describes it.
// Hello and welcome are how two builds learn that they differ, so their form can't change.

import {
  bytesOf,
  digestOf,
  hexOf,
  joined,
  keyFor,
  macFor,
  padded,
  random,
  SIZES,
  seal,
  unseal,
} from "./sealing.js";

/**
 * @typedef {import("./sealing.js").Bytes} Bytes
 * @typedef {{ line: string, time: number, wire: string, link: string, page?: string }} Hello
 * @typedef {"welcome" | "replaced" | "editions" | "crowded"} Admission
 */

/** A packet's first byte. A nudge is not sealed, so it is only ever a reason to check. */
export const KINDS = { hello: 1, welcome: 2, message: 3, ack: 4, nudge: 5 };
export const LINE_BYTES = 8;
const HELLO_BYTES = 1 + SIZES.publicKey + SIZES.nonce + 256 + SIZES.tag + SIZES.mac;

export const addressOf = (/** @type {string} */ guest) => guest.slice(2, 10);
/** Which link a sender means to show. It travels sealed. */
export const linkMark = (/** @type {string} */ secret) => secret.slice(0, 8);
export const isPageName = (/** @type {unknown} */ name) => /^[0-9a-f]{16}$/.test(String(name));
export const lineOf = (/** @type {Bytes} */ packet) => hexOf(packet.subarray(1, 1 + LINE_BYTES));
export const nudge = () => joined([KINDS.nudge]);

/** The start of a table's topics. It tells nothing of the link. */
export const topicOf = async (/** @type {string} */ founderKey) =>
  `31/${(await digestOf(founderKey)).slice(0, 16)}`;

/** @type {(guest: string, agreed: CryptoKey, link: CryptoKey, hello: Hello) => Promise<Bytes>} */
export async function writeHello(guest, agreed, link, hello) {
  const [nonce, plain] = [random(SIZES.nonce), padded(JSON.stringify(hello).padEnd(256))];
  const sealed = await seal(await keyFor(agreed, "hello"), nonce, plain);
  const body = joined([KINDS.hello], bytesOf(guest), nonce, sealed);
  return joined(body, await macFor(link, body));
}

/** What can be read of a hello with no key. */
export function outsideOfHello(/** @type {Bytes} */ packet) {
  if (packet.length !== HELLO_BYTES) return null;
  const guest = hexOf(packet.subarray(1, 1 + SIZES.publicKey));
  return { guest, body: packet.subarray(0, -SIZES.mac), mac: packet.subarray(-SIZES.mac) };
}

/** @type {(body: Bytes, key: CryptoKey) => Promise<Hello | null>} */
export async function readHello(body, key) {
  const rest = body.subarray(1 + SIZES.publicKey);
  const text = await unseal(key, rest.subarray(0, SIZES.nonce), rest.subarray(SIZES.nonce));
  const hello = parsed(text);
  const isLine = typeof hello?.line === "string" && /^[0-9a-f]{16}$/.test(hello.line);
  return isLine && Number.isFinite(hello.time) ? hello : null;
}

/** @type {(agreed: CryptoKey, line: string, nonce: Bytes, admission: Admission) => Promise<Bytes>} */
export async function writeWelcome(agreed, line, nonce, admission) {
  const sealed = await seal(await keyFor(agreed, `welcome ${line}`), nonce, padded(admission));
  return joined([KINDS.welcome], bytesOf(line), nonce, sealed);
}

/** @type {(packet: Bytes, agreed: CryptoKey) => Promise<{ nonce: Bytes, admission: string | null }>} */
export async function readWelcome(packet, agreed) {
  const rest = packet.subarray(1 + LINE_BYTES);
  const [key, nonce] = [
    await keyFor(agreed, `welcome ${lineOf(packet)}`),
    rest.slice(0, SIZES.nonce),
  ];
  return { nonce, admission: await unseal(key, nonce, rest.subarray(SIZES.nonce)) };
}

/**
 * The guest chose the line's name and the leader its nonce, so nothing from an earlier line opens.
 * @type {(agreed: CryptoKey, line: string, nonce: Bytes) => Promise<CryptoKey[]>} To the leader, and to the guest.
 */
export const keysOfLine = (agreed, line, nonce) =>
  Promise.all(["host", "guest"].map((to) => keyFor(agreed, `${to} ${line} ${hexOf(nonce)}`)));

/** @type {(text: string | null) => any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
