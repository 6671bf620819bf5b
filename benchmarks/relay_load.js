// What a table asks of a relay, with the real protocol and simulated phones: `node benchmarks/relay_load.js`.
// Time is simulated too, so the figures are the same on any machine.

import { Family, loadProtocol } from "../tests/protocol/family.js";

const protocol = await loadProtocol(new URL("../src/thirtyone/web/js/protocol", import.meta.url));
const MINUTES = 10;

/** A turn is two moves, and each comes 0.7 s after the last, as a bot's do at the normal pace. */
async function play(members, relay) {
  const family = new Family(protocol, 1, 1);
  Object.assign(family, { isOn: false, pennies: 1000, movesATurn: 2, thinkingMs: 700 });
  Object.assign(family.brokers[0], relay);
  for (let count = 0; count < members; count++) await family.add();
  await family.time.pass(10_000);
  const [leader, ...guests] = family.devices;
  const before = leader.publishes;
  const troubled = new Set();
  family.isOn = true;
  await family.time.pass(MINUTES * 60_000, () => {
    for (const guest of guests) if (guest.phone.trouble) troubled.add(guest);
  });
  const waits = guests.flatMap((guest) => guest.waits).sort((one, other) => one - other);
  return { perMove: (leader.publishes - before) / family.counts.moves, waits, troubled };
}

for (const guests of [1, 5, 19]) {
  const { perMove } = await play(guests + 1, {});
  console.log(`With ${guests} guests, the table publishes ${perMove.toFixed(2)} times a move.`);
}

for (const mostASecond of [Infinity, 5]) {
  const { waits, troubled } = await play(12, { mostASecond, slowestMs: 100 });
  console.log(
    `Twelve members, and a relay that takes ${mostASecond} publishes a second from each: ` +
      `${troubled.size} were told of a quiet phone. Nine of ten of ${waits.length} taps were ` +
      `answered within ${waits[Math.floor(0.9 * waits.length)]} ms, and all within ${waits.at(-1)}.`,
  );
}
