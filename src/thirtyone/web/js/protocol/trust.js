// Who is a member, and who follows whom. The link pins the founder's key, each leader signs the keys
// of those whom it seats, and a follower signs a vote for its leader.

/**
 * @typedef {import("./surroundings.js").Certificate} Certificate
 * @typedef {import("./surroundings.js").Chain} Chain
 * @typedef {import("./surroundings.js").Identity} Identity
 * @typedef {{ id: string, signature: string }} Vote
 * @typedef {"known" | "vouched" | "disputed"} Repute What one phone makes of another's chain.
 */

/** The id of the founder's browser. Stored tables name it so, as `standalone/door.py` does. */
export const FOUNDER = "owner";
const [LONGEST_CHAIN, MOST_VOTES, LONGEST_LEAP] = [40, 40, 100_000];

export const isPublicKey = (/** @type {unknown} */ key) =>
  typeof key === "string" && /^04[0-9a-f]{128}$/.test(key);
export const isTerm = (/** @type {any} */ term) => Number.isSafeInteger(term) && term >= 0;
/** Nobody must be able to use up the terms. @type {(term: unknown, known: number) => boolean} */
export const isNextTerm = (term, known) => isTerm(term) && Number(term) <= known + LONGEST_LEAP;
export const memberPart = (/** @type {string} */ id) => `member ${id}`;

/** The name by which the table service knows the browser with this public key. @type {(box: string, founderKey: string) => string} */
export const idOf = (box, founderKey) => (box === founderKey ? FOUNDER : box.slice(2, 34));

export class Trust {
  #crypto;
  #replica;

  /**
   * @param {import("./surroundings.js").Cryptography} crypto
   * @param {import("./replica.js").Replica} replica
   */
  constructor(crypto, replica) {
    this.#crypto = crypto;
    this.#replica = replica;
  }

  idOf(/** @type {string} */ box) {
    return idOf(box, this.#kept.founderKey);
  }

  /** This phone's chain, with one more link. @type {(box: string, sign: string, at: number) => Promise<Chain>} */
  async certify(box, sign, at) {
    const { own, signer, chain, founderKey } = this.#kept;
    // The founder's own certificate is the root, and is all that the link's key ever signs.
    const isRoot = box === founderKey && own.publicKey === founderKey;
    const link = { box, sign, at: isRoot ? 0 : at };
    const signature = await this.#crypto.sign(isRoot ? own : signer, this.#certified(link));
    return [...(isRoot ? [] : (chain ?? [])), { ...link, signature }];
  }

  /** Whether every link of it is signed by the one before, back to the founder, and it ends at this key. */
  async isSigned(/** @type {any} */ chain, /** @type {string} */ box) {
    const { founderKey } = this.#kept;
    if (!Array.isArray(chain) || chain.length > LONGEST_CHAIN) return false;
    // The founder signs the root herself, so a later time there could undo her removal.
    if (chain[0]?.box !== founderKey || chain[0].at !== 0 || chain.at(-1).box !== box) return false;
    let signer = founderKey;
    for (const link of chain) {
      if (!isPublicKey(link.box) || !isPublicKey(link.sign) || !isTerm(link.at)) return false;
      if (!(await this.#crypto.verify(signer, link.signature, this.#certified(link)))) return false;
      signer = link.sign;
    }
    return true;
  }

  /**
   * Of a chain that is signed. Its holder is a member that this phone knows, or was seated by one,
   * however many Sundays ago, with nobody on the way who is known to have lost their seat.
   */
  isTrusted(/** @type {Chain} */ chain) {
    return chain.reduce(
      (isSoFar, link) => this.isKnown(link) || (isSoFar && !this.#isRemoved(link)),
      true,
    );
  }

  /** @returns {Repute} */
  reputeOf(/** @type {Chain | null} */ chain) {
    if (!chain || !this.isTrusted(chain)) return "disputed";
    return this.isKnown(chain[chain.length - 1]) ? "known" : "vouched";
  }

  /** @type {(term: number, leader: string) => Promise<string>} */
  vote(term, leader) {
    return this.#crypto.sign(this.#kept.signer, this.#voted(term, leader));
  }

  /** Only a member that this phone knows has a vote, since any member can make up a chain. @type {(vote: Vote, term: number, leader: string) => Promise<boolean>} */
  async isVote({ id, signature }, term, leader) {
    const member = this.#replica.valueOf(memberPart(id));
    return (
      Boolean(member) && this.#crypto.verify(member.sign, signature, this.#voted(term, leader))
    );
  }

  /** The others who have voted for this leader in this term. @type {(votes: any, term: number, leader: string) => Promise<string[]>} */
  async votersIn(votes, term, leader) {
    const voters = new Set();
    for (const vote of Array.isArray(votes) ? votes.slice(0, MOST_VOTES) : [])
      if (await this.isVote(vote, term, leader)) voters.add(String(vote.id));
    voters.delete(this.idOf(leader));
    return [...voters];
  }

  get #kept() {
    return this.#replica.kept;
  }

  isKnown(/** @type {Certificate} */ { box, sign }) {
    return this.#replica.valueOf(memberPart(this.idOf(box)))?.sign === sign;
  }

  /** Someone who has since been seated again has a later certificate. */
  #isRemoved(/** @type {Certificate} */ { box, at }) {
    const part = this.#kept.parts[memberPart(this.idOf(box))];
    return part?.value === null && part.stamp >= at;
  }

  #certified(/** @type {Omit<Certificate, "signature">} */ { box, sign, at }) {
    return `thirtyone member ${this.#kept.founderKey} ${box} ${sign} ${at}`;
  }

  /** @type {(term: number, leader: string) => string} */
  #voted(term, leader) {
    return `thirtyone vote ${this.#kept.founderKey} ${term} ${leader}`;
  }
}
