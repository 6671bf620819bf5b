// At the leader: keeps the replica in step with the table service, and the members' in step with that.

import { changesBetween } from "./changes.js";
import { isOfTheTable, isPosition, LINK, sendResults, valuesOf } from "./replica.js";
import { memberPart } from "./trust.js";

/**
 * @typedef {import("./surroundings.js").Position} Position
 * @typedef {import("./surroundings.js").Report} Report
 * @typedef {import("./visit.js").Visit} Visit
 */

/** Once a game has been on for this long with another member there, no position replaces it. */
const SETTLING_MS = 5000;

export class Keeper {
  /** @type {Report | null} Null until the table service has first been needed. */
  report = null;
  /** @type {import("./surroundings.js").Runner | null} */
  runner = null;
  /** @type {Promise<unknown>} One change of the table after another. */
  #turn = Promise.resolve();
  #isCommanding = false;
  #isStopped = false;
  /** @type {Position | null} Where the game stood when this phone began to lead, or woke. */
  #base;
  #playedMs = 0;
  #tickedAt;
  #phone;
  #leader;

  /**
   * @param {import("./phone.js").Phone} phone
   * @param {{ visits: () => Visit[], reloaded: () => void, reported: () => void }} leader
   */
  constructor(phone, leader) {
    this.#phone = phone;
    this.#leader = leader;
    this.#base = this.#replica.kept.position;
    this.#tickedAt = phone.given.clock.now();
  }

  isSeated(/** @type {string} */ id) {
    return Boolean(this.report?.seated.includes(id));
  }

  /** Have the service open the table that is stored here. Whether it could. */
  async start() {
    await this.#inTurn(async () => {
      if (this.report || !(await this.#command({ type: "report" }))) return;
      if (this.#replica.kept.mayHaveForked) await this.#fork();
    });
    return Boolean(this.report);
  }

  /** Have it run the table from the replica instead. @param {{ isFork: boolean, without: string | null }} manner */
  load(manner) {
    return this.#inTurn(() => this.#load(this.#replica.kept.position, manner));
  }

  /** The table as it stands once every move that was under way has been made. */
  settle() {
    return this.#inTurn(() => this.#command({ type: "report" }));
  }

  /** Another phone may be playing on from here, so the next game gets a number of its own. */
  fork() {
    return this.#inTurn(() => this.#fork());
  }

  /** Others may have played on meanwhile. */
  noteSleep() {
    [this.#base, this.#playedMs, this.#tickedAt] = [
      this.#replica.kept.position,
      0,
      this.#phone.given.clock.now(),
    ];
  }

  tick() {
    const now = this.#phone.given.clock.now();
    if (this.report?.isPlaying && this.#leader.visits().some(({ holds }) => holds))
      this.#playedMs += now - this.#tickedAt;
    this.#tickedAt = now;
  }

  stop() {
    this.#isStopped = true;
    this.runner?.stop();
  }

  /** A guest says what it holds. A member may know more than its leader does. @type {(visit: Visit, intro: any) => Promise<void>} */
  async introduce(visit, { parts, progress, digest }) {
    const isWorthHearing = this.#isMember(visit) && this.#isWanted(progress);
    const position = isWorthHearing && (await visit.askForPosition());
    await this.#inTurn(async () => {
      if (isPosition(position) && this.#isWanted(position.progress)) {
        await this.#load(position, { isFork: true, without: null });
        this.#leader.reloaded();
      }
      if (this.#isMember(visit)) await this.#merge(parts, visit);
      visit.isIntroduced = true;
      this.#digests.set(visit, digest);
      await this.#share();
    });
  }

  /** @type {(visit: Visit, results: unknown) => void} */
  takeResults(visit, results) {
    if (visit.holds) this.#shareResults(this.#replica.takeResults(results));
  }

  async replaceLink(/** @type {string} */ secret) {
    await this.#replica.setParts({ [LINK]: secret });
    await this.#inTurn(() => this.#share());
  }

  /** @type {WeakMap<Visit, unknown>} What each guest said of its results. */
  #digests = new WeakMap();

  get #replica() {
    return this.#phone.replica;
  }

  /** @type {<T>(work: () => Promise<T>) => Promise<T | undefined>} */
  #inTurn(work) {
    const done = this.#turn.then(() => (this.#isStopped ? undefined : work()));
    this.#turn = done.catch(() => {});
    return done;
  }

  /** A phone that was seated while this one was away has a chain to show for it. */
  #isMember(/** @type {Visit} */ { caller: { id, chain } }) {
    return this.isSeated(id) || Boolean(chain && this.#phone.trust.isTrusted(chain));
  }

  /** Whether it has play that this phone missed, and nothing that counts has been played here since. */
  #isWanted(/** @type {unknown} */ progress) {
    const { position } = this.#replica.kept;
    const isUntouched = this.#playedMs < SETTLING_MS && position?.game === this.#base?.game;
    return isUntouched && Number(progress) > (position?.progress ?? Infinity);
  }

  /** @type {(position: Position | null, manner: { isFork: boolean, without: string | null }) => Promise<boolean>} */
  async #load(position, manner) {
    if (!position) return false;
    const { state, record } = position;
    const parts = valuesOf(this.#replica.kept.parts);
    const isLoaded = await this.#command(
      { type: "load", state, record, parts, ...manner },
      position,
    );
    if (isLoaded) this.#base = position;
    return isLoaded;
  }

  async #fork() {
    if (await this.#command({ type: "fork" })) await this.#replica.save({ mayHaveForked: false });
  }

  /** @type {(parts: unknown, from: Visit) => Promise<void>} */
  async #merge(parts, from) {
    const later = this.#replica.laterParts(parts);
    const here = [
      this.#phone.id,
      ...this.#leader
        .visits()
        .filter((visit) => visit !== from)
        .map(({ caller }) => caller.id),
    ];
    const refused = Object.keys(later).filter((name) =>
      this.#takesFrom(here, name, later[name].value),
    );
    // What is refused stays as it is, under a later stamp, so that the member comes round to it.
    for (const name of refused)
      later[name] = { stamp: later[name].stamp + 1, value: this.#replica.valueOf(name) };
    const values = valuesOf(later);
    if (!Object.keys(later).length) return;
    this.#isCommanding = true;
    await this.#replica.takeParts(later);
    await this.#command(
      Object.keys(values).length ? { type: "merge", parts: values } : { type: "report" },
    );
  }

  /**
   * A member's word doesn't move the seat or change the key of someone who is here, which would show
   * it their cards or give it their vote. Nor does it unseat the leader.
   * @type {(here: string[], name: string, value: any) => boolean}
   */
  #takesFrom(here, name, value) {
    const known = this.#replica.valueOf(name);
    const owner = here.find((id) => name === memberPart(id) || known?.browser === id);
    if (!owner || !known) return false;
    if (value === null) return owner === this.#phone.id;
    return value.browser !== known.browser || value.sign !== known.sign;
  }

  /** What the service reports meanwhile is from before the command, and would undo it. */
  async #command(
    /** @type {import("./surroundings.js").Command} */ command,
    /** @type {Position | undefined} */ from = undefined,
  ) {
    this.runner ??= this.#phone.given.service.run(this.#phone.id, (report, result) => {
      if (result) this.#shareResults(this.#replica.takeResults([result]));
      if (!this.#isCommanding && !this.#isStopped) this.#note(report);
    });
    this.#isCommanding = true;
    const report = await this.runner.ask(command);
    this.#isCommanding = false;
    if (!report || this.#isStopped) return false;
    this.#note(report, from);
    return true;
  }

  #note(/** @type {Report} */ report, before = this.#replica.kept.position) {
    const replica = this.#replica;
    const { parts, seated, successors, ...standing } = report;
    this.report = report;
    const isGone = (/** @type {string} */ name) =>
      isOfTheTable(name)
        ? !(name in parts)
        : name !== LINK && !seated.some((id) => name === memberPart(id));
    const gone = Object.keys(replica.kept.parts)
      .filter(isGone)
      .map((name) => [name, null]);
    replica.setParts({
      [LINK]: replica.valueOf(LINK) ?? replica.kept.secret,
      ...parts,
      ...Object.fromEntries(gone),
    });
    const hasMovedOn = report.game !== before?.game || report.rounds !== before.rounds;
    const progress = (before?.progress ?? 0) + Number(hasMovedOn);
    const position = { ...standing, leader: this.#phone.id, progress };
    if (JSON.stringify(position) !== JSON.stringify(replica.kept.position))
      replica.save({ position });
    // At once, so that a member has the round before it is shown the hands.
    for (const visit of this.#leader.visits()) if (visit.holds) this.#shareWith(visit);
    this.#inTurn(() => this.#share());
    this.#leader.reported();
  }

  async #share() {
    const { own, signer, chain } = this.#replica.kept;
    const self = { id: this.#phone.id, box: own.publicKey, sign: signer.publicKey, chain };
    if (this.isSeated(self.id) && !this.#isCertified(self))
      await this.#replica.save({ chain: await this.#certify(self) });
    for (const visit of this.#leader.visits().filter(({ isIntroduced }) => isIntroduced)) {
      const { caller, line } = visit;
      if (this.isSeated(caller.id) && !this.#isCertified(caller)) {
        caller.chain = await this.#certify(caller);
        line.send({ chain: caller.chain });
      }
    }
    for (const visit of this.#leader.visits()) if (visit.isIntroduced) this.#shareWith(visit);
  }

  /** @typedef {Pick<import("./gate.js").Caller, "id" | "box" | "sign" | "chain">} Member */

  #isCertified(/** @type {Member} */ { id, sign, chain }) {
    const known = this.#replica.valueOf(memberPart(id));
    return known?.sign === sign && chain?.at(-1)?.sign === sign;
  }

  async #certify(/** @type {Member} */ { id, box, sign }) {
    const at = this.#replica.nextStamp();
    const chain = await this.#phone.trust.certify(box, sign, at);
    await this.#replica.setParts({ [memberPart(id)]: { sign, at } });
    return chain;
  }

  /** Only what is new to it, and only if it has a seat. */
  #shareWith(/** @type {Visit} */ visit) {
    const { line, holds, caller } = visit;
    const { parts, position: whole } = this.#replica.kept;
    if (!whole) return;
    if (!this.isSeated(caller.id)) {
      if (caller.chain || holds) line.send({ isUnseated: true });
      [caller.chain, visit.holds, visit.vote] = [null, null, null];
      return;
    }
    const { record } = whole;
    if (holds?.parts === parts && holds.whole === whole) return;
    const kept = holds && record.startsWith(holds.whole.record) ? holds.whole.record.length : 0;
    line.send({
      parts: Object.fromEntries(
        Object.entries(parts).filter(([name, part]) => holds?.parts[name] !== part),
      ),
      position:
        changesBetween(holds ? { ...holds.whole, record: "" } : undefined, {
          ...whole,
          record: "",
        }) ?? {},
      record: [kept, record.slice(kept)],
    });
    visit.holds = { parts, whole };
    if (holds) return;
    const buckets = this.#replica.bucketsUnlike(this.#digests.get(visit));
    sendResults(line, this.#replica.resultsIn(buckets));
    if (buckets.length) line.send({ wantsResults: buckets });
  }

  #shareResults(/** @type {import("./surroundings.js").Result[]} */ results) {
    for (const { holds, line } of this.#leader.visits()) if (holds) sendResults(line, results);
    if (results.length) this.#phone.given.changed();
  }
}
