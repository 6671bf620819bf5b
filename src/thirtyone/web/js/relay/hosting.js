// Which table this page hosts: the one for friends that it opened last, on whatever screen.

import { showLink } from "../core/address.js";
import { redraw } from "../core/app.js";
import { noteCompany, noteShared } from "../core/invitations.js";
import { prefs, quietly } from "../core/prefs.js";
import { Host } from "./host.js";
import { hexOf, newIdentity, random, SIZES } from "./sealing.js";
import { sharingOf } from "./sharing.js";

/** @typedef {import("../core/way.js").Listener} Listener */

/** In a tab's own storage, so that it is the table again after a reload, on any screen. */
const HOSTED = "thirtyone.hosted";
const newSecret = () => hexOf(random(SIZES.secret));

export class Hosting {
  #code = "";
  /** @type {Host | null} Null while another tab has the table. */
  #host = null;
  #isElsewhere = false;
  #turn = new AbortController();
  /** @type {Listener | null} */
  #listener = null;
  #python;
  #outdated;

  /**
   * @param {import("../standalone/python.js").Python} python
   * @param {() => void} outdated A guest has another edition.
   */
  constructor(python, outdated) {
    this.#python = python;
    this.#outdated = outdated;
    const takeBack = () =>
      this.#isElsewhere && this.#listener && !document.hidden && this.#claim(true);
    document.addEventListener("visibilitychange", takeBack);
    this.#code = quietly(() => sessionStorage.getItem(HOSTED)) ?? "";
    this.#isElsewhere = Boolean(prefs.shared[this.#code]);
    if (this.#isElsewhere) this.#claim(false);
  }

  get hasGuests() {
    return Boolean(this.#host?.hasGuests);
  }

  /**
   * A listener that also hosts its table, if that turns out to be one for friends.
   * @type {(code: string, listener: Listener) => Listener}
   */
  around(code, listener) {
    /** @type {Promise<void> | undefined} */
    let opening;
    return {
      ...listener,
      message: (message) => {
        if (message.type === "table" && !message.table.isAlone) {
          opening ??= this.#open(code, listener);
          opening.then(() => noteCompany(code, message));
        }
        listener.message(message);
      },
    };
  }

  /** @type {(code: string, listener: Listener) => Promise<void>} */
  async #open(code, listener) {
    if (!prefs.shared[code]) {
      const own = await newIdentity();
      noteShared(code, { own, hostKey: own.publicKey, secret: newSecret() });
    }
    noteShared(code, { at: Date.now() });
    const isHosted = code === this.#code && Boolean(this.#host);
    [this.#code, this.#listener] = [code, listener];
    quietly(() => sessionStorage.setItem(HOSTED, code));
    if (!isHosted) this.#claim(true);
    this.#tell();
  }

  /** One tab at a time answers the guests. The one that it was taken from waits to have it back. */
  #claim(/** @type {boolean} */ steal) {
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const hold = () =>
      new Promise((release) => {
        if (signal.aborted) return release(null);
        const events = { changed: () => this.#tell(), outdated: this.#outdated };
        [this.#host, this.#isElsewhere] = [new Host(this.#code, this.#python, events), false];
        this.#tell();
        signal.addEventListener("abort", () => {
          this.#host?.close();
          this.#host = null;
          release(null);
        });
      });
    navigator.locks
      .request(`thirtyone ${this.#code}`, steal ? { steal } : { signal }, hold)
      .catch(() => {
        if (signal.aborted) return;
        this.#isElsewhere = true;
        this.#claim(false);
        this.#tell();
      });
  }

  #replaceLink() {
    noteShared(this.#code, { secret: newSecret() });
    this.#host?.checkLinks();
    this.#tell();
  }

  #tell() {
    showLink();
    this.#listener?.message({
      ...sharingOf(this.#code, this.#isElsewhere ? "tab" : this.#host?.isCutOff ? "relays" : null),
      host: { replaceLink: () => this.#replaceLink(), takeOver: () => this.#claim(true) },
    });
    redraw();
  }
}
