// A simulated phone: its disk, its page with a player at it, and the real protocol between them.

import { toyCrypto } from "./toy-crypto.js";
import { ToyTable } from "./toy-table.js";

const [DISK_MS, PYTHON_MS] = [10, 2500];

export class Device {
  /** Null while the page is closed. */
  phone = null;
  isAsleep = false;
  /** What its page was last shown, while its session is open. */
  shown = null;
  wantsSeat = true;
  savesData = false;
  canRunPython = true;
  publishes = 0;
  /** How long each tap took to be answered. */
  waits = [];
  /** It rises whenever the page closes, which ends all that page's timers. */
  #life = 0;
  #overdue = [];

  constructor(evening, name) {
    Object.assign(this, { evening, name });
    const { time, dice } = evening;
    const skew = dice.between(-600_000, 600_000);
    this.crypto = toyCrypto(dice, (text) => evening.checkCards(this, text));
    this.clock = {
      now: () => time.now,
      wall: () => 1.8e12 + time.now + skew,
      after: (ms, ring) => {
        const life = this.#life;
        const ringIfAlive = () => life === this.#life && ring();
        time.after(ms, () => (this.isAsleep ? this.#overdue.push(ringIfAlive) : ringIfAlive()));
      },
    };
  }

  /** A browser that has only the link. The founder's makes it. */
  async setUp(link) {
    const [own, signer] = [await this.crypto.newIdentity(), await this.crypto.newSigner()];
    const { founderKey = own.publicKey, secret = "5e".repeat(16) } = link ?? {};
    const role = link ? "guest" : "leader";
    const kept = {
      role,
      founderKey,
      secret,
      own,
      signer,
      term: 0,
      chain: null,
      parts: {},
      position: null,
    };
    this.id = this.evening.protocol.idOf(own.publicKey, founderKey);
    this.disk = { kept, results: new Map(), table: null };
  }

  get isLeader() {
    return Boolean(this.phone?.isLeader);
  }

  async open() {
    if (this.phone) return this.wake();
    const { protocol, brokers, dice } = this.evening;
    const page = Buffer.from(dice.bytes(8)).toString("hex");
    const connect = (place, options) => brokers[place].connect(this, options);
    const relays = new protocol.Relays({
      page,
      count: brokers.length,
      connect,
      clock: this.clock,
      isHidden: () => false,
    });
    const publish = relays.publish.bind(relays);
    relays.publish = (topic, packet) => {
      this.publishes++;
      publish(topic, packet);
    };
    this.service = this.#newService();
    const given = {
      version: "1",
      clock: this.clock,
      crypto: this.crypto,
      relays,
      service: this.service,
      storage: {
        save: (changes) => this.#write(structuredClone(changes), (copy) => this.#save(copy)),
        saveResults: (results) =>
          this.#write(results, () => results.map((each) => this.disk.results.set(each.game, each))),
      },
      changed: () => this.phone?.isMember && !this.savesData && this.service.prepare(),
      outdated() {},
    };
    const opening = protocol.Phone.open(given, structuredClone(this.disk.kept), [
      ...this.disk.results.values(),
    ]);
    opening.then((phone) => {
      this.phone = phone;
      this.#sit();
    });
    await this.evening.time.pass(100, () => this.phone);
  }

  /** With no warning, and without what was on its way to the disk. */
  kill() {
    this.#life++;
    [this.phone, this.shown, this.isAsleep, this.#overdue] = [null, null, false, []];
    for (const broker of this.evening.brokers) broker.hangUpOn(this);
  }

  sleep() {
    this.isAsleep = Boolean(this.phone);
  }

  wake() {
    this.isAsleep = false;
    for (const ring of this.#overdue.splice(0)) ring();
  }

  send(message) {
    this.session.send(message);
  }

  #newService() {
    let starting = null;
    const service = {
      isReady: false,
      isBroken: !this.canRunPython,
      prepare: () => {
        starting ??= new Promise((done) =>
          this.clock.after(PYTHON_MS, () => {
            service.isReady = this.canRunPython;
            done(service.isReady);
          }),
        );
        return starting;
      },
      run: (ownId, changed) => {
        if (!this.canRunPython)
          this.evening.fail(`${this.name} was chosen, and can't run the table`);
        service.isReady = true;
        return new ToyTable(this, ownId, changed);
      },
    };
    return service;
  }

  #write(value, write) {
    this.evening.checkCards(this, JSON.stringify(value));
    return new Promise((done) => this.clock.after(DISK_MS, () => done(write(value))));
  }

  #save(changes) {
    Object.assign(this.disk.kept, changes);
    if (changes.role === "guest") this.disk.table = null;
    if (changes.role === "leader") this.evening.counts.leaders++;
  }

  /** As `core/connection.js`: it comes back by itself, and sends an unanswered move again. */
  #sit(failures = 0) {
    const session = this.phone.open({
      opened: () => {
        session.send({ type: "greeting" });
        if (this.tapped) session.send(this.tapped.move);
      },
      hear: (snapshot) => {
        failures = 0;
        this.#see(snapshot);
      },
      lost: () => {
        session.close();
        this.shown = null;
        this.clock.after(Math.min(200 * 2 ** failures, 3000) * 0.75, () => this.#sit(failures + 1));
      },
    });
    this.session = session;
  }

  #see(snapshot) {
    const [before, { time, thinkingMs }] = [this.shown, this.evening];
    const { version, isSeated, isToMove } = snapshot;
    this.shown = snapshot;
    this.evening.checkCards(this, String(snapshot.card));
    if (this.tapped && this.tapped.move.version !== version) {
      this.waits.push(time.now - this.tapped.at);
      this.tapped = null;
    }
    if (isSeated) this.wantsSeat = false;
    if (this.wantsSeat && !before) this.send({ type: "join" });
    if (!isToMove || before?.version === version) return;
    this.clock.after(thinkingMs, () => {
      if (this.shown?.version !== version) return;
      this.tapped = { move: { type: "play", version }, at: time.now };
      this.send(this.tapped.move);
    });
  }
}
