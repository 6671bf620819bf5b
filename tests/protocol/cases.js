// Single cases of the protocol, run by `node --test`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pair } from "../../src/thirtyone/web/js/protocol/calling.js";
import * as crypto from "../../src/thirtyone/web/js/protocol/sealing.js";
import { Trust } from "../../src/thirtyone/web/js/protocol/trust.js";
import { Family, loadProtocol } from "./family.js";

const protocol = await loadProtocol(
  new URL("../../src/thirtyone/web/js/protocol", import.meta.url),
);

async function familyOf(count, relays = 2) {
  const family = Object.assign(new Family(protocol, 1, relays), { isOn: false });
  for (let phone = 0; phone < count; phone++) await family.add();
  await family.time.pass(6000);
  assert.ok(family.isAsOne());
  return [family, ...family.devices];
}

async function goOn(family, device) {
  await device.open();
  assert.ok(await family.time.pass(30_000, () => device.phone.canGoOn));
  device.phone.goOn();
  assert.ok(await family.time.pass(8000, () => family.isAsOne()));
}

test("a hello doesn't open under the mirror image of its sender's key", async () => {
  const [guest, leader] = [await crypto.newIdentity(), await crypto.newIdentity()];
  const prime = 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n;
  const y = prime - BigInt(`0x${guest.publicKey.slice(66)}`);
  const mirrored = guest.publicKey.slice(0, 66) + y.toString(16).padStart(64, "0");
  const pairWith = async (caller) =>
    new Pair(crypto, await crypto.agree(leader, caller), { caller, leader: leader.publicKey });
  const hello = await (await pairWith(guest.publicKey)).seal("hello", { says: "hello" });
  assert.deepEqual(await (await pairWith(guest.publicKey)).open("hello", hello), { says: "hello" });
  assert.equal(await (await pairWith(mirrored)).open("hello", hello), null);
});

test("a chain counts only if every link of it is signed, back to the founder", async () => {
  const phones = [];
  for (let count = 0; count < 3; count++) {
    const [own, signer] = [await crypto.newIdentity(), await crypto.newSigner()];
    const kept = { own, signer, founderKey: (phones[0]?.kept.own ?? own).publicKey, parts: {} };
    phones.push({
      kept,
      trust: new Trust(crypto, { kept }),
      keys: [own.publicKey, signer.publicKey],
    });
  }
  const [ann, bo, eve] = phones;
  ann.kept.chain = await ann.trust.certify(...ann.keys, 0);
  bo.kept.chain = await ann.trust.certify(...bo.keys, 1);
  assert.ok(await eve.trust.isSigned(bo.kept.chain, bo.keys[0]));
  assert.ok(await ann.trust.isSigned(await bo.trust.certify(...eve.keys, 2), eve.keys[0]));
  eve.kept.chain = bo.kept.chain;
  const [root, link] = bo.kept.chain;
  const forgeries = [
    bo.kept.chain,
    await eve.trust.certify(...eve.keys, 2),
    [root, { ...link, box: eve.keys[0] }],
    [{ ...root, box: eve.keys[0] }],
  ];
  for (const chain of forgeries) assert.equal(await ann.trust.isSigned(chain, eve.keys[0]), false);
  const padded = [root, { ...link, signature: `${link.signature}\n` }];
  assert.equal(await ann.trust.isSigned(padded, bo.keys[0]), false);
});

test("going on is offered after 20 seconds of silence, and only to those with a seat", async () => {
  const [family, ann, bo] = await familyOf(2);
  const watcher = await family.add({ wantsSeat: false });
  await family.time.pass(3000);
  ann.kill();
  await family.time.pass(15_000);
  assert.equal(bo.phone.canGoOn, false);
  await family.time.pass(6000);
  assert.deepEqual([bo.phone.canGoOn, watcher.phone.canGoOn], [true, false]);
});

test("a member who missed three Sundays opens the link first, and undoes nothing", async () => {
  const [family, ann, bo, cy] = await familyOf(3);
  cy.kill();
  const di = await family.add();
  ann.send({ type: "rules", id: 7 });
  family.isOn = true;
  await family.time.pass(60_000, () => family.finished.size === 2);
  family.isOn = false;
  await family.time.pass(2000);
  for (const device of [ann, bo, di]) device.kill();
  await goOn(family, cy);
  await di.open();
  await family.time.pass(6000);
  assert.ok(cy.isLeader && family.isAsOne());
  assert.deepEqual([cy.shown.rules, cy.disk.results.size, di.shown.isSeated], [7, 2, true]);
});

test("someone who was removed while away is followed by nobody", async () => {
  const [family, ann, bo, zed] = await familyOf(3);
  zed.kill();
  ann.send({ type: "remove", id: zed.id });
  await family.time.pass(2000);
  ann.kill();
  await goOn(family, zed).catch(() => {});
  assert.ok(zed.isLeader);
  assert.equal(bo.shown, null);
  await goOn(family, bo);
  assert.ok(bo.isLeader && !zed.isLeader && !zed.shown.isSeated);
});

test("a watcher who never says what it holds is still shut out by a new link", async () => {
  const [family, ann] = await familyOf(1);
  const watcher = await family.add({ wantsSeat: false });
  const { post } = watcher.phone;
  const openLine = post.openLine.bind(post);
  post.openLine = (ends) => {
    const line = openLine(ends);
    const send = line.send.bind(line);
    return Object.assign(line, { send: (message) => message?.intro || send(message) });
  };
  await family.time.pass(3000);
  assert.ok(watcher.shown);
  ann.phone.replaceLink();
  await family.time.pass(3000);
  assert.equal(watcher.shown, null);
});

test("a member can't wear a leader down with keys of its own making", async () => {
  const [family, ann, , eve] = await familyOf(3);
  const puppet = await family.add({ wantsSeat: false });
  await family.time.pass(2000);
  const { own, signer } = puppet.disk.kept;
  const { position, parts } = structuredClone(eve.disk.kept);
  const chain = await eve.phone.trust.certify(own.publicKey, signer.publicKey, 0);
  for (let tries = 1; tries < 5; tries++) {
    Object.assign(puppet.phone.replica.kept, { position, parts, chain });
    puppet.phone.takeOver(100 * tries, { isFork: true, without: null });
    await family.time.pass(3000);
    assert.ok(ann.isLeader);
  }
});

test("a dead relay is tried about once a minute, and a refused subscription is tried again", async () => {
  const [family, ann, bo] = await familyOf(2);
  const [dead, other] = family.brokers;
  let tries = 0;
  const connect = dead.connect.bind(dead);
  dead.connect = (...given) => ++tries && connect(...given);
  dead.unreachable.add(ann);
  await family.time.pass(600_000);
  assert.ok(tries > 5 && tries < 20, `${tries} tries`);
  other.refusesSubscriptions = true;
  dead.unreachable.add(bo);
  bo.kill();
  await bo.open();
  await family.time.pass(5000);
  assert.equal(bo.phone.trouble, "relays");
  other.refusesSubscriptions = false;
  assert.ok(await family.time.pass(10_000, () => family.isAsOne()));
});
