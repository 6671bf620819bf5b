// The cryptography, all of it WebCrypto's: ECDH on P-256, HKDF, AES-GCM and HMAC.

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{ publicKey: string, privateKey: JsonWebKey }} Identity
 */

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const HMAC = { name: "HMAC", hash: "SHA-256" };
export const SIZES = { publicKey: 65, nonce: 12, tag: 16, mac: 32, secret: 16 };
/** A message is padded to the first, or to a multiple of the second, to hide its length. */
const [SHORT, BLOCK] = [64, 128];

const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
export const random = (/** @type {number} */ size) => crypto.getRandomValues(new Uint8Array(size));
export const hexOf = (/** @type {Uint8Array} */ bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
export const bytesOf = (/** @type {string} */ hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {ArrayLike<number>[]} parts */
export function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export const digestOf = async (/** @type {string} */ hex) =>
  hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(hex))));

/** @returns {Promise<Identity>} */
export async function newIdentity() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return {
    publicKey: hexOf(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey))),
    privateKey: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

/**
 * What only these two can know. It fails if the other's key is no point of the curve.
 * @type {(own: Identity, other: string) => Promise<CryptoKey>}
 */
export async function agree(own, other) {
  const [ours, theirs] = await Promise.all([
    crypto.subtle.importKey("jwk", own.privateKey, CURVE, false, ["deriveBits"]),
    crypto.subtle.importKey("raw", bytesOf(other), CURVE, false, []),
  ]);
  const bits = await crypto.subtle.deriveBits({ name: "ECDH", public: theirs }, ours, 256);
  return crypto.subtle.importKey("raw", bits, "HKDF", false, ["deriveKey"]);
}

/** @type {(agreed: CryptoKey, purpose: string) => Promise<CryptoKey>} */
export const keyFor = (agreed, purpose) =>
  crypto.subtle.deriveKey(
    { name: "HKDF", hash: "SHA-256", salt: utf8("thirtyone 1"), info: utf8(purpose) },
    agreed,
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt", "decrypt"],
  );

export function padded(/** @type {string} */ text) {
  const bytes = utf8(text);
  const size = bytes.length <= SHORT ? SHORT : BLOCK * Math.ceil(bytes.length / BLOCK);
  return joined(bytes, new Uint8Array(size - bytes.length).fill(" ".charCodeAt(0)));
}

/** @type {(key: CryptoKey, iv: Bytes, plain: Bytes) => Promise<Bytes>} */
export const seal = async (key, iv, plain) =>
  new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, plain));

/** Null if it is forged or damaged. @type {(key: CryptoKey, iv: Bytes, sealed: Bytes) => Promise<string | null>} */
export const unseal = (key, iv, sealed) =>
  crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed).then(
    (plain) => new TextDecoder().decode(plain).trimEnd(),
    () => null,
  );

export const macKey = (/** @type {string} */ secret) =>
  crypto.subtle.importKey("raw", bytesOf(secret), HMAC, false, ["sign", "verify"]);

/** It shows that the sender has the link. @type {(key: CryptoKey, message: Bytes) => Promise<Bytes>} */
export const macFor = async (key, message) =>
  new Uint8Array(await crypto.subtle.sign(HMAC, key, message));

/** @type {(key: CryptoKey, mac: Bytes, message: Bytes) => Promise<boolean>} */
export const isMac = (key, mac, message) => crypto.subtle.verify(HMAC, key, mac, message);
