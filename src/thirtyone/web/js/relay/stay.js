// A stay at a shared table, whichever phone runs it.

import { urlOf } from "../core/address.js";
import { navigate, redraw } from "../core/app.js";
import { canStayAwake } from "../core/awake.js";
import { Connection } from "../core/connection.js";
import { linkView } from "../parts/link.js";
import { notice } from "../parts/notice.js";
import { python } from "../standalone/python.js";
import { roleAt } from "../storage/keys.js";
import { listings } from "../storage/tables.js";
import { say } from "../words.js";
import { copyGamesOf } from "./records.js";
import { canShare } from "./setup.js";
import { sharingOf } from "./sharing.js";
import { aboutLinkView } from "./views.js";

const words = say.relay;

export class SharedStay {
  #left = new AbortController();
  #knowsOfLocking = false;
  #code;
  #sharing;
  #connection;

  /**
   * @param {string} code
   * @param {import("../core/way.js").Listener} listener
   * @param {{ isAside: boolean, isAwaited: boolean }} manner
   */
  constructor(code, listener, { isAside, isAwaited }) {
    this.#code = code;
    this.#sharing = sharingOf(code);
    if (!isAside) this.#sharing.showUntil(this.#left.signal);
    if (isAwaited && roleAt(code) === "leader") python.awaitStart();
    this.#connection = new Connection(
      { greeting: { isAside }, open: (ear) => this.#sharing.open(ear) },
      {
        ...listener,
        message(message) {
          if (message.type === "table") copyGamesOf(message.table);
          listener.message(message);
        },
      },
    );
  }

  send(/** @type {import("../types.js").AtTable} */ action) {
    return this.#connection.send(action);
  }

  close() {
    this.#connection.close();
    this.#left.abort();
    copyGamesOf(null);
  }

  canInvite() {
    return canShare;
  }

  link() {
    return `${location.origin}${location.pathname}${urlOf(`/t/${this.#code}`)}`;
  }

  invitation() {
    return linkView(this.link());
  }

  aboutLink() {
    const { phone } = this.#sharing;
    return aboutLinkView(this.#leaderName, phone?.isLeader ? () => phone.replaceLink() : null);
  }

  /** @returns {import("../core/way.js").Trouble | null} */
  trouble() {
    const { phone, trouble } = this.#sharing;
    if (!trouble || this.#connection.isClosed) return null;
    const name = this.#leaderName;
    const isLeader = roleAt(this.#code) === "leader";
    const isMember = Boolean(phone?.isMember);
    const mayGoOn = trouble === "leader" && isMember && !python.failure;
    const offer = mayGoOn && words.offer({ isDue: Boolean(phone?.canGoOn) });
    return {
      text: [words.trouble({ trouble, name, isMember }), offer].filter(Boolean).join(" "),
      keepsMoves: !isLeader && trouble !== "tab" && !phone?.canGoOn,
      takesNames: !isLeader && trouble !== "tab" && !isMember,
      remedy: this.#remedy(trouble, isLeader),
    };
  }

  news() {
    const { phone } = this.#sharing;
    if (canStayAwake || this.#knowsOfLocking || !phone?.hasGuests) return null;
    const dismiss = () => {
      this.#knowsOfLocking = true;
      redraw();
    };
    return notice(words.mayLock, [say.ok, dismiss]);
  }

  /** Until the phone has heard from the table, its list may know who the host was. */
  get #leaderName() {
    const { phone } = this.#sharing;
    return (
      phone?.leaderName ?? (phone?.isMember ? null : (listings.get(this.#code)?.hostName ?? null))
    );
  }

  /** @type {(trouble: string, isLeader: boolean) => import("../core/way.js").Trouble["remedy"]} */
  #remedy(trouble, isLeader) {
    const { phone } = this.#sharing;
    if (trouble === "tab") return [words.useThisTab, () => this.#sharing.claim(true)];
    if (phone?.canGoOn) return [words.goOn({ name: this.#leaderName }), () => phone.goOn()];
    const isIdle = isLeader && listings.get(this.#code)?.doing !== "playing";
    return trouble === "relays" && isIdle ? [say.pass.title, () => navigate("/pass")] : undefined;
  }
}
