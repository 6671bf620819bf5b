/** @typedef {import("./surroundings.js").Bytes} Bytes */

export const utf8 = (/** @type {string} */ text) => new TextEncoder().encode(text);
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

export const fourBytes = (/** @type {number} */ number) =>
  [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

/** @type {(bytes: Bytes, at: number) => number} */
export const numberAt = (bytes, at) =>
  bytes.subarray(at, at + 4).reduce((sum, byte) => 256 * sum + byte, 0);

/** Null if it isn't JSON. @type {(text: string | null) => any} */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** FNV-1a, to tell whether two texts differ. It is no proof against anyone. */
export function checksum(/** @type {string} */ text) {
  let sum = 0x811c9dc5;
  for (const byte of utf8(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}
