// Calling a leader: a hello, and the welcome that proves that the leader is there now.

import { bytesOf, hexOf, parsed, utf8 } from "./bytes.js";
import { TokenBucket } from "./token-bucket.js";
import { isPublicKey, isTerm } from "./trust.js";

/**
 * @typedef {import("./post.js").Letter} Letter
 * @typedef {import("./surroundings.js").Chain} Chain
 * @typedef {"welcome" | "replaced" | "crowded" | "rival"} Admission
 * @typedef {object} Welcome
 * @property {Admission} admission
 * @property {number} term
 * @property {string} page
 * @property {import("./trust.js").Vote[]} votes
 * @property {import("./trust.js").Repute} repute The caller's, for a rival.
 * @property {string} mac Under the link's secret, which someone who has been shut out doesn't have.
 * @typedef {{ box: string, chain: Chain, welcome: Welcome, name: string, sending: CryptoKey, hearing: CryptoKey }} Answer
 */

const [CALL_AGAIN_MS, PATIENCE_MS] = [900, 20_000];
const MOST_CALLS = 60;

/**
 * The keys between a caller and a leader. Both public keys go into each, so that nothing opens under
 * another key that agrees on the same secret, as a point's mirror image does.
 */
export class Pair {
  #crypto;
  #agreed;
  #names;

  /**
   * @param {import("./surroundings.js").Cryptography} crypto
   * @param {CryptoKey} agreed
   * @param {{ caller: string, leader: string }} keys
   */
  constructor(crypto, agreed, { caller, leader }) {
    this.#crypto = crypto;
    this.#agreed = agreed;
    this.#names = `${caller} ${leader}`;
  }

  /** @type {(purpose: string, content: object) => Promise<{ nonce: string, sealed: string }>} */
  async seal(purpose, content) {
    const nonce = this.#crypto.random(12);
    const sealed = await this.#crypto.seal(
      await this.#key(purpose),
      nonce,
      JSON.stringify(content),
    );
    return { nonce: hexOf(nonce), sealed: hexOf(sealed) };
  }

  /** @type {(purpose: string, letter: Letter) => Promise<any>} */
  async open(purpose, { nonce, sealed }) {
    return parsed(
      await this.#crypto.unseal(await this.#key(purpose), bytesOf(nonce), bytesOf(sealed)),
    );
  }

  /**
   * The caller chose the line's name and the leader the nonce, so nothing from an earlier line opens.
   * @type {(name: string, nonce: string) => Promise<CryptoKey[]>} To the leader, and to the caller.
   */
  keysOfLine(name, nonce) {
    return Promise.all(
      ["leader", "caller"].map((to) => this.#key(`to ${to} ${name} ${hexOf(bytesOf(nonce))}`)),
    );
  }

  #key(/** @type {string} */ purpose) {
    return this.#crypto.keyFor(this.#agreed, `${purpose} ${this.#names}`);
  }
}

/** What the MAC under the link's secret covers. */
export const invitedText = (/** @type {Record<string, any>} */ { box, to, name }) =>
  utf8(`hello ${box} ${to} ${name}`);

export const invitingText = (/** @type {string} */ name) => utf8(`welcome ${name}`);

export class Calls {
  /** @type {Map<string, { box: string, chain: Chain, pair: Pair, at: number }>} By the line's name. */
  #waiting = new Map();
  /** @type {Map<string, number>} By the leader's key. */
  #calledAt = new Map();
  #mayCall;
  #phone;

  constructor(/** @type {import("./phone.js").Phone} */ phone) {
    this.#phone = phone;
    this.#mayCall = new TokenBucket(phone.given.clock, 12, 4);
  }

  /** Answer an announcement with a hello, if its chain goes back to the founder. */
  async call(/** @type {Letter} */ { box, chain }, isRival = false) {
    const { given, replica, trust, post } = this.#phone;
    const { own, signer } = replica.kept;
    const now = given.clock.now();
    const isTooSoon = now < (this.#calledAt.get(box) ?? -Infinity) + CALL_AGAIN_MS;
    if (!isPublicKey(box) || box === own.publicKey || isTooSoon) return;
    // A known member needs no chain, so junk that uses up the checks can't keep it from being called.
    if (chain?.at(-1)?.box === box && trust.isKnown(chain.at(-1))) chain = chain.slice(-1);
    else if (!this.#mayCall.spend() || !(await trust.isSigned(chain, box))) return;
    this.#calledAt.set(box, now);
    const pair = new Pair(given.crypto, await given.crypto.agree(own, box), {
      caller: own.publicKey,
      leader: box,
    });
    const hello = {
      kind: "hello",
      box: own.publicKey,
      to: box,
      name: hexOf(given.crypto.random(8)),
    };
    const mac = hexOf(await given.crypto.macFor(replica.kept.secret, invitedText(hello)));
    // The MAC is repeated under the seal, so that nobody can get a caller turned away by spoiling it.
    const content = {
      mac,
      page: given.relays.page,
      sign: signer.publicKey,
      chain: replica.kept.chain,
      isRival,
    };
    for (const [name, { at }] of this.#waiting)
      if (now > at + PATIENCE_MS || this.#waiting.size > MOST_CALLS) this.#waiting.delete(name);
    this.#waiting.set(hello.name, { box, chain, pair, at: now });
    post.write({ ...hello, mac, ...(await pair.seal(`hello ${hello.name}`, content)) });
  }

  /** Null unless it answers a call from here. @returns {Promise<Answer | null>} */
  async read(/** @type {Letter} */ letter) {
    const { name, nonce } = letter;
    const call = this.#waiting.get(name);
    const welcome = await call?.pair.open(`welcome ${name}`, letter);
    if (!call || !isTerm(welcome?.term) || !this.#waiting.delete(name)) return null;
    const [sending, hearing] = await call.pair.keysOfLine(name, nonce);
    return { box: call.box, chain: call.chain, welcome, name, sending, hearing };
  }
}
