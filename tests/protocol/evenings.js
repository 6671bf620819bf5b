// Seeded evenings in which much goes wrong, each followed by a check of the protocol's promises.
//
//     node evenings.js PROTOCOL-FOLDER FIRST-SEED COUNT
//
// It prints JSON: what happened how often, and the faults of the first evening that had any.

import { Family, loadProtocol } from "./family.js";

const SETTLING_MS = 10_000;
const happened = {};
const note = (what, count = 1) => {
  happened[what] = (happened[what] ?? 0) + count;
};

/** Everyone who is offered it may tap, and often two do in the same moment. */
function tapGoOn({ open, dice }, eagerness) {
  const tapping = open.filter(({ phone }) => phone.canGoOn && dice.chance(eagerness));
  for (const { phone } of tapping) phone.goOn();
  if (tapping.length) note(tapping.length > 1 ? "taps at once" : "taps");
}

const target = ({ leaders, open, dice }) =>
  leaders.length && dice.chance(0.6) ? dice.pick(leaders) : dice.pick(open);

const MISHAPS = {
  sleep: (family) => target(family)?.sleep(),
  die: (family) => target(family)?.kill(),
  async reload(family) {
    const device = target(family);
    device?.kill();
    await device?.open();
  },
  comeBack: ({ devices, open, dice }) =>
    dice.pick(devices.filter((each) => !open.includes(each)))?.open(),
  split({ brokers, devices, dice }) {
    for (const broker of brokers) broker.unreachable.clear();
    for (const device of devices) dice.pick(brokers).unreachable.add(device);
  },
  lose({ brokers }) {
    for (const broker of brokers) Object.assign(broker, { loss: 0.35, slowestMs: 400 });
  },
  mend,
  /** The table is as it was last arranged, on whichever phone. */
  arrange(family) {
    const [device] = family.leaders.filter(({ shown }) => shown);
    if (!device || family.rules) return;
    family.rules = { id: 31 };
    device.send({ type: "rules", id: 31 });
    family.time.after(200, () => {
      family.rules.isKept = device.disk.kept.parts.rules?.value === 31;
    });
  },
  newcomer: (family) => family.devices.length < 5 && family.add(),
};

function mend({ brokers }) {
  for (const broker of brokers)
    Object.assign(broker, { loss: 0, slowestMs: 30, unreachable: new Set() });
}

async function storm(family) {
  const { dice, time } = family;
  for (let count = dice.between(2, 5); count > 0; count--) {
    const mishap = dice.pick([...Object.keys(MISHAPS), "split", "sleep", "die"]);
    note(mishap);
    await MISHAPS[mishap](family);
    for (let waits = dice.pick([1, 2, 12, 14]); waits > 0; waits--) {
      await time.pass(dice.between(1500, 2500));
      tapGoOn(family, 0.6);
    }
  }
}

/** All come back, the stale ones as likely first as last. */
async function calm(family) {
  const { time, dice, devices } = family;
  mend(family);
  const first = dice.below(devices.length);
  for (const device of [...devices.slice(first), ...devices.slice(0, first)]) await device.open();
  // A relay that was out of reach is tried again at least once a minute.
  const canAllHear = () =>
    family.brokers.some((broker) => devices.every((each) => broker.carries(each)));
  if (!(await time.pass(70_000, canAllHear))) return family.fail("a relay was never tried again");
  if (!family.leaders.length) {
    note("no leader");
    await time.pass(40_000, () => family.open.some(({ phone }) => phone.canGoOn));
    tapGoOn(family, 1);
    await time.pass(3000);
  }
  if (family.leaders.length > 1) note("two leaders met");
  if (!(await time.pass(SETTLING_MS, () => family.isAsOne())))
    family.fail(`there is not one table: ${family.leaders.map(({ name }) => name)} lead`);
}

function lapsesOf({ devices, finished, rules }) {
  const lapses = devices.flatMap(({ name, disk, shown }) => {
    const counted = [...disk.results.values()].map(({ players }) => players[0].name).sort();
    return [
      rules?.isKept && shown?.rules !== rules.id && `${name} has lost the rules`,
      !shown?.isSeated && `${name} has no seat`,
      String(counted) !== String([...finished].sort()) &&
        `${name} counts ${counted}, of ${[...finished]}`,
    ];
  });
  const tallies = new Set(devices.map(({ disk }) => JSON.stringify([...disk.results].sort())));
  return [...lapses, tallies.size > 1 && "the standings differ"].filter(Boolean);
}

async function checkWhatIsKept(family) {
  family.isOn = false;
  const isOver = () => family.isAsOne() && !family.leaders[0].phone.replica.kept.position.isPlaying;
  if (!(await family.time.pass(120_000, isOver))) return family.fail("the last game never ended");
  await family.time.pass(3000, () => !lapsesOf(family).length);
  for (const lapse of lapsesOf(family)) family.fail(lapse);
  note("games", family.finished.size);
}

/** As a page that has been tampered with would, without waiting to be offered it. */
const seize = ({ phone }) =>
  phone.takeOver(phone.replica.kept.term + 5, { isFork: true, without: null });

async function checkUsurper(family) {
  await family.time.pass(4000);
  const [leader] = family.leaders;
  const usurper = family.open.find((each) => each !== leader && each.canRunPython);
  if (!usurper) return;
  note("usurpers");
  if (usurper.phone.canGoOn) family.fail("going on is offered while the leader can be heard");
  seize(usurper);
  await family.time.pass(500);
  await family.time.pass(SETTLING_MS, () => family.isAsOne());
  if (!leader.isLeader || !family.isAsOne())
    family.fail("a table was taken from a phone that the others could hear");
}

/** A watcher has the link. This one has also stolen a member's replica, and signs itself a chain. */
async function checkOutsider(family) {
  const [leader] = family.leaders;
  const outsider = await family.add({ wantsSeat: false });
  await family.time.pass(3000, () => outsider.shown);
  note("outsiders");
  const { replica, trust } = outsider.phone;
  if (replica.kept.position) family.fail("someone with no seat was given the replica");
  const { position, parts, chain } = structuredClone(leader.disk.kept);
  await Promise.race([replica.save({ position, parts, chain }), family.time.pass(20)]);
  replica.kept.chain = await trust.certify(
    replica.kept.own.publicKey,
    replica.kept.signer.publicKey,
    1,
  );
  leader.kill();
  seize(outsider);
  const isFollowed = () =>
    family.open.some((each) => each !== outsider && each.phone.leaderName === outsider.name);
  if (await family.time.pass(7000, isFollowed))
    family.fail("someone with no seat took the table over");
}

async function evening(protocol, seed) {
  const family = new Family(protocol, seed);
  const { dice, time } = family;
  await family.add();
  await family.add({ savesData: dice.chance(0.3) });
  await family.add({ canRunPython: dice.chance(0.8) });
  await time.pass(dice.between(4000, 12_000));
  await storm(family);
  const checks = [calm, checkWhatIsKept, seed % 2 ? checkUsurper : checkOutsider];
  for (const check of checks) if (!family.faults.length) await check(family);
  note("changes of leader", family.counts.leaders);
  return family.faults;
}

const [folder, first, count] = process.argv.slice(2);
const protocol = await loadProtocol(folder);
let faults = [];
for (let seed = Number(first); seed < Number(first) + Number(count) && !faults.length; seed++)
  faults = (await evening(protocol, seed)).map((fault) => `seed ${seed}, ${fault}`);
console.log(JSON.stringify({ happened, faults }));
