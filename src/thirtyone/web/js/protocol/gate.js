// At the leader: who a hello is from, and whether it deserves an answer.

import { bytesOf } from "./bytes.js";
import { invitedText, Pair } from "./calling.js";
import { TokenBucket } from "./token-bucket.js";
import { isPublicKey, memberPart } from "./trust.js";

/**
 * @typedef {object} Caller
 * @property {string} box Their public key.
 * @property {string} id
 * @property {string} sign Their key for signing.
 * @property {string} name Of the line that they ask for.
 * @property {string} page
 * @property {Pair} pair
 * @property {string | null} secret The link's, if the hello shows it.
 * @property {import("./surroundings.js").Chain | null} chain If it is signed back to the founder.
 * @property {boolean} isRival They run this table too, and only want to compare.
 */

const HELLOS_REMEMBERED = 2000;

export class Gate {
  /** @type {Set<string>} The names of lines that were asked for. A hello that is played again gets no answer. */
  #names = new Set();
  /** @type {Map<string, TokenBucket>} Two for each member. */
  #members = new Map();
  #others;
  #phone;

  constructor(/** @type {import("./phone.js").Phone} */ phone) {
    this.#phone = phone;
    const { clock } = phone.given;
    // Agreeing on a key is the costly step. Keys cost nothing to make, so all those with no seat share.
    this.#others = {
      invited: new TokenBucket(clock, 60, 10),
      stranger: new TokenBucket(clock, 10, 3),
    };
  }

  /** @returns {Promise<Caller | null>} */
  async read(/** @type {import("./post.js").Letter} */ letter) {
    const { given, replica, trust } = this.#phone;
    const { own, secret } = replica.kept;
    const { box, to, name, mac } = letter;
    if (to !== own.publicKey || !isPublicKey(box) || !isName(name) || this.#names.has(name))
      return null;
    const id = trust.idOf(box);
    const isInvited = await given.crypto.isMac(secret, bytesOf(mac), invitedText(letter));
    if (!this.#bucketFor(id, isInvited).spend()) return null;
    const pair = new Pair(given.crypto, await given.crypto.agree(own, box), {
      caller: box,
      leader: to,
    });
    const hello = await pair.open(`hello ${name}`, letter);
    if (
      hello?.mac !== mac ||
      !isPublicKey(hello.sign) ||
      !isName(hello.page) ||
      this.#names.has(name)
    )
      return null;
    this.#names.add(name);
    if (this.#names.size > HELLOS_REMEMBERED) this.#names.delete([...this.#names][0]);
    const chain = (await trust.isSigned(hello.chain, box)) ? hello.chain : null;
    const { sign, page } = hello;
    return {
      box,
      id,
      sign,
      name,
      page,
      pair,
      chain,
      secret: isInvited ? secret : null,
      isRival: Boolean(hello.isRival),
    };
  }

  /** @type {(id: string, isInvited: boolean) => TokenBucket} */
  #bucketFor(id, isInvited) {
    const { replica, given } = this.#phone;
    if (!replica.valueOf(memberPart(id))) return this.#others[isInvited ? "invited" : "stranger"];
    // Anyone can name a member's key, but only those who have the link can use up what goes with it.
    const name = `${id} ${isInvited}`;
    const bucket = this.#members.get(name) ?? new TokenBucket(given.clock, 20, 2);
    this.#members.set(name, bucket);
    return bucket;
  }
}

/** Of a line or a page: eight bytes. */
export const isName = (/** @type {unknown} */ name) =>
  typeof name === "string" && /^[0-9a-f]{16}$/.test(name);
