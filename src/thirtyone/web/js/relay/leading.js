// Answers for every listed table that this phone runs, from the moment that this module is loaded.
// Each table is led from one tab at a time: the one that shows it, or else the one last looked at.

import { showLink } from "../core/address.js";
import { navigate, redraw } from "../core/app.js";
import { stayAwakeWhile } from "../core/awake.js";
import { Watch } from "../parts/calls.js";
import { changeKeys, roleAt, tableKeys } from "../storage/keys.js";
import { commit, watchMirrors } from "../storage/mirror.js";
import { listings, openTables } from "../storage/tables.js";
import { say } from "../words.js";
import { Leader } from "./leader.js";
import { hexOf, newIdentity, random, SIZES } from "./sealing.js";
import { invitationView, troubleWords } from "./views.js";

const newSecret = () => hexOf(random(SIZES.secret));

/** @type {Map<string, Lead>} By code. */
const leads = new Map();

export class Lead {
  /** @type {Leader | null} Null while another tab has the table. */
  #leader = null;
  /** @type {Watch | null} */
  #watch = null;
  #isElsewhere = false;
  #turn = new AbortController();
  /** @type {Set<AbortSignal>} One for each screen of this tab that shows the table. */
  #screens = new Set();
  /** @type {AbortController | null} */
  #sight = null;
  #code;

  constructor(/** @type {string} */ code) {
    this.#code = code;
    leads.set(code, this);
    this.reconsider();
  }

  get hasGuests() {
    return Boolean(this.#leader?.hasGuests);
  }

  get isShown() {
    return this.#screens.size > 0;
  }

  invitation() {
    return invitationView(this.#code, async () => {
      await changeKeys(this.#code, () => ({ secret: newSecret() }));
      this.#leader?.checkLinks();
      this.#changed();
    });
  }

  /** @returns {import("../core/way.js").Trouble | null} */
  trouble() {
    const about = (/** @type {import("./views.js").Cause} */ cause) => ({
      text: troubleWords(this.#code, cause),
      keepsMoves: false,
    });
    if (this.#isElsewhere)
      return { ...about("tab"), remedy: [say.relay.useThisTab, () => this.#claim(true)] };
    if (!this.#leader?.isCutOff) return null;
    const isPlaying = listings.get(this.#code)?.doing === "playing";
    return {
      ...about("relays"),
      remedy: isPlaying ? undefined : [say.pass.title, () => navigate("/pass")],
    };
  }

  showUntil(/** @type {AbortSignal} */ left) {
    if (left.aborted) return;
    this.#screens.add(left);
    left.addEventListener("abort", () => {
      this.#screens.delete(left);
      this.#markSight();
    });
    this.reconsider();
  }

  /** A tab that is out of sight may be asleep, so one in sight takes over, unless another shows the table. */
  async reconsider() {
    this.#markSight();
    if (this.#leader) return;
    const { held = [] } = await navigator.locks.query();
    const isShownElsewhere = held.some(({ name }) => name === this.#sightLock);
    if (this.#leader || leads.get(this.#code) !== this) return;
    this.#claim(!document.hidden && (this.isShown || !isShownElsewhere));
  }

  close() {
    leads.delete(this.#code);
    this.#turn.abort();
  }

  get #sightLock() {
    return `thirtyone ${this.#code} in sight`;
  }

  /** Other tabs can see this lock, and a tab lets go of it before it falls asleep. */
  #markSight() {
    this.#sight?.abort();
    this.#sight = this.isShown && !document.hidden ? new AbortController() : null;
    const signal = this.#sight?.signal;
    if (signal)
      navigator.locks.request(this.#sightLock, { mode: "shared" }, () => untilAborted(signal));
  }

  /** The tab that the table was taken from waits to have it back. */
  #claim(/** @type {boolean} */ steal) {
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const hold = () => {
      if (signal.aborted) return;
      const leader = new Leader(this.#code, () => this.#changed());
      [this.#leader, this.#isElsewhere] = [leader, false];
      signal.addEventListener("abort", () => {
        this.#leader = null;
        leader.close();
      });
      this.#changed();
      return untilAborted(signal);
    };
    navigator.locks
      .request(`thirtyone ${this.#code}`, steal ? { steal } : { signal }, hold)
      .catch(() => {
        if (signal.aborted) return;
        this.#isElsewhere = true;
        this.#claim(false);
      });
  }

  #changed() {
    if (this.hasGuests) this.#watch ??= new Watch(this.#code, true);
    else {
      this.#watch?.close();
      this.#watch = null;
    }
    showLink();
    redraw();
  }
}

/** @type {(signal: AbortSignal) => Promise<unknown> | undefined} */
const untilAborted = (signal) =>
  signal.aborted ? undefined : new Promise((done) => signal.addEventListener("abort", done));

/** For a table that is on the screen. It gets its link here, which is on the disk before it is shown. */
export async function leadInSight(/** @type {string} */ code, /** @type {AbortSignal} */ until) {
  if (!roleAt(code)) {
    const own = await newIdentity();
    const fresh = { code, own, founderKey: own.publicKey, secret: newSecret() };
    await commit(tableKeys.change(code, (known) => known ?? { ...fresh, role: "leader" }));
  }
  const lead = leads.get(code) ?? new Lead(code);
  lead.showUntil(until);
  showLink();
  return lead;
}

function followTheList() {
  const codes = openTables().flatMap(({ code }) => (roleAt(code) === "leader" ? code : []));
  for (const code of codes) if (!leads.has(code)) new Lead(code);
  for (const [code, lead] of leads) if (!codes.includes(code) && !lead.isShown) lead.close();
}

stayAwakeWhile(() => [...leads.values()].some((lead) => lead.hasGuests));
document.addEventListener("visibilitychange", () => {
  for (const lead of leads.values()) lead.reconsider();
});
watchMirrors(followTheList);
followTheList();
