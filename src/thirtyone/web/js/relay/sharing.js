// This page's part in each shared table. From the moment that this module is loaded, it answers for
// every listed table that this phone runs. Any other table is called only while it is wanted.

import { showLink } from "../core/address.js";
import { redraw } from "../core/app.js";
import { stayAwakeWhile } from "../core/awake.js";
import { Watch } from "../parts/calls.js";
import { hexOf } from "../protocol/bytes.js";
import { Phone } from "../protocol/phone.js";
import * as crypto from "../protocol/sealing.js";
import { updateNow } from "../standalone/offline.js";
import { python } from "../standalone/python.js";
import { changeKeys, keysOf, roleAt, tableKeys } from "../storage/keys.js";
import { commit, watchMirrors } from "../storage/mirror.js";
import { listings, openTables } from "../storage/tables.js";
import { loadKept, storageFor } from "./kept.js";
import { clock, relays } from "./network.js";
import { watchForOlderPages } from "./older-pages.js";
import { OneTab } from "./one-tab.js";
import { serviceFor } from "./service.js";
import { canShare, WIRE } from "./setup.js";
import { asHeard } from "./shown.js";

/** @typedef {import("../core/connection.js").Ear} Ear */

const [LINGER_MS, OLDER_PAGE_MS] = [10_000, 12_000];
/** @type {Partial<Record<string, string>>} The troubles that no waiting will mend, and their words. */
const REFUSALS = { replaced: "relay.replaced", unreadable: "refused.damagedTable" };

/** @type {Map<string, Sharing>} By code. */
const sharings = new Map();

export const sharingOf = (/** @type {string} */ code) => sharings.get(code) ?? new Sharing(code);

class Sharing {
  /** @type {Phone | null} Null while another tab has the table. */
  phone = null;
  /** @type {Map<Ear, import("../core/connection.js").Line | null>} Null until there is a phone. */
  #sessions = new Map();
  /** @type {Set<AbortSignal>} One for each screen of this tab that shows the table. */
  #screens = new Set();
  /** @type {Watch | null} */
  #watch = null;
  #olderPageUntil = 0;
  #lingering = 0;
  /** Of the link by which the phone was opened. */
  #secret = "";
  #wasLeader = false;
  #code;
  #tab;

  constructor(/** @type {string} */ code) {
    sharings.set(code, this);
    this.#code = code;
    this.#tab = new OneTab(code, (until) => this.#openPhone(until));
    this.reconsider();
    this.#linger();
  }

  get trouble() {
    if (this.#tab.isElsewhere) return "tab";
    const trouble = this.phone?.trouble ?? null;
    if (trouble && REFUSALS[trouble]) return null;
    return trouble === "leader" && clock.now() < this.#olderPageUntil ? "builds" : trouble;
  }

  /** A session, which opens once the table can be reached. @returns {import("../core/connection.js").Line} */
  open(/** @type {Ear} */ listener) {
    const hear = (/** @type {object} */ message) => {
      const heard = asHeard(this.#code, message);
      if (heard) listener.hear(heard);
    };
    const ear = { ...listener, hear };
    this.#sessions.set(ear, this.phone?.open(ear) ?? null);
    queueMicrotask(() => (canShare ? this.#changed() : this.#refuseAll("relay.notHere")));
    return {
      send: (message) => this.#sessions.get(ear)?.send(message),
      close: () => {
        this.#sessions.get(ear)?.close();
        this.#sessions.delete(ear);
        this.#linger();
      },
    };
  }

  showUntil(/** @type {AbortSignal} */ left) {
    this.#screens.add(left);
    left.addEventListener("abort", () => {
      this.#screens.delete(left);
      this.#tab.markSight(this.#screens.size > 0);
    });
    this.reconsider();
  }

  reconsider() {
    if (canShare) this.#tab.reconsider(this.#screens.size > 0);
  }

  claim(/** @type {boolean} */ steal) {
    this.#tab.claim(steal);
  }

  /** The lists or the keys have changed. */
  follow() {
    const { secret } = keysOf(this.#code);
    const isNewLink = ![this.#secret, this.phone?.replica.kept.secret].includes(secret);
    this.#secret = secret;
    if (this.phone && isNewLink) this.claim(false);
    showLink();
    // The new role may be on the disk before the phone tells of it.
    if (this.#wasLeader && roleAt(this.#code) === "guest") this.#noteMoved();
    if (this.#wasLeader && !this.#screens.size && !isLedHere(this.#code)) this.#close();
  }

  /** The next screen or question may want the table again. */
  #linger() {
    clearTimeout(this.#lingering);
    const isWanted = () => this.#sessions.size || isLedHere(this.#code);
    this.#lingering = setTimeout(() => isWanted() || this.#close(), LINGER_MS);
  }

  #close() {
    if (sharings.get(this.#code) === this) sharings.delete(this.#code);
    this.#tab.close();
  }

  async #openPhone(/** @type {AbortSignal} */ until) {
    const code = this.#code;
    const loaded = await loadKept(code);
    if (!loaded) {
      this.#refuseAll("relay.broken");
      return this.#close();
    }
    if (until.aborted) return;
    /** @type {import("../protocol/surroundings.js").Surroundings} */
    const given = {
      version: WIRE,
      clock,
      crypto,
      relays,
      // A leader that can't run the table falls silent, so that the others can go on.
      service: serviceFor(code, () => phone.isLeader && this.#tab.close()),
      storage: storageFor(code),
      changed: () => this.#changed(),
      outdated: updateNow,
    };
    const phone = await Phone.open(given, loaded.kept, loaded.results);
    const stopWatching = await watchForOlderPages(phone, () => {
      this.#olderPageUntil = clock.now() + OLDER_PAGE_MS;
      redraw();
    });
    const close = () => {
      if (this.phone === phone) this.phone = null;
      phone.close().then(stopWatching);
      this.#changed();
    };
    if (until.aborted) return close();
    until.addEventListener("abort", close);
    [this.phone, this.#secret] = [phone, loaded.kept.secret];
    for (const ear of this.#sessions.keys()) this.#sessions.set(ear, phone.open(ear));
    this.#changed();
  }

  #refuseAll(/** @type {string} */ code) {
    for (const ear of [...this.#sessions.keys()])
      ear.hear({ type: "refused", why: { code, values: {} }, final: true });
  }

  #changed() {
    const { phone } = this;
    const refusal = REFUSALS[phone?.trouble ?? ""];
    if (refusal) this.#refuseAll(refusal);
    // An old link may have been opened after the right one, which must then work again.
    if (phone?.trouble === "replaced")
      changeKeys(this.#code, ({ secret }) => ({ seenSecrets: [secret] }));
    if (phone?.isMember && this.#screens.size && !savesData()) python.start();
    this.#wasLeader ||= Boolean(phone?.isLeader) && isLedHere(this.#code);
    if (this.#wasLeader && phone && !phone.isLeader) this.#noteMoved();
    if (phone?.hasGuests) this.#watch ??= new Watch(this.#code, true);
    else if (this.#watch) {
      this.#watch.close();
      this.#watch = null;
    }
    showLink();
    redraw();
  }

  /** It may have been listed only because it ran here. */
  #noteMoved() {
    this.#wasLeader = false;
    this.#linger();
    commit(
      listings.change(
        this.#code,
        (known) => known && { ...known, canGoOn: Boolean(known.seats?.length) },
      ),
    );
  }
}

const savesData = () => Boolean(/** @type {any} */ (navigator).connection?.saveData);

const isLedHere = (/** @type {string} */ code) =>
  roleAt(code) === "leader" && openTables().some((listing) => listing.code === code);

/** A table gets its link here, which is on the disk before it is shown. */
export async function share(/** @type {string} */ code) {
  const own = await crypto.newIdentity();
  const fresh = { code, own, founderKey: own.publicKey, secret: hexOf(crypto.random(16)) };
  await commit(tableKeys.change(code, (known) => known ?? { ...fresh, role: "leader" }));
}

function followTheList() {
  for (const { code } of openTables()) if (canShare && roleAt(code) === "leader") sharingOf(code);
  for (const sharing of sharings.values()) sharing.follow();
}

stayAwakeWhile(() => [...sharings.values()].some(({ phone }) => phone?.hasGuests));
document.addEventListener("visibilitychange", () => {
  for (const sharing of sharings.values()) sharing.reconsider();
});
watchMirrors(followTheList);
followTheList();
