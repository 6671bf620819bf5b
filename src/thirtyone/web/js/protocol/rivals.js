// Two phones may come to run one table, since a family has no quorum. When they meet, the one that
// fewer members follow gives way.
//
// A follower's vote is signed for one term, so it can't be used again. The leader with the lower term
// asks its followers to vote for a higher one. If that makes it the stronger it takes that term, and
// the other must then do the same sum. Otherwise it gives way. Only the lower ever gives way, so both can't.

import { isNextTerm, memberPart } from "./trust.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("./calling.js").Answer} Answer
 */

const POLL_MS = 1200;
const STALEMATE_MS = 12_000;

/**
 * Any member can sign a key of its own making, so a leader's vote for itself is worth less unless
 * it is known. One that has lost its seat needs a follower to count at all.
 * @type {(followers: number, repute: import("./trust.js").Repute) => number}
 */
function strength(followers, repute) {
  if (repute === "known") return followers + 1;
  return followers ? followers + 0.5 : Number(repute === "vouched");
}

export class Rivals {
  #isComparing = false;
  /** @type {Map<string, number>} When each rival was last outvoted, by id. */
  #outvotedAt = new Map();
  /** @type {Map<string, number>} The latest stamp that each member has acknowledged, by id. */
  #acked = new Map();
  #phone;
  #visits;

  /**
   * @param {import("./phone.js").Phone} phone
   * @param {() => Visit[]} visits
   */
  constructor(phone, visits) {
    this.#phone = phone;
    this.#visits = visits;
  }

  tick() {
    const stamp = this.#phone.replica.latestStamp;
    for (const { holds, line, caller } of this.#visits())
      if (holds && !line.backlog) this.#acked.set(caller.id, stamp);
  }

  /** A member has voted in a later term. Whoever holds that vote must never be able to use it. */
  async passTerm(/** @type {unknown} */ term) {
    const { replica } = this.#phone;
    if (!isNextTerm(term, replica.kept.term) || Number(term) <= replica.kept.term) return;
    await replica.save({ term: Number(term) + 1 });
    await this.#poll(Number(term) + 1);
  }

  /** @returns {import("./trust.js").Vote[]} */
  votes(term = this.#phone.replica.kept.term) {
    const signed = this.#visits().flatMap(({ caller, vote }) =>
      vote?.term === term ? [[caller.id, vote.signature]] : [],
    );
    return Object.entries(Object.fromEntries(signed)).map(([id, signature]) => ({
      id,
      signature: String(signature),
    }));
  }

  /** @returns {Promise<"yield" | "outvoted" | null>} Null if it is for the rival to act. */
  async compare(/** @type {Answer} */ answer) {
    const { box, welcome } = answer;
    const { own, term } = this.#phone.replica.kept;
    const isLower = term < welcome.term || (term === welcome.term && own.publicKey < box);
    if (!isLower || this.#isComparing) return null;
    this.#isComparing = true;
    try {
      return await this.#contest(answer);
    } finally {
      this.#isComparing = false;
    }
  }

  async #contest(/** @type {Answer} */ { box, chain, welcome }) {
    const { trust, replica, given } = this.#phone;
    if (!isNextTerm(welcome.term, replica.kept.term)) return null;
    const voters = await trust.votersIn(welcome.votes, welcome.term, box);
    const theirs = strength(voters.length, trust.reputeOf(chain));
    const [id, term] = [trust.idOf(box), welcome.term + 1];
    let followers = await this.#poll(term);
    // It was outvoted a moment ago, and has come back. So it can't count some of these votes, being
    // from members who were seated without its knowing. They are left out here too.
    if (given.clock.now() < (this.#outvotedAt.get(id) ?? -Infinity) + STALEMATE_MS) {
      const vouchers = chain
        .filter((link) => trust.isKnown(link))
        .map((link) => trust.idOf(link.box));
      const knows = Math.max(
        ...[...vouchers.slice(-1), ...voters].map((each) => this.#knownTo(each)),
      );
      followers = followers.filter((vote) => this.#seatedAt(vote.id) <= knows);
    }
    if (theirs >= strength(followers.length, welcome.repute) && theirs > 0) return "yield";
    this.#outvotedAt.set(id, given.clock.now());
    await replica.save({ term });
    return "outvoted";
  }

  /** @returns {number} */
  #seatedAt(/** @type {string} */ id) {
    return this.#phone.replica.valueOf(memberPart(id))?.at ?? 0;
  }

  /** The latest stamp that this member is sure to have seen. */
  #knownTo(/** @type {string} */ id) {
    return Math.max(this.#seatedAt(id), this.#acked.get(id) ?? 0);
  }

  /** Those who can hear this leader now. */
  async #poll(/** @type {number} */ term) {
    const { clock } = this.#phone.given;
    const asked = this.#visits().filter(({ holds }) => holds);
    for (const { line } of asked) line.send({ poll: term });
    const closesAt = clock.now() + POLL_MS;
    while (clock.now() < closesAt && asked.some(({ vote }) => vote?.term !== term))
      await new Promise((go) => clock.after(50, () => go(null)));
    return this.votes(term);
  }
}
