// One phone's part in one shared table. It is the table's leader or one of its followers, and changes
// from one to the other. A page opens sessions here, and never needs to know where they run.

import { Calls } from "./calling.js";
import { Follower, SILENCE_MS } from "./follower.js";
import { Leader } from "./leader.js";
import { Post, topicOf } from "./post.js";
import { Replica } from "./replica.js";
import { FOUNDER, Trust } from "./trust.js";

/**
 * @typedef {import("./surroundings.js").Ear} Ear
 * @typedef {import("./surroundings.js").Surroundings} Surroundings
 * @typedef {"relays" | "leader" | "builds" | "crowded" | "replaced" | "unreadable"} Trouble
 */

export class Phone {
  /** @type {Leader | Follower} */
  #role;
  /** @type {Map<Ear, import("./surroundings.js").Channel | null>} Null while it waits for the table. */
  #sessions = new Map();
  #isTakingOver = false;
  #isUnreadable = false;
  #isClosed = false;
  #shown = "";

  /** @type {(given: Surroundings, kept: import("./surroundings.js").Kept, results: import("./surroundings.js").Result[]) => Promise<Phone>} */
  static async open(given, kept, results) {
    const { crypto } = given;
    const replica = new Replica(given, kept, results);
    const trust = new Trust(crypto, replica);
    if (kept.role === "leader" && !kept.chain && trust.idOf(kept.own.publicKey) === FOUNDER)
      await replica.save({ chain: await trust.certify(kept.founderKey, kept.signer.publicKey, 0) });
    const topic = await topicOf(crypto, kept.founderKey);
    const key = await crypto.keyFor(await crypto.sharedBy(kept.founderKey), "letters");
    return new Phone(given, replica, trust, { topic, key });
  }

  /**
   * @param {Surroundings} given
   * @param {Replica} replica
   * @param {Trust} trust
   * @param {{ topic: string, key: CryptoKey }} address
   */
  constructor(given, replica, trust, address) {
    this.given = given;
    this.replica = replica;
    this.trust = trust;
    this.id = trust.idOf(replica.kept.own.publicKey);
    this.calls = new Calls(this);
    /** @type {(event: "joined" | "relaysChanged" | "listen" | "tick") => () => void} */
    const tell = (event) => () => {
      if (this.#isClosed) return;
      this.#role[event]();
      this.#noteChange();
    };
    this.post = new Post(given, address, {
      letter: (letter) => this.#role.read(letter),
      joined: tell("joined"),
      changed: tell("relaysChanged"),
      woke: tell("listen"),
      tick: tell("tick"),
    });
    this.post.setLeading(replica.kept.role === "leader");
    this.#role = replica.kept.role === "leader" ? new Leader(this) : new Follower(this);
    this.#role.listen();
  }

  get isLeader() {
    return this.#role instanceof Leader;
  }

  get hasGuests() {
    return this.#role instanceof Leader && this.#role.hasGuests;
  }

  /** Whether this phone's own page is at the table. */
  get isInUse() {
    return this.#sessions.size > 0;
  }

  get isMember() {
    const { chain, position } = this.replica.kept;
    return Boolean(chain && position);
  }

  /** Of the player whose phone runs the table, or was the last to. */
  get leaderName() {
    const heard = this.#role instanceof Follower ? this.#role.leaderName : null;
    return heard ?? this.replica.kept.position?.leaderName ?? null;
  }

  /** @returns {Trouble | null} */
  get trouble() {
    const role = this.#role;
    if (this.#isUnreadable) return "unreadable";
    if (this.given.relays.isDown) return "relays";
    return role instanceof Leader ? null : (role.refusal ?? (role.isLeaderQuiet ? "leader" : null));
  }

  /** Whether to offer going on without the leader. */
  get canGoOn() {
    const role = this.#role;
    const isSilent =
      role instanceof Follower && role.silentMs >= SILENCE_MS && this.given.relays.isUp;
    return isSilent && this.isMember && !this.given.service.isBroken;
  }

  /** Run the table here, from its last finished round. */
  async goOn() {
    // Fetching the service takes a while, in which the leader may come back.
    if (!this.canGoOn || !(await this.given.service.prepare()) || !this.canGoOn) return;
    const { term, position } = this.replica.kept;
    await this.takeOver(term + 1, { isFork: true, without: position?.leader ?? null });
  }

  async replaceLink() {
    if (this.#role instanceof Leader) await this.#role.replaceLink();
  }

  /** A session of the table service. It opens as soon as the table can be reached. @returns {import("../core/connection.js").Line} */
  open(/** @type {Ear} */ ear) {
    this.#sessions.set(ear, null);
    Promise.resolve().then(() => this.connectSessions());
    return {
      send: (message) => this.#sessions.get(ear)?.pass(JSON.stringify(message)),
      close: () => {
        this.#sessions.get(ear)?.close();
        this.#sessions.delete(ear);
      },
    };
  }

  close() {
    this.#isClosed = true;
    this.loseSessions();
    this.#role.stop("closed");
    return this.post.close();
  }

  // The rest is for the two roles.

  connectSessions() {
    for (const [ear, known] of this.#sessions) {
      if (known || this.#isClosed || this.#isTakingOver || !this.#role.isOpenForSessions())
        continue;
      const channel = this.#role.open({ ...ear, opened() {} }, this.id);
      this.#sessions.set(ear, channel);
      if (channel) ear.opened();
    }
    this.#noteChange();
  }

  loseSessions() {
    for (const [ear, channel] of [...this.#sessions]) {
      if (!channel) continue;
      this.#sessions.delete(ear);
      channel.close();
      ear.lost();
    }
  }

  noteUnreadable() {
    this.#isUnreadable = true;
    this.#noteChange();
  }

  /**
   * It leads only once the table is loaded and its new role is on the disk.
   * @param {number} term
   * @param {{ isFork: boolean, without: string | null }} manner
   */
  async takeOver(term, manner, accept = () => {}) {
    const follower = this.#role;
    if (this.#isTakingOver || !(follower instanceof Follower)) return;
    this.#isTakingOver = true;
    const leader = new Leader(this);
    const isLoaded = await leader.keeper.load(manner);
    if (isLoaded && !this.#isClosed)
      await this.replica.save({ role: "leader", term, mayHaveForked: false });
    this.#isTakingOver = false;
    if (!isLoaded || this.#isClosed) return leader.stop("closed");
    accept();
    this.loseSessions();
    follower.stop();
    this.#role = leader;
    this.post.setLeading(true);
    leader.joined();
    this.connectSessions();
  }

  async stepDown() {
    const leader = this.#role;
    if (!(leader instanceof Leader)) return;
    this.loseSessions();
    leader.stop("moved");
    this.post.setLeading(false);
    this.#role = new Follower(this);
    await this.replica.save({ role: "guest" });
    this.#noteChange();
  }

  #noteChange() {
    const shown = JSON.stringify([this.isLeader, this.trouble, this.canGoOn, this.leaderName]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.given.changed();
  }
}
