// Release 1.2 spoke another protocol. This is just enough of its hello and welcome to have such a
// page update itself, whether it is a guest's or the founder's.

import { bytesOf, hexOf, joined, parsed } from "../protocol/bytes.js";
import { topicOf } from "../protocol/post.js";
import { agree, isMac, keyFor, macFor, random, seal, unseal } from "../protocol/sealing.js";
import { TokenBucket } from "../protocol/token-bucket.js";
import { clock, relays } from "./network.js";

/**
 * @typedef {import("../protocol/surroundings.js").Bytes} Bytes
 * @typedef {import("../protocol/phone.js").Phone} Phone
 */

const [HELLO, WELCOME] = [1, 2];
const [HELLO_BYTES, MAC_BYTES] = [382, 32];
const ASKING_MS = 5000;

const addressOf = (/** @type {string} */ guest) => guest.slice(2, 10);

/** @type {(phone: Phone, foundOne: () => void) => Promise<() => void>} It gives a way to stop. */
export async function watchForOlderPages(phone, foundOne) {
  const { own, founderKey } = phone.replica.kept;
  const topic = await topicOf(phone.given.crypto, founderKey);
  // Such a page believes only the founder's key.
  return own.publicKey === founderKey
    ? answerGuests(phone, topic)
    : askFounder(phone, topic, foundOne);
}

/** @type {(phone: Phone, topic: string) => () => void} */
function answerGuests({ replica }, topic) {
  const mayAnswer = {
    invited: new TokenBucket(clock, 4, 0.5),
    stranger: new TokenBucket(clock, 2, 0.2),
  };
  async function answer(/** @type {Bytes} */ packet) {
    const { own, secret } = replica.kept;
    const [body, mac] = [packet.slice(0, -MAC_BYTES), packet.slice(-MAC_BYTES)];
    if (!mayAnswer[(await isMac(secret, mac, body)) ? "invited" : "stranger"].spend()) return;
    const guest = hexOf(body.subarray(1, 66));
    const agreed = await agree(own, guest);
    const hello = parsed(
      await unseal(await keyFor(agreed, "hello"), body.slice(66, 78), body.slice(78)),
    );
    if (!/^[0-9a-f]{16}$/.test(hello?.line) || hello.wire === "newer") return;
    const nonce = random(12);
    const sealed = await seal(await keyFor(agreed, `welcome ${hello.line}`), nonce, "editions");
    await relays.turnToPublish();
    relays.publish(
      `${topic}/${addressOf(guest)}`,
      joined([WELCOME], bytesOf(hello.line), nonce, sealed),
    );
  }
  return relays.subscribe({
    topics: [`${topic}/host`],
    hear: (packet) =>
      packet[0] === HELLO && packet.length === HELLO_BYTES && answer(packet).catch(() => {}),
  });
}

/** @type {(phone: Phone, topic: string, foundOne: () => void) => () => void} */
function askFounder(phone, topic, foundOne) {
  const { own, founderKey, chain } = phone.replica.kept;
  // A table that has given this phone a chain runs the new protocol.
  if (chain) return () => {};
  const [agreeing, line] = [agree(own, founderKey), hexOf(random(8))];
  let askAt = 0;
  async function ask() {
    const { secret } = phone.replica.kept;
    const hello = JSON.stringify({
      line,
      time: clock.wall(),
      wire: "newer",
      link: secret.slice(0, 8),
    });
    const nonce = random(12);
    const sealed = await seal(await keyFor(await agreeing, "hello"), nonce, hello.padEnd(256));
    const body = joined([HELLO], bytesOf(own.publicKey), nonce, sealed);
    await relays.turnToPublish();
    relays.publish(`${topic}/host`, joined(body, await macFor(secret, body)));
  }
  return relays.subscribe({
    topics: [`${topic}/${addressOf(own.publicKey)}`],
    async hear(packet) {
      const key = await keyFor(await agreeing, `welcome ${line}`);
      if ((await unseal(key, packet.slice(9, 21), packet.slice(21))) === "editions") foundOne();
    },
    tick() {
      if (phone.trouble !== "leader" || clock.now() < askAt) return;
      askAt = clock.now() + ASKING_MS;
      ask();
    },
  });
}
