// Some phones, their relays, and one table.

import { Broker } from "./broker.js";
import { Device } from "./device.js";
import { diceOf, Time } from "./time.js";
import { newTable } from "./toy-table.js";

export async function loadProtocol(folder) {
  const modules = ["phone", "relays", "trust"].map((name) => import(`${folder}/${name}.js`));
  return Object.assign({}, ...(await Promise.all(modules)));
}

export class Family {
  time = new Time();
  devices = [];
  /** The names of the games that were played to their end, on any phone. */
  finished = new Set();
  faults = [];
  counts = { moves: 0, begun: 0, leaders: 0 };
  /** Whether new games are begun. */
  isOn = true;
  bots = [];
  pennies = 1;
  movesATurn = 1;
  thinkingMs = 900;
  botMs = 700;
  dealMs = 4000;

  constructor(protocol, seed, relays = 2) {
    this.protocol = protocol;
    this.dice = diceOf(seed);
    this.brokers = Array.from({ length: relays }, () => new Broker(this.time, this.dice));
  }

  get open() {
    return this.devices.filter(({ phone, isAsleep }) => phone && !isAsleep);
  }

  get leaders() {
    return this.open.filter(({ isLeader }) => isLeader);
  }

  /** The first makes the table, and the others come by its link. */
  async add(traits = {}) {
    const device = Object.assign(new Device(this, `phone ${this.devices.length}`), traits);
    const known = (this.leaders[0] ?? this.devices[0])?.disk.kept;
    await device.setUp(known && { founderKey: known.founderKey, secret: known.secret });
    if (!known) device.disk.table = newTable(device.id);
    this.devices.push(device);
    await device.open();
    return device;
  }

  /** One phone runs the table, and every open page is shown that table. */
  isAsOne() {
    const [leader, ...rivals] = this.leaders;
    const isWith = ({ shown, phone }) =>
      shown?.version === leader.disk.table.version && phone.leaderName === leader.name;
    return Boolean(leader) && !rivals.length && this.open.every(isWith);
  }

  fail(fault) {
    this.faults.push(`at ${this.time.now} ms, ${fault}`);
  }

  checkCards(device, text) {
    for (const [, owner] of text.matchAll(/card of (\w+);/g))
      if (owner !== device.id) this.fail(`${device.name} holds a card that is not its own`);
  }
}
