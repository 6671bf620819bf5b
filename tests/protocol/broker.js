// A relay, with as much of an MQTT.js client as the protocol uses.

export class Broker {
  /** The share of packets that it drops. As many again it delivers twice. */
  loss = 0;
  /** The longest that one trip takes. */
  slowestMs = 30;
  /** It drops whatever a client publishes beyond this in one second. */
  mostASecond = Infinity;
  refusesSubscriptions = false;
  /** The devices that can't reach it. */
  unreachable = new Set();
  #clients = new Set();

  constructor(time, dice) {
    this.time = time;
    this.dice = dice;
  }

  connect(device, { will }) {
    const heeds = {};
    const client = { device, will, topics: new Set(), sentAt: [], connected: false };
    const isThrough = () => this.#clients.has(client) && !this.unreachable.has(device);
    client.tell = (event, ...values) => heeds[event]?.(...values);
    device.clock.after(60, () => {
      if (client.isEnded) return;
      if (this.unreachable.has(device)) return client.tell("close");
      client.connected = true;
      this.#clients.add(client);
      client.tell("connect");
    });
    return Object.assign(client, {
      on: (event, heed) => Object.assign(heeds, { [event]: heed }),
      subscribe: (topics, done) => {
        if (!this.refusesSubscriptions) for (const topic of topics) client.topics.add(topic);
        device.clock.after(20, () => isThrough() && done(this.refusesSubscriptions));
      },
      unsubscribe: (topics) => topics.map((topic) => client.topics.delete(topic)),
      publish: (topic, packet) => {
        client.sentAt = [...client.sentAt.filter((at) => at > this.time.now - 1000), this.time.now];
        if (isThrough() && client.sentAt.length <= this.mostASecond) this.#carry(topic, packet);
      },
      end: () => {
        client.isEnded = true;
        this.#lose(client);
      },
    });
  }

  carries(device) {
    return [...this.#clients].some((client) => client.device === device && client.topics.size > 1);
  }

  /** Its sockets have closed. */
  hangUpOn(device) {
    for (const client of this.#clients) if (client.device === device) this.#lose(client);
  }

  #lose(client) {
    if (!this.#clients.delete(client) || this.unreachable.has(client.device)) return;
    this.#carry(client.will.topic, client.will.payload);
  }

  #carry(topic, packet) {
    for (const client of this.#clients) {
      if (!client.topics.has(topic) || this.unreachable.has(client.device)) continue;
      const copies = this.dice.chance(this.loss) ? 0 : this.dice.chance(this.loss) ? 2 : 1;
      const deliver = () =>
        this.#clients.has(client) &&
        !client.device.isAsleep &&
        client.tell("message", topic, packet, {});
      // In whole tens, so that the simulation has fewer moments to visit.
      for (let copy = 0; copy < copies; copy++)
        this.time.after(10 * this.dice.between(1, this.slowestMs / 10), deliver);
    }
  }
}
