// In place of WebCrypto, whose threads would make an evening slow and unrepeatable. It hides
// nothing, but only the right key opens or verifies anything.

const hexOf = (bytes) => Buffer.from(bytes).toString("hex");

function mark(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

/** `opened` is told of every text that this phone can read. */
export function toyCrypto(dice, opened) {
  async function newPair() {
    const publicKey = `04${hexOf(dice.bytes(64))}`;
    return { publicKey, privateKey: { d: publicKey } };
  }
  const macFor = async (secret, message) => Buffer.from(mark(secret + hexOf(message)), "hex");
  return {
    random: dice.bytes,
    digestOf: async (hex) => mark(hex).repeat(8),
    newIdentity: newPair,
    newSigner: newPair,
    agree: async (own, other) => mark([own.privateKey.d, other].sort().join()),
    sharedBy: async (hex) => mark(hex),
    keyFor: async (agreed, purpose) => mark(agreed + purpose),
    seal: async (key, iv, text) => Buffer.from(mark(key + hexOf(iv)) + text),
    async unseal(key, iv, sealed) {
      const text = Buffer.from(sealed.buffer, sealed.byteOffset, sealed.length).toString();
      if (!text.startsWith(mark(key + hexOf(iv)))) return null;
      opened(text);
      return text.slice(8);
    },
    sign: async ({ privateKey }, text) => mark(privateKey.d + text),
    verify: async (publicKey, signature, text) => signature === mark(publicKey + text),
    macFor,
    isMac: async (secret, mac, message) => hexOf(mac) === hexOf(await macFor(secret, message)),
  };
}
