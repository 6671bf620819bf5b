// Two phones may come to run one table, since a family has no quorum. When they meet, the one that
// fewer members follow gives way.
//
// A follower's vote is signed for one term, so it can't be used again. The leader with the lower term
// asks its followers to vote for a higher one. If that makes it the stronger it takes that term, and
// the other must then do the same sum. Otherwise it gives way. Only the lower ever gives way, so both can't.

import { memberPart } from "./trust.js";

/** @typedef {import("./visit.js").Visit} Visit */

const POLL_MS = 1200;
/** Someone who has lost their seat must not be able to use up the terms. */
const LONGEST_LEAP = 1000;

/** A leader who is said to have no seat has no vote, but wins a tie if any member follows. @type {(followers: number, isDisputed: boolean) => number} */
const strength = (followers, isDisputed) =>
  isDisputed ? followers && followers + 0.5 : followers + 1;

export class Rivals {
  #isComparing = false;
  /** @type {Map<string, number>} When each rival was last outvoted, by id. */
  #outvotedAt = new Map();
  /** @type {Map<string, number>} The latest stamp that each member has been sent, by id. */
  knows = new Map();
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

  /** @returns {Promise<"give way" | "outvoted" | null>} Null if it is for the rival to act. */
  async compare(/** @type {import("./calling.js").Answer} */ answer) {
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

  async #contest(/** @type {import("./calling.js").Answer} */ { box, chain, welcome }) {
    const { trust, replica, given } = this.#phone;
    const isTrusted = trust.isTrusted(chain);
    if (!isTrusted && welcome.term > replica.kept.term + LONGEST_LEAP) return null;
    const theirs = strength(await trust.countVotes(welcome.votes, welcome.term, box), !isTrusted);
    const [id, term] = [trust.idOf(box), welcome.term + 1];
    let followers = await this.#poll(term);
    // It was outvoted a moment ago, and has come back. So it can't count some of these votes, being
    // from members who were seated without its knowing, and the same may be true the other way.
    const isStalemate = given.clock.now() < (this.#outvotedAt.get(id) ?? -Infinity) + 10 * POLL_MS;
    const knows = Math.max(chain[chain.length - 1].at, this.knows.get(id) ?? 0);
    if (isStalemate)
      followers = followers.filter((vote) => replica.valueOf(memberPart(vote.id))?.at <= knows);
    const ours = strength(followers.length, welcome.isDisputed === true);
    if (theirs > 0 && (theirs >= ours || (isStalemate && theirs > 1))) return "give way";
    this.#outvotedAt.set(id, given.clock.now());
    await replica.save({ term });
    return "outvoted";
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
