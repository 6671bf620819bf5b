// The clock and the relays, as this page hands them to the protocol.

import { loadLibrary } from "../core/modules.js";
import { hexOf } from "../protocol/bytes.js";
import { Relays } from "../protocol/relays.js";
import { random } from "../protocol/sealing.js";
import { RELAYS } from "./setup.js";

/** @type {import("../protocol/surroundings.js").Clock} */
export const clock = {
  now: () => performance.now(),
  wall: () => Date.now(),
  after: (ms, ring) => setTimeout(ring, ms),
};

/** @type {any} It is large, and only a shared table needs it. */
let mqtt = null;
let isLoading = false;

async function loadMqtt() {
  isLoading = true;
  mqtt = (await loadLibrary("mqtt").catch(() => null))?.default;
  isLoading = false;
  if (mqtt) relays.renew();
}

export const relays = new Relays({
  page: hexOf(random(8)),
  count: RELAYS.length,
  clock,
  isHidden: () => document.hidden,
  connect(place, options) {
    if (!mqtt && !isLoading) loadMqtt();
    const { url, ...login } = RELAYS[place];
    return mqtt?.connect(url, { ...options, ...login, clientId: hexOf(random(10)) }) ?? null;
  },
});

document.addEventListener("visibilitychange", () => relays.noticeSleep() || relays.expect());
addEventListener("online", () => relays.renew());
addEventListener("offline", () => relays.expect());
