// The cryptography, all of it WebCrypto's: ECDH and ECDSA on P-256, HKDF, AES-GCM and HMAC.

import { bytesOf, hexOf, joined, utf8 } from "./bytes.js";

/**
 * @typedef {import("./surroundings.js").Bytes} Bytes
 * @typedef {import("./surroundings.js").Identity} Identity
 */

const ECDH = { name: "ECDH", namedCurve: "P-256" };
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const HMAC = { name: "HMAC", hash: "SHA-256" };
/** A message is padded to the first, or to a multiple of the second, to hide its length. */
const [SHORT, BLOCK] = [64, 128];

export const random = (/** @type {number} */ size) => crypto.getRandomValues(new Uint8Array(size));

export const digestOf = async (/** @type {string} */ hex) =>
  hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(hex))));

/** @type {(algorithm: EcKeyGenParams, use: KeyUsage) => Promise<Identity>} */
async function newPair(algorithm, use) {
  const pair = await crypto.subtle.generateKey(algorithm, true, [use]);
  return {
    publicKey: hexOf(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey))),
    privateKey: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

export const newIdentity = () => newPair(ECDH, "deriveBits");
export const newSigner = () => newPair(ECDSA, "sign");

/**
 * What only these two can know. It fails if the other's key is no point of the curve.
 * @type {(own: Identity, other: string) => Promise<CryptoKey>}
 */
export async function agree(own, other) {
  const [ours, theirs] = await Promise.all([
    crypto.subtle.importKey("jwk", own.privateKey, ECDH, false, ["deriveBits"]),
    crypto.subtle.importKey("raw", bytesOf(other), ECDH, false, []),
  ]);
  const bits = await crypto.subtle.deriveBits({ name: "ECDH", public: theirs }, ours, 256);
  return crypto.subtle.importKey("raw", bits, "HKDF", false, ["deriveKey"]);
}

/** What everyone can know who knows these bytes. */
export const sharedBy = (/** @type {string} */ hex) =>
  crypto.subtle.importKey("raw", bytesOf(hex), "HKDF", false, ["deriveKey"]);

/** @type {(agreed: CryptoKey, purpose: string) => Promise<CryptoKey>} */
export const keyFor = (agreed, purpose) =>
  crypto.subtle.deriveKey(
    { name: "HKDF", hash: "SHA-256", salt: utf8("thirtyone 1"), info: utf8(purpose) },
    agreed,
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );

function padded(/** @type {string} */ text) {
  const bytes = utf8(text);
  const size = bytes.length <= SHORT ? SHORT : BLOCK * Math.ceil(bytes.length / BLOCK);
  return joined(bytes, new Uint8Array(size - bytes.length).fill(" ".charCodeAt(0)));
}

/** @type {(key: CryptoKey, iv: Bytes, text: string) => Promise<Bytes>} */
export const seal = async (key, iv, text) =>
  new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, padded(text)));

/** Null if it is forged or damaged. @type {(key: CryptoKey, iv: Bytes, sealed: Bytes) => Promise<string | null>} */
export const unseal = (key, iv, sealed) =>
  crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed).then(
    (plain) => new TextDecoder().decode(plain).trimEnd(),
    () => null,
  );

/** The founder signs her own certificate with the link's key, which was made for ECDH. @type {(signer: Identity, text: string) => Promise<string>} */
export async function sign({ privateKey }, text) {
  const key = await crypto.subtle.importKey(
    "jwk",
    { ...privateKey, key_ops: ["sign"] },
    ECDSA,
    false,
    ["sign"],
  );
  return hexOf(new Uint8Array(await crypto.subtle.sign(ECDSA, key, utf8(text))));
}

/** False for any key or signature that is malformed. @type {(publicKey: string, signature: string, text: string) => Promise<boolean>} */
export async function verify(publicKey, signature, text) {
  if (typeof signature !== "string" || !/^[0-9a-f]{128}$/.test(signature)) return false;
  try {
    const key = await crypto.subtle.importKey("raw", bytesOf(publicKey), ECDSA, false, ["verify"]);
    return await crypto.subtle.verify(ECDSA, key, bytesOf(signature), utf8(text));
  } catch {
    return false;
  }
}

const macKey = (/** @type {string} */ secret) =>
  crypto.subtle.importKey("raw", bytesOf(secret), HMAC, false, ["sign", "verify"]);

/** It shows that the sender has the link. @type {(secret: string, message: Bytes) => Promise<Bytes>} */
export const macFor = async (secret, message) =>
  new Uint8Array(await crypto.subtle.sign(HMAC, await macKey(secret), message));

/** @type {(secret: string, mac: Bytes, message: Bytes) => Promise<boolean>} */
export const isMac = async (secret, mac, message) =>
  crypto.subtle.verify(HMAC, await macKey(secret), mac, message);
