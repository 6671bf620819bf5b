// This phone as a table's leader: it lets guests in, carries their sessions, and hands the table on.

import { hexOf } from "./bytes.js";
import { invitingText } from "./calling.js";
import { Gate, isName } from "./gate.js";
import { Keeper } from "./keeper.js";
import { Rivals } from "./rivals.js";
import { TokenBucket } from "./token-bucket.js";
import { isTerm, memberPart } from "./trust.js";
import { Visit } from "./visit.js";

/** @typedef {import("./post.js").Letter} Letter */

const [BEAT_MS, ANNOUNCE_MS] = [4000, 700];
/** How long a leader that has slept listens for another: once a relay is up, and in all. */
const LISTENING_MS = { connected: 1500, longest: 4000 };
/** The pages are first shown how the round ended. */
const [BEFORE_MOVING_MS, HANDOVER_MS] = [300, 4000];
const [LINES_A_GUEST, LINES_WITH_NO_SEAT] = [4, 40];

export class Leader {
  /** @type {Visit[]} */
  #all = [];
  /** @type {number | null} While it listens, it opens no session, so nothing is dealt or played. */
  #listensUntil = null;
  /** @type {{ visit: Visit, until: number } | null} */
  #handover = null;
  /** @type {number | null} Since when the table should have moved. */
  #dueToMoveAt = null;
  /** @type {Set<string>} The pages that have asked who leads, and await the announcement. */
  #askers = new Set();
  #isAnnouncementDue = false;
  #announcedAt = -Infinity;
  #beatAt = 0;
  #isStopped = false;
  #isStarting = false;
  #gate;
  #rivals;
  #watchersMaySend;
  #phone;

  constructor(/** @type {import("./phone.js").Phone} */ phone) {
    this.#phone = phone;
    this.#gate = new Gate(phone);
    this.#rivals = new Rivals(phone, () => this.visits);
    this.#watchersMaySend = new TokenBucket(phone.given.clock, 200, 20);
    this.keeper = new Keeper(phone, {
      visits: () => this.visits,
      reloaded: () => this.#closeSessions(),
      reported: () => this.#noteReport(),
    });
  }

  /** Those that are open, and are no hello played again. */
  get visits() {
    return this.#all.filter(({ isProven, line }) => isProven && line.isOpen);
  }

  get hasGuests() {
    return this.visits.some(({ isAtTable }) => isAtTable);
  }

  get isMoving() {
    return Boolean(this.#handover);
  }

  /** Whether sessions can be opened. It starts the table service, if that is all that is missing. */
  isOpenForSessions() {
    if (!this.keeper.report && !this.#isStarting) this.#startService();
    return Boolean(this.keeper.report) && this.#listensUntil === null && !this.#handover;
  }

  /** @type {(ear: import("./surroundings.js").Ear, id: string) => import("./surroundings.js").Channel | null} */
  open(ear, id) {
    return (this.isOpenForSessions() && this.keeper.runner?.open(ear, id)) || null;
  }

  /** After a sleep, or on being opened, another phone may be running the table. */
  listen() {
    for (const visit of this.#all) visit.drop();
    this.#closeSessions();
    this.keeper.noteSleep();
    this.keeper.runner?.interrupt();
    const { replica, id, given } = this.#phone;
    const hasOthers = Object.entries(replica.kept.parts).some(
      ([name, { value }]) => value && name.startsWith("member ") && name !== memberPart(id),
    );
    if (hasOthers)
      this.#listensUntil =
        this.#now + (given.relays.isUp ? LISTENING_MS.connected : LISTENING_MS.longest);
  }

  /** A relay has begun to carry its packets. */
  joined() {
    if (this.#listensUntil !== null)
      this.#listensUntil = Math.min(this.#listensUntil, this.#now + LISTENING_MS.connected);
    this.#announce();
  }

  /** The table holds nothing against a guest who could not reach it. */
  relaysChanged() {
    if (this.#phone.given.relays.isDown) for (const visit of this.#all) visit.drop();
    this.keeper.runner?.interrupt();
  }

  tick() {
    const now = this.#now;
    for (const visit of this.#all) visit.tick();
    this.#all = this.#all.filter(({ line }) => line.isOpen);
    this.keeper.tick();
    this.#rivals.tick();
    if (this.#listensUntil !== null && now > this.#listensUntil) this.#stopListening();
    if (this.#isAnnouncementDue) this.#announce();
    if (this.#handover && now > this.#handover.until) this.#carryOn();
    else if (this.#dueToMoveAt !== null && now >= this.#dueToMoveAt && !this.#handover)
      this.#handOver();
    // A table that nobody is at keeps silent, since a phone may have many.
    if (now < this.#beatAt + BEAT_MS || !(this.#all.length || this.#phone.isInUse)) return;
    this.#beatAt = now;
    this.#phone.post.write({ kind: "who", page: this.#phone.given.relays.page });
    this.#phone.post.beat();
    if (this.#phone.given.relays.isDown) this.keeper.runner?.interrupt();
  }

  async read(/** @type {Letter} */ letter) {
    const { given, calls } = this.#phone;
    if (letter.version !== given.version) given.outdated();
    if (letter.kind === "who") {
      if (isName(letter.page) && this.#askers.size < LINES_WITH_NO_SEAT)
        this.#askers.add(letter.page);
      return this.#announce();
    }
    if (letter.version !== given.version) return;
    if (letter.kind === "hello") await this.#answer(letter);
    else if (letter.kind === "announce") await calls.call(letter, true);
    else if (letter.kind === "welcome") await this.#meetRival(await calls.read(letter));
  }

  async replaceLink() {
    await this.keeper.start();
    await this.keeper.replaceLink(hexOf(this.#phone.given.crypto.random(16)));
    this.#shutOutOldLinks();
  }

  /** @param {"moved" | "closed"} why */
  stop(why) {
    this.#isStopped = true;
    for (const visit of this.#all) visit.dismiss(why);
    this.keeper.stop();
  }

  get #now() {
    return this.#phone.given.clock.now();
  }

  async #startService() {
    this.#isStarting = true;
    const hasStarted = await this.keeper.start();
    this.#isStarting = false;
    if (!hasStarted && !this.#isStopped) this.#phone.noteUnreadable();
  }

  #stopListening() {
    this.#listensUntil = null;
    this.#phone.connectSessions();
  }

  #closeSessions() {
    for (const visit of this.#all) visit.closeSessions();
    this.#phone.loseSessions();
  }

  #announce() {
    const { post, replica } = this.#phone;
    this.#isAnnouncementDue = this.#now < this.#announcedAt + ANNOUNCE_MS;
    if (this.#isAnnouncementDue) return;
    this.#announcedAt = this.#now;
    post.write({
      kind: "announce",
      box: replica.kept.own.publicKey,
      chain: replica.kept.chain,
      askers: [...this.#askers],
    });
    this.#askers.clear();
  }

  async #answer(/** @type {Letter} */ letter) {
    const { post, replica, trust, given } = this.#phone;
    const caller = await this.#gate.read(letter);
    if (!caller || !(caller.isRival || (await this.keeper.start())) || this.#isStopped) return;
    const repute = trust.reputeOf(caller.chain);
    const admission = caller.isRival ? "rival" : this.#admission(caller, repute !== "disputed");
    /** @type {import("./calling.js").Welcome} */
    const welcome = {
      admission,
      term: replica.kept.term,
      page: given.relays.page,
      votes: this.#rivals.votes(),
      repute,
      mac: hexOf(await given.crypto.macFor(replica.kept.secret, invitingText(caller.name))),
    };
    const sealed = await caller.pair.seal(`welcome ${caller.name}`, welcome);
    const keys = await caller.pair.keysOfLine(caller.name, sealed.nonce);
    if (this.#isStopped) return;
    if (admission === "welcome") this.#admit(caller, keys);
    // The rival may never have heard this leader, and it may be the one that has to act.
    if (admission === "rival" && caller.chain)
      this.#phone.calls.call({ kind: "announce", box: caller.box, chain: caller.chain }, true);
    post.write({ kind: "welcome", name: caller.name, ...sealed });
  }

  /** @type {(caller: import("./gate.js").Caller, isTrusted: boolean) => import("./calling.js").Admission} */
  #admission({ id, secret }, isTrusted) {
    if (this.keeper.isSeated(id)) return "welcome";
    if (secret !== this.#phone.replica.kept.secret && !isTrusted) return "replaced";
    const watchers = this.#all.filter(({ caller }) => !this.keeper.isSeated(caller.id));
    return watchers.length < LINES_WITH_NO_SEAT ? "welcome" : "crowded";
  }

  /** @type {(caller: import("./gate.js").Caller, keys: CryptoKey[]) => void} */
  #admit(caller, keys) {
    const unproven = this.#all.filter(
      (visit) => visit.caller.id === caller.id && !visit.isProven && visit.line.isOpen,
    );
    unproven.at(-LINES_A_GUEST)?.drop();
    this.#all.push(
      new Visit(caller, keys, this.#phone, {
        // With an old link, only a seat gives the right to a session.
        open: (ear, id) => (this.#mayStay(caller) ? this.open(ear, id) : null),
        hear: (visit, message) => this.#hear(visit, message),
        maySend: () => this.keeper.isSeated(caller.id) || this.#watchersMaySend.spend(),
        changed: () => this.#phone.given.changed(),
      }),
    );
  }

  /** @type {(visit: Visit, message: any) => Promise<void>} */
  async #hear(visit, message) {
    const { trust, replica } = this.#phone;
    const { id } = visit.caller;
    if ("canLead" in message) visit.canLead = message.canLead === true;
    if (message.results) this.keeper.takeResults(visit, message.results);
    if (message.hasTakenOver && this.#handover?.visit === visit) await this.#phone.stepDown();
    if (
      isTerm(message.vote) &&
      (await trust.isVote(
        { id, signature: message.signature },
        message.vote,
        replica.kept.own.publicKey,
      ))
    )
      visit.vote = { term: message.vote, signature: message.signature };
    if (!message.intro || visit.isIntroduced) return;
    // A browser has one line. An earlier one is from before a reload, or a loss that only it noticed.
    for (const other of this.visits) if (other !== visit && other.caller.id === id) other.drop();
    visit.line.send({ leaderName: this.keeper.report?.leaderName ?? null });
    await this.keeper.introduce(visit, message.intro);
    this.#shutOutOldLinks();
    if (visit.holds) this.#rivals.passTerm(message.intro.term);
    // A member that has come here heard no other leader first.
    if (visit.holds && this.#listensUntil !== null) this.#stopListening();
  }

  #mayStay(/** @type {import("./gate.js").Caller} */ caller) {
    const { secret } = this.#phone.replica.kept;
    // Whoever has a seat is sent each new link.
    if (this.keeper.isSeated(caller.id)) caller.secret = secret;
    return caller.secret === secret;
  }

  /** One that has yet to say what it holds may be a member who knows of a newer link. */
  #shutOutOldLinks() {
    for (const visit of this.visits.filter(({ caller }) => !this.#mayStay(caller)))
      if (visit.isIntroduced) visit.dismiss("replaced");
      else visit.closeSessions();
  }

  #noteReport() {
    const { report } = this.keeper;
    this.#dueToMoveAt = report?.successors.length
      ? (this.#dueToMoveAt ?? this.#now + BEFORE_MOVING_MS)
      : null;
    this.#shutOutOldLinks();
    this.#phone.connectSessions();
  }

  async #meetRival(/** @type {import("./calling.js").Answer | null} */ answer) {
    if (answer?.welcome.admission !== "rival" || this.#handover) return;
    const outcome = await this.#rivals.compare(answer);
    if (this.#isStopped) return;
    if (outcome === "yield") await this.#phone.stepDown();
    else if (outcome === "outvoted") this.#announce();
  }

  /** A phone that is still playing, is answering, and has all that it needs to run the table. */
  #successor() {
    const able = this.visits.filter(
      ({ canLead, holds, isAtTable, line }) =>
        canLead && holds && isAtTable && line.waitedMs < 1000,
    );
    return this.keeper.report?.successors.flatMap(
      (id) => able.find(({ caller }) => caller.id === id) ?? [],
    )[0];
  }

  async #handOver() {
    const visit = this.#listensUntil === null && this.#successor();
    if (!visit) return;
    const { replica } = this.#phone;
    const handover = { visit, until: this.#now + HANDOVER_MS };
    this.#handover = handover;
    this.#closeSessions();
    await Promise.all([this.keeper.settle(), replica.save({ mayHaveForked: true })]);
    if (this.#handover !== handover) return;
    // The next round may have been dealt just before the sessions closed.
    if (!this.keeper.report?.successors.includes(visit.caller.id)) return this.#carryOn();
    visit.line.send({ handover: replica.kept.term + 1 });
  }

  /** The other phone didn't answer, though it may have begun. It isn't asked again. */
  async #carryOn() {
    if (!this.#handover) return;
    this.#handover.visit.canLead = false;
    this.#handover.until = Infinity;
    await this.keeper.fork();
    this.#handover = null;
    this.#phone.connectSessions();
  }
}
