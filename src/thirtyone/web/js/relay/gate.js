// At the leader: who a hello is from, and whether they may come in.

import { changeKeys, keysOf } from "../storage/keys.js";
import { linkMark, outsideOfHello, readHello } from "./packets.js";
import { agree, isMac, keyFor, macKey } from "./sealing.js";
import { tokenBucket } from "./token-bucket.js";

/**
 * @typedef {object} Guest
 * @property {string} key Their public key.
 * @property {CryptoKey} agreed
 * @property {CryptoKey} helloKey
 * @property {number} time Of their latest hello, so that an old one can't be played again.
 * @property {() => boolean} mayCall
 * @property {() => boolean} maySend
 */

const GUESTS_REMEMBERED = 500;

export class Gate {
  /** @type {Map<string, Promise<Guest | null>>} */
  #guests = new Map();
  /** @type {Map<string, Promise<CryptoKey>>} By secret. */
  #macKeys = new Map();
  /** Agreeing on a key is the one costly step. A stranger is only told that the link is old. */
  #mayMeet = { invited: tokenBucket(30, 3), stranger: tokenBucket(3, 1) };
  /** Keys cost nothing to make, so all those with no seat share these buckets. */
  #watchersMaySend = tokenBucket(200, 20);
  #mayCall = { invited: tokenBucket(60, 10), stranger: tokenBucket(5, 2) };
  #code;

  constructor(/** @type {string} */ code) {
    this.#code = code;
  }

  get secret() {
    return keysOf(this.#code).secret;
  }

  isSeated(/** @type {string} */ key) {
    return Boolean(keysOf(this.#code).seated?.includes(key));
  }

  /** @type {(key: string, isSeated: boolean) => void} */
  noteSeat(key, isSeated) {
    if (isSeated === this.isSeated(key)) return;
    changeKeys(this.#code, ({ seated = [] }) => ({
      seated: [...seated.filter((other) => other !== key), ...(isSeated ? [key] : [])],
    }));
  }

  maySend(/** @type {Guest} */ guest) {
    return guest.maySend() && (this.isSeated(guest.key) || this.#watchersMaySend());
  }

  /** Null for whatever deserves no answer. `secret` is the link's, if the hello shows it. */
  async read(/** @type {import("./sealing.js").Bytes} */ packet) {
    const outside = outsideOfHello(packet);
    if (!outside) return null;
    const { secret } = this;
    const link = this.#macKeys.get(secret) ?? macKey(secret);
    this.#macKeys.set(secret, link);
    const isInvited = await isMac(await link, outside.mac, outside.body);
    const guest = await this.#meet(outside.guest, isInvited);
    const hello = guest && (await readHello(outside.body, guest.helloKey));
    if (!hello || hello.time <= guest.time) return null;
    // A copy whose mac was spoilt on the way must not get its sender turned away.
    if (!isInvited && hello.link === linkMark(secret)) return null;
    guest.time = hello.time;
    const mayCall =
      guest.mayCall() &&
      (this.isSeated(guest.key) || this.#mayCall[isInvited ? "invited" : "stranger"]());
    return mayCall ? { guest, hello, secret: isInvited ? secret : null } : null;
  }

  /** @type {(key: string, isInvited: boolean) => Promise<Guest | null> | undefined} */
  #meet(key, isInvited) {
    if (this.#guests.has(key)) return this.#guests.get(key);
    if (!this.isSeated(key) && !this.#mayMeet[isInvited ? "invited" : "stranger"]()) return;
    const oldest = [...this.#guests.keys()].find((other) => !this.isSeated(other));
    if (oldest && this.#guests.size >= GUESTS_REMEMBERED) this.#guests.delete(oldest);
    this.#guests.set(
      key,
      this.#newGuest(key).catch(() => null),
    );
    return this.#guests.get(key);
  }

  async #newGuest(/** @type {string} */ key) {
    const own = /** @type {import("./sealing.js").Identity} */ (keysOf(this.#code).own);
    const agreed = await agree(own, key);
    const helloKey = await keyFor(agreed, "hello");
    return {
      key,
      agreed,
      helloKey,
      time: 0,
      mayCall: tokenBucket(20, 1),
      maySend: tokenBucket(250, 50),
    };
  }
}
