// This phone as a guest at a table: it finds the leader, keeps a line to it, and stores the replica.

import { bytesOf } from "./bytes.js";
import { invitingText } from "./calling.js";
import { changed } from "./changes.js";
import { isName } from "./gate.js";
import { willTopicOf } from "./relays.js";
import { isPosition, LATEST_STAMP, LINK, sendResults } from "./replica.js";
import { isNextTerm, isTerm } from "./trust.js";

/**
 * @typedef {import("./post.js").Letter} Letter
 * @typedef {import("./surroundings.js").Ear} Ear
 */

const [PROBE_MS, DOUBT_MS] = [6000, 3000];
/** How long an ack may take before the leader counts as unheard: as a rule, and once its page is said to have gone. */
const PATIENCE_MS = { usual: 5000, doubting: 2000 };
const ASKING_MS = { first: 1000, longest: 4000 };
/** The others may go on without a leader after so long. */
export const SILENCE_MS = 20_000;
/** A page says nothing of a silence that is shorter than this, such as that of a planned move. */
const UNREMARKED_MS = 2500;

export class Follower {
  /** @type {"builds" | "crowded" | "replaced" | null} What the last leader to answer said instead of welcome. */
  refusal = null;
  /** @type {string | null} */
  leaderName = null;
  /** @type {import("./line.js").Line | null} */
  #line = null;
  #leader = "";
  /** @type {Map<number, { ear: Ear, snapshot?: unknown }>} */
  #sessions = new Map();
  #lastSession = 0;
  /** @type {any} The position as this line has built it up, without its record. */
  #position = null;
  #record = "";
  /** @type {{ letter: Letter, at: number } | null} By another leader, who is called as soon as this one goes. */
  #announced = null;
  #doubtsUntil = 0;
  #askAt = 0;
  #asked = 0;
  /** The one that the leader last named. */
  #term = 0;
  #saidCanLead = false;
  #isStopped = false;
  #stopHearingWill = () => {};
  /** Since when it has listened, and heard no leader. */
  #quietSince;
  #phone;

  constructor(/** @type {import("./phone.js").Phone} */ phone) {
    this.#phone = phone;
    this.#quietSince = this.#now;
    this.#ask();
  }

  /** Zero while a leader is answering. */
  get silentMs() {
    return this.#line ? 0 : this.#now - this.#quietSince;
  }

  get isLeaderQuiet() {
    return this.silentMs > UNREMARKED_MS;
  }

  isOpenForSessions() {
    return Boolean(this.#line);
  }

  /** @returns {import("./surroundings.js").Channel | null} */
  open(/** @type {Ear} */ ear) {
    const [line, session] = [this.#line, ++this.#lastSession];
    if (!line) return null;
    this.#sessions.set(session, { ear });
    return {
      pass: (text) => line.send({ session, text }),
      close: () => this.#sessions.delete(session) && line.send({ session }),
    };
  }

  /** Time in which this phone could not listen is no silence of the leader's. */
  listen() {
    this.#hangUp();
    this.#quietSince = this.#now;
  }

  joined() {
    if (this.#line) this.#line.probe();
    else this.#ask();
  }

  relaysChanged() {
    this.listen();
  }

  tick() {
    const { given } = this.#phone;
    const line = this.#line;
    if (!given.relays.isUp && !line) this.#quietSince = this.#now;
    if (!line) return this.#now >= this.#askAt ? this.#ask() : undefined;
    // Otherwise the silence may be this phone's own deafness.
    if (line.waitedMs > 1000) given.relays.expect();
    const patience = PATIENCE_MS[this.#now < this.#doubtsUntil ? "doubting" : "usual"];
    if (line.isClosed || line.waitedMs > patience)
      return this.#hangUp(Math.min(line.heardAt, this.#now - line.waitedMs));
    if (line.silentMs > PROBE_MS) line.probe();
    if (given.service.isReady === this.#saidCanLead) return;
    this.#saidCanLead = given.service.isReady;
    line.send({ canLead: this.#saidCanLead });
  }

  async read(/** @type {Letter} */ letter) {
    const { given, calls } = this.#phone;
    if (letter.kind === "welcome" && letter.version === given.version)
      return this.#heed(await calls.read(letter));
    if (letter.kind !== "announce") return;
    // It never leaves a leader that it can hear. But that one may have reloaded, or handed over.
    if (this.#line) return this.#noteOther(letter);
    if (letter.version === given.version) return calls.call(letter);
    // Only an answer to this page counts, since an old announcement can be played again.
    if (!letter.askers.includes(given.relays.page)) return;
    this.#refuse("builds");
    given.outdated();
  }

  stop() {
    this.#isStopped = true;
    this.#line?.send({ goodbye: "closed" });
    this.#hangUp(this.#now, true);
  }

  get #now() {
    return this.#phone.given.clock.now();
  }

  #ask() {
    const { post, given } = this.#phone;
    if (!given.relays.isUp || this.refusal === "replaced") return;
    this.#askAt = this.#now + Math.min(ASKING_MS.first * 1.5 ** this.#asked++, ASKING_MS.longest);
    post.write({ kind: "who", page: given.relays.page });
    if (this.#asked > 1) given.relays.expect();
  }

  #noteOther(/** @type {Letter} */ letter) {
    if (letter.box !== this.#leader) this.#announced = { letter, at: this.#now };
    if (!letter.askers?.length) this.#doubt();
  }

  #doubt() {
    this.#doubtsUntil = this.#now + DOUBT_MS;
    this.#line?.probe();
  }

  #refuse(/** @type {NonNullable<Follower["refusal"]>} */ why) {
    [this.refusal, this.#quietSince] = [why, this.#now];
    this.#phone.given.changed();
  }

  #hangUp(quietSince = this.#now, hasLastWords = false) {
    const line = this.#line;
    if (!line) return;
    if (hasLastWords) line.finish();
    else line.isClosed = true;
    [this.#line, this.#quietSince, this.#asked, this.#askAt] = [null, quietSince, 0, 0];
    this.#stopHearingWill();
    this.#sessions.clear();
    if (this.#isStopped) return;
    this.#phone.loseSessions();
    const announced = this.#announced;
    if (announced && this.#now < announced.at + DOUBT_MS)
      this.read(announced.letter).catch(() => {});
  }

  /** A phone that this one holds to have lost its seat may lead only if a member who has one follows it. */
  async #mayLead(/** @type {import("./calling.js").Answer} */ { box, chain, welcome }) {
    const { trust, replica } = this.#phone;
    if (trust.isTrusted(chain) || trust.idOf(box) === replica.kept.position?.leader) return true;
    return (
      welcome.term > replica.kept.term &&
      (await trust.votersIn(welcome.votes, welcome.term, box)).length > 0
    );
  }

  /** A newcomer doesn't know who has lost their seat, so it goes by the link. */
  async #isOfThisLink(/** @type {import("./calling.js").Answer} */ { box, name, welcome }) {
    const { chain, founderKey, secret } = this.#phone.replica.kept;
    if (chain || box === founderKey) return true;
    return this.#phone.given.crypto.isMac(secret, bytesOf(welcome.mac), invitingText(name));
  }

  async #heed(/** @type {import("./calling.js").Answer | null} */ answer) {
    if (!answer || !(await this.#mayLead(answer))) return;
    const isOfThisLink = await this.#isOfThisLink(answer);
    if (this.#line || this.#isStopped) return;
    const { post, replica, given } = this.#phone;
    const { admission, term, page } = answer.welcome;
    if (admission === "replaced" || admission === "crowded") return this.#refuse(admission);
    if (admission !== "welcome" || !isName(page) || !isOfThisLink) return;
    const line = post.openLine({
      ...answer,
      isLeaders: false,
      hear: (message) => this.#hear(line, message),
    });
    [this.#line, this.#leader, this.refusal, this.#position, this.#record] = [
      line,
      answer.box,
      null,
      null,
      "",
    ];
    this.#stopHearingWill = given.relays.subscribe({
      topics: [willTopicOf(page)],
      hear: () => this.#doubt(),
    });
    const { chain, parts, position } = replica.kept;
    this.#saidCanLead = given.service.isReady;
    line.send({
      canLead: this.#saidCanLead,
      intro: chain
        ? { parts, term: replica.kept.term, progress: position?.progress, digest: replica.digest() }
        : {},
    });
    this.#phone.connectSessions();
    await this.#vote(line, term);
  }

  /** @type {(line: import("./line.js").Line, term: number) => Promise<void>} */
  async #vote(line, term) {
    const { trust, replica } = this.#phone;
    if (!isNextTerm(term, replica.kept.term)) return;
    this.#term = term;
    if (term > replica.kept.term) replica.save({ term });
    if (replica.kept.chain)
      line.send({ vote: term, signature: await trust.vote(term, this.#leader) });
  }

  /** @type {(line: import("./line.js").Line, message: any) => Promise<void>} */
  async #hear(line, message) {
    if (line !== this.#line) return;
    const { replica, given } = this.#phone;
    if ("session" in message) return this.#pass(message);
    if (message.goodbye) this.#hangUp(this.#now, true);
    if (message.goodbye === "replaced") this.#refuse("replaced");
    if ("leaderName" in message) this.leaderName = message.leaderName && String(message.leaderName);
    if (message.wantsPosition) line.send({ position: replica.kept.position });
    if (message.record) this.#store(message);
    if (message.results) replica.takeResults(message.results);
    if (Array.isArray(message.wantsResults))
      sendResults(line, replica.resultsIn(message.wantsResults));
    if (message.isUnseated) replica.save({ chain: null });
    if (isTerm(message.poll)) await this.#vote(line, message.poll);
    if (isNextTerm(message.handover, replica.kept.term))
      await this.#takeOver(line, message.handover);
    if (
      message.chain &&
      (await this.#phone.trust.isSigned(message.chain, replica.kept.own.publicKey))
    ) {
      replica.save({ chain: message.chain });
      await this.#vote(line, this.#term);
    }
    given.changed();
  }

  #pass(/** @type {any} */ { session, reply, changes }) {
    const open = this.#sessions.get(session);
    if (!open) return;
    if (changes) open.snapshot = changed(open.snapshot, changes);
    if (reply || changes) return open.ear.hear(reply ?? open.snapshot);
    this.#sessions.delete(session);
    open.ear.lost();
  }

  #store(/** @type {any} */ { parts, position, record: [kept, added] }) {
    const { replica, trust } = this.#phone;
    this.#position = changed(this.#position, position);
    this.#record = this.#record.slice(0, kept) + added;
    const whole = { ...this.#position, record: this.#record, leader: trust.idOf(this.#leader) };
    replica.takeParts(replica.laterParts(parts, 2 * LATEST_STAMP));
    // This phone may have come by an older link than the table's.
    const secret = replica.valueOf(LINK);
    if (secret && secret !== replica.kept.secret) replica.save({ secret });
    if (!isPosition(whole)) return;
    this.leaderName = whole.leaderName;
    replica.save({ position: whole });
  }

  /** The line is ordered, so the replica that came before this is the table as it was left. @type {(line: import("./line.js").Line, term: number) => Promise<void>} */
  async #takeOver(line, term) {
    if (!this.#position || !this.#phone.given.service.isReady) return;
    await this.#phone.takeOver(term, { isFork: false, without: null }, () =>
      line.send({ hasTakenOver: true }),
    );
  }
}
